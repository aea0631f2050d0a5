import { indexAt } from '../core/source-file.ts';
import { remember } from '../util/maps.ts';
import type { DocumentNode, StringNode } from './document.ts';
import { remembering } from './remembering.ts';
import type { ParseResult } from './result.ts';

/** Such a name is text wherever it stands in YAML, and is never a number, a date or a keyword. */
const PLAIN_NAME = /^[a-z]{2,60}(?:-[a-z\d]{1,60}){1,20}$/i;
/** Anchors are matched by their names, so a name that may be part of one is left as it is. */
const IN_ANCHOR = /[&*]\S{0,200}$/;
const LONGEST_ANCHOR = 201;
/** A gap is its number between two of these: a plain word to YAML, which nobody writes. */
const MARK = '\uE002';
const GAP = new RegExp(`${MARK}(\\d+)${MARK}`, 'g');
/** The mark itself, as it is or escaped, and a line whose key a gap could bring under YAML's limit of 1,024 characters. */
const UNSHARED = /\uE002|\\(?:u|U0000)[eE]002|^.{1024}/m;

type Parser = (text: string) => ParseResult<DocumentNode>;

/**
 * A YAML parser that is also told the parts which a template joined. Each environment renders the same manifests with
 * its own names, so the text is parsed with gaps for those, once, and the names are then put into a copy of the tree.
 */
export function sharingParses(
  parse: Parser,
): (text: string, parts: () => readonly string[]) => ParseResult<DocumentNode> {
  const parseWithGaps = remembering(parse);
  return remembering((text, parts: () => readonly string[]) => {
    const all = parts();
    const gaps = UNSHARED.test(text) || all.join('') !== text ? undefined : gapsIn(all);
    const result = gaps && parseWithGaps(gaps.text);
    return gaps && result?.ok ? { ok: true, tree: filledIn(result.tree, gaps) } : parse(text);
  });
}

interface Gaps {
  readonly text: string;
  /** Each list opens with an entry for the start of the text. `ends` are offsets into `text`. */
  readonly ends: readonly number[];
  readonly names: readonly string[];
  /** How much longer the real text is up to each gap's end. */
  readonly shifts: readonly number[];
}

function gapsIn(parts: readonly string[]): Gaps | undefined {
  const gaps = { ends: [0], names: [''], shifts: [0] };
  let [text, tail, shift] = ['', '', 0];
  for (const part of parts) {
    const isName = PLAIN_NAME.test(part) && !IN_ANCHOR.test(tail);
    const written = isName ? `${MARK}${gaps.names.length}${MARK}` : part;
    text += written;
    tail = (tail + part.slice(-LONGEST_ANCHOR)).slice(-LONGEST_ANCHOR);
    if (!isName) continue;
    shift += part.length - written.length;
    gaps.ends.push(text.length);
    gaps.names.push(part);
    gaps.shifts.push(shift);
  }
  return gaps.names.length > 1 ? { text, ...gaps } : undefined;
}

function filledIn(root: DocumentNode, { ends, names, shifts }: Gaps): DocumentNode {
  const shifted = (offset: number): number => offset + (shifts[indexAt(ends, offset)] ?? 0);
  const string = ({ start, end, value }: StringNode): StringNode => {
    const filled = value.includes(MARK) ? value.replace(GAP, (gap, number) => names[Number(number)] ?? gap) : value;
    return { kind: 'string', start: shifted(start), end: shifted(end), value: filled };
  };
  // Aliases share nodes.
  const copies = new Map<DocumentNode, DocumentNode>();
  const copy = (node: DocumentNode): DocumentNode => {
    if (node.kind === 'string') return string(node);
    const [start, end] = [shifted(node.start), shifted(node.end)];
    switch (node.kind) {
      case 'null':
        return { kind: 'null', start, end };
      case 'bool':
        return { kind: 'bool', start, end, value: node.value };
      case 'number':
        return { kind: 'number', start, end, text: node.text };
      case 'array':
        return remember(copies, node, () => ({ kind: 'array', start, end, items: node.items.map(copy) }));
      case 'object':
        return remember(copies, node, () => {
          const members = node.members.map(({ key, value }) => ({ key: string(key), value: copy(value) }));
          return { kind: 'object', start, end, members };
        });
    }
  };
  return copy(root);
}
