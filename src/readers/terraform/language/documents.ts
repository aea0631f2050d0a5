import type { Problem } from '../../../core/diagnostics.ts';
import type { Unknown } from '../../../core/fact.ts';
import { beginningOf, reroot } from '../../../core/origin.ts';
import { placeOf, type SourceFile } from '../../../core/source-file.ts';
import type { DocumentNode, ObjectNode } from '../../../syntax/document.ts';
import { parseJson } from '../../../syntax/json.ts';
import { remembering } from '../../../syntax/remembering.ts';
import type { ParseFailure, ParseResult } from '../../../syntax/result.ts';
import { sharingParses } from '../../../syntax/shared-parses.ts';
import { parseYaml, parseYamlDocuments } from '../../../syntax/yaml.ts';
import { objectOf } from './access.ts';
import { convert } from './convert.ts';
import { extentOfNode, PLACEHOLDER_START } from './document-extent.ts';
import { LIMITS } from './limits.ts';
import { assume, gathered, inherit, marksOf, spoiledBy, takenFrom } from './marks.ts';
import { parseNumber } from './numbers.ts';
import { locatorOf } from './strings.ts';
import { STRING } from './types.ts';
import {
  asUnknown,
  boolValue,
  deferredObject,
  errorValue,
  isMapping,
  isSequence,
  type Marks,
  mapping,
  nullValue,
  overLimit,
  type Piece,
  type StringValue,
  sequence,
  stringValue,
  type UnknownValue,
  type Value,
} from './value.ts';

export type Format = 'json' | 'yaml';

const PARSERS = {
  json: remembering(parseJson),
  yaml: sharingParses(parseYaml),
  'yaml stream': sharingParses(parseYamlStream),
};

export type Syntax = keyof typeof PARSERS;

/** Stands in the text for an unknown piece: a plain word to either format, which nobody writes. */
const PLACEHOLDER = new RegExp(`${PLACEHOLDER_START}(\\d+)\uE001`);

/** `jsondecode` or `yamldecode`. Each leaf points at where it was written, and an unknown word spoils only its leaf. */
export function decode(value: Value, format: Syntax): Value {
  const text = convert(value, STRING);
  if (text.kind === 'null') return errorValue('null cannot be decoded', marksOf(text));
  if (text.kind !== 'string' && text.kind !== 'unknown') return text;
  const { encodes } = text;
  if (encodes?.format === 'json' || (encodes?.format === 'yaml' && format !== 'json')) {
    // The text is as secret as its most secret leaf, which must not make the other leaves so.
    const document = takenFrom({ origin: text.origin, ...marksBeyond(text, encodes.value) }, loosened(encodes.value));
    return format === 'yaml stream'
      ? sequence('tuple', [document], gathered('documents', undefined, [document]))
      : document;
  }
  if (text.kind === 'string') return parse(text, format, []);
  return text.pieces ? parseAroundUnknowns(text, format) : spoiledBy(text);
}

function marksBeyond(text: Marks, encoded: Value): Partial<Marks> {
  const inner = inherit(encoded.origin, [encoded, ...('extent' in encoded ? (encoded.extent?.marked ?? []) : [])]);
  const assumptions = text.assumptions?.filter((clause) => !inner.assumptions?.includes(clause));
  return { sensitive: text.sensitive && !inner.sensitive, assumptions: assumptions?.length ? assumptions : undefined };
}

/** A value as it comes back from a document, which has neither lists, sets and maps nor typed nulls. */
function loosened(value: Value): Value {
  if (isLoose(value)) return value;
  if (value.kind === 'null') return nullValue(marksOf(value));
  if (isSequence(value)) return sequence('tuple', value.items.map(loosened), marksOf(value));
  if (!isMapping(value)) return value;
  return mapping('object', new Map([...value.entries].map(([key, member]) => [key, loosened(member)])), marksOf(value));
}

function isLoose(value: Value): boolean {
  if (value.kind === 'tuple') return value.items.every(isLoose);
  if (value.kind === 'object') return [...value.entries.values()].every(isLoose);
  return value.kind === 'null' ? !value.type : !isSequence(value) && !isMapping(value);
}

function parseAroundUnknowns(text: UnknownValue, format: Syntax): Value {
  const unknowns: UnknownValue[] = [];
  const pieces = (text.pieces ?? []).map((piece: Piece) => {
    if (piece.kind === 'string') return piece;
    const index = unknowns.push(takenFrom(text, piece)) - 1;
    return stringValue(`${PLACEHOLDER_START}${index}\uE001`, { origin: piece.origin });
  });
  const filled = stringValue(pieces.map((piece) => piece.value).join(''), text, { pieces });
  const document = parse(filled, format, unknowns);
  if (document.kind === 'error') return spoiledBy(text);
  const free = unknowns.find(
    (piece) => !piece.identifies && piece.type?.kind !== 'number' && piece.type?.kind !== 'bool',
  );
  if (!free) return document;
  const name = free.origin.role === 'literal' ? 'an unknown value' : `\`${free.origin.label}\``;
  return assume(document, `${name} is one value in its template, and adds no settings to it`);
}

/** A text past a limit of its parser would give a value past one of ours. */
const DOCUMENT_LIMITS = { nesting: 'valueDepth', number: 'digits', aliases: 'elements', size: 'elements' } as const;

function parse(text: StringValue, format: Syntax, unknowns: readonly UnknownValue[]): Value {
  const result = PARSERS[format](
    text.value,
    () => text.pieces?.map((piece) => (piece.kind === 'string' ? piece.value : '')) ?? [],
  );
  if (!result.ok) {
    const file = fileOf(text);
    const subject = file ? `line ${file.lineAt(result.refusal.offset)} of \`${file.path}\`` : 'the text';
    const name = format === 'json' ? 'JSON' : 'YAML';
    const reason = `${subject} is not valid ${name}`;
    if (!result.refusal.limit) return errorValue(reason, text, problemIn(text, result.refusal));
    return overLimit(DOCUMENT_LIMITS[result.refusal.limit], beginningOf(text.origin));
  }
  return new Reader(text, unknowns).read(result.tree);
}

/** Undefined where the text at fault is not written in the repository. */
export function problemIn(text: StringValue, { offset, message }: ParseFailure): Problem | undefined {
  const start = Math.max(0, Math.min(offset, text.value.length - 1));
  const file = fileOf(text);
  const span = file ? { source: file, start, end: start } : beginningOf(locatorOf(text)(start, start + 1).origin).span;
  if (!span || span.source.kind === 'external') return undefined;
  return { ...placeOf(span), message: `Terraform cannot decode this text. ${message}` };
}

/** The documents that are not empty, as a list. */
function parseYamlStream(text: string): ParseResult<DocumentNode> {
  const result = parseYamlDocuments(text);
  if (!result.ok) return result;
  const items = result.tree.filter(({ kind }) => kind !== 'null');
  return { ok: true, tree: { kind: 'array', items, start: 0, end: text.length } };
}

/** The file whose whole text it is. */
function fileOf(text: StringValue): SourceFile | undefined {
  const literal = beginningOf(text.origin);
  return literal.role === 'literal' && literal.span.source.text === text.value ? literal.span.source : undefined;
}

function placesIn(text: StringValue): (node: DocumentNode) => Marks {
  const source = fileOf(text);
  if (source) {
    return ({ start, end }) => {
      const origin = reroot(text.origin, { role: 'literal', span: { source, start, end } });
      return inherit(origin, [text]);
    };
  }
  const locate = locatorOf(text);
  return ({ kind, start, end }) => {
    const quotes = Number(kind === 'string' && /["']/.test(text.value.charAt(start)));
    return locate(start + quotes, end - quotes);
  };
}

class Reader {
  readonly #marksOf: (node: DocumentNode) => Marks;
  readonly #unknowns: readonly UnknownValue[];
  /** All its values have the same sensitivity and assumptions, so they need not be made to tell an object's. */
  readonly #isEvenlyMarked: boolean;
  #elements = 0;

  constructor(text: StringValue, unknowns: readonly UnknownValue[]) {
    this.#marksOf = placesIn(text);
    this.#unknowns = unknowns;
    this.#isEvenlyMarked = !text.pieces?.some(({ sensitive }) => sensitive && !text.sensitive);
  }

  read(root: DocumentNode): Value {
    const value = this.#value(root);
    return this.#elements > LIMITS.elements ? overLimit('elements', this.#marksOf(root).origin) : value;
  }

  /** The members of a deferred object were counted with it. */
  #value(node: DocumentNode, isCounted = false): Value {
    const marks = this.#marksOf(node);
    // Aliases share nodes, so a small tree can stand for a huge value.
    if (!isCounted && ++this.#elements > LIMITS.elements) return nullValue(marks);
    switch (node.kind) {
      case 'null':
        return nullValue(marks);
      case 'bool':
        return boolValue(node.value, marks);
      case 'number':
        return (
          parseNumber(node.text.replace('Infinity', 'Inf'), marks) ??
          errorValue('a document holds a number that cannot be read', marks)
        );
      case 'string':
        return this.#unknownIn(node.value) ?? stringValue(node.value, marks);
      case 'array':
        return sequence(
          'tuple',
          node.items.map((item) => this.#value(item, isCounted)),
          ofCollection(marks),
        );
      case 'object':
        return this.#deferred(node, ofCollection(marks), isCounted) ?? this.#object(node, ofCollection(marks));
    }
  }

  /** Most of a manifest, or of a file of settings, is never looked at. */
  #deferred(node: ObjectNode, marks: Marks, isCounted: boolean): Value | undefined {
    const extent = this.#isEvenlyMarked ? extentOfNode(node) : undefined;
    if (!extent) return undefined;
    if (!isCounted) this.#elements += extent.elements;
    const fill = (): Map<string, Value> =>
      new Map(node.members.map(({ key, value }) => [key.value, this.#value(value, true)]));
    const isMarked = extent.elements > 0 && (marks.sensitive || marks.assumptions);
    return deferredObject(fill, isMarked ? { ...extent, marked: [marks] } : extent, marks);
  }

  #object({ members }: ObjectNode, marks: Marks): Value {
    const entries = new Map<string, Value>();
    let rest: Unknown | undefined;
    for (const { key, value } of members) {
      const unknownKey = this.#unknownIn(key.value);
      if (unknownKey) rest = asUnknown(unknownKey);
      else entries.set(key.value, this.#value(value));
    }
    return objectOf(entries, rest, marks);
  }

  #unknownIn(text: string): UnknownValue | undefined {
    const match = this.#unknowns.length > 0 ? PLACEHOLDER.exec(text) : null;
    const piece = match && this.#unknowns[Number(match[1])];
    if (!piece) return undefined;
    return spoiledBy(piece, piece.target);
  }
}

/** Members have their own steps and target, and must not get the collection's on top when they are taken out. */
function ofCollection(marks: Marks): Marks {
  const beginning = beginningOf(marks.origin);
  if (beginning.role !== 'computed') return inherit(beginning, [marks]);
  const { span, inputs, planned } = beginning;
  return inherit({ role: 'computed', label: 'document', span, inputs, ...(planned && { planned }) }, [marks]);
}
