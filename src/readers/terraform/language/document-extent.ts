import type { ArrayNode, DocumentNode, ObjectNode } from '../../../syntax/document.ts';
import { remember } from '../../../util/maps.ts';
import { LIMITS } from './limits.ts';
import type { Extent } from './value.ts';

/** Opens the word that stands in a document's text for an unknown piece. */
export const PLACEHOLDER_START = '\uE000';
const PLAIN_NUMBER = /^-?\d{1,20}(?:\.\d{1,20})?$/;

/** Each environment decodes the same trees, and aliases share nodes. */
const extents = new WeakMap<DocumentNode, Extent | undefined>();

/**
 * The extent of the value that a node will give, without making that value. Undefined unless it is sure to be wholly
 * known, with no error in it and within the limits.
 */
export function extentOfNode(node: ArrayNode | ObjectNode): Extent | undefined {
  return remember(extents, node, () => measure(node));
}

function measure(node: ArrayNode | ObjectNode): Extent | undefined {
  const sum = { elements: 0, characters: 0, depth: 1, whollyKnown: true, marked: [] };
  const add = (member: DocumentNode): boolean => {
    if (member.kind === 'string') {
      sum.characters += member.value.length;
      return !member.value.includes(PLACEHOLDER_START);
    }
    if (member.kind !== 'array' && member.kind !== 'object')
      return member.kind !== 'number' || PLAIN_NUMBER.test(member.text);
    const inner = extentOfNode(member);
    if (!inner) return false;
    sum.elements += inner.elements;
    sum.characters += inner.characters;
    sum.depth = Math.max(sum.depth, inner.depth + 1);
    return true;
  };
  const isPlain =
    node.kind === 'array' ? node.items.every(add) : node.members.every(({ key, value }) => add(key) && add(value));
  sum.elements += node.kind === 'array' ? node.items.length : node.members.length;
  const isWithinLimits =
    sum.elements <= LIMITS.elements && sum.characters <= LIMITS.characters && sum.depth <= LIMITS.valueDepth;
  return isPlain && isWithinLimits ? sum : undefined;
}
