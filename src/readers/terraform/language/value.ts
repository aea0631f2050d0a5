import type { Decimal } from 'decimal.js';
import type { Problem } from '../../../core/diagnostics.ts';
import type { Unknown } from '../../../core/fact.ts';
import type { Origin } from '../../../core/origin.ts';
import { LazyMap } from '../../../util/lazy-map.ts';
import type { Resource } from '../root-instance.ts';
import { type EvaluationLimit, excessOf, LIMITS } from './limits.ts';
import { type Type, worthKeeping } from './types.ts';

/**
 * The assumptions that one value carries. One is enough to cap a finding at a warning, and nobody reads more than
 * these.
 */
export const MOST_ASSUMPTIONS = 8;

/** What every value carries. Those of a collection also hold for its elements, which get them when taken out. */
export interface Marks {
  readonly origin: Origin;
  readonly sensitive?: boolean;
  /** Each a clause that follows "This assumes that". */
  readonly assumptions?: readonly string[];
  /** The resource that the value was read from. */
  readonly target?: Resource;
}

export type Value =
  NullValue | BoolValue | NumberValue | StringValue | Sequence | Mapping | LazyObject | UnknownValue | ErrorValue;

interface NullValue extends Marks {
  readonly kind: 'null';
  readonly type?: Type;
}

interface BoolValue extends Marks {
  readonly kind: 'bool';
  readonly value: boolean;
}

/** A double where it is a safe integer or infinite, and a decimal otherwise. */
export type Numeric = number | Decimal;

export interface NumberValue extends Marks {
  readonly kind: 'number';
  readonly value: Numeric;
}

/** What a string, known or not, remembers of how it was made. */
interface Makings {
  /** The stretches that were joined, in order. None has pieces of its own. */
  readonly pieces?: readonly Piece[];
  /** What `jsonencode`, `yamlencode` or `base64encode` was given. */
  readonly encodes?: { readonly format: 'json' | 'yaml' | 'base64'; readonly value: Value };
}

export type Piece = StringValue | UnknownValue;

export interface StringValue extends Marks, Makings {
  readonly kind: 'string';
  readonly value: string;
}

/** Totals over all depths, kept so that neither a limit nor "is it all known?" needs a walk. */
export interface Extent {
  readonly elements: number;
  readonly characters: number;
  readonly depth: number;
  readonly whollyKnown: boolean;
  /** The members, at any depth, that bring sensitivity or an assumption; one for each. */
  readonly marked: readonly Marks[];
}

/** Of known length and order. A set is sorted and wholly known. Read the items with `itemsOf`, to get their marks. */
export interface Sequence extends Marks {
  readonly kind: 'tuple' | 'list' | 'set';
  readonly items: readonly Value[];
  /** Of a list or set, where its items may not show it. */
  readonly element?: Type;
  readonly extent: Extent;
}

/** With known keys, in no order. Read the entries with `entriesOf`, to get their marks. */
export interface Mapping extends Marks {
  readonly kind: 'object' | 'map';
  readonly entries: ReadonlyMap<string, Value>;
  readonly element?: Type;
  readonly extent: Extent;
}

/** An object whose attributes are evaluated on demand: a resource, a module call, `var`, a merge with an unknown. */
export interface LazyObject extends Marks {
  readonly kind: 'lazy';
  /** Undefined gives `rest` where that is set, and otherwise an error. Memoising is the maker's job. */
  get(name: string): Value | undefined;
  /** The attributes that it is known to have. */
  keys(): readonly string[];
  /** Set where it may have others. */
  readonly rest?: Unknown;
  /** All its entries, in no known order, where each key is the unknown id of another resource. */
  readonly pairs?: readonly (readonly [key: Value, value: Value])[];
  /** One item of an attribute, without evaluating the others. Undefined where the whole attribute is needed. */
  readonly itemOf?: (name: string, key: string) => Value | undefined;
}

/** Its origin is where knowledge ended. The optional parts say what is known of it all the same. */
export interface UnknownValue extends Marks, Makings {
  readonly kind: 'unknown';
  /** A clause with no full stop, which says what would help. */
  readonly reason: string;
  readonly type?: Type;
  /** Set where it is unknown for being past one. */
  readonly limit?: EvaluationLimit;
  readonly notNull?: boolean;
  /** The attribute, such as `id`, by which it identifies its target: it is not empty, and nothing else has it. */
  readonly identifies?: string;
  /** A list or set that holds these at unknown positions, and nothing else if `complete`. */
  readonly holds?: { readonly items: readonly Value[]; readonly complete: boolean };
  /** The unknown lists that give all of it that is not in `holds`. */
  readonly joins?: readonly UnknownValue[];
  /** Of what it holds or encodes. */
  readonly extent?: Extent;
}

/** Terraform itself would refuse this. It is what `try` and `can` catch, and is never inside a collection. */
export interface ErrorValue extends Marks {
  readonly kind: 'error';
  /** A clause with no full stop. It never quotes a sensitive value. */
  readonly reason: string;
  /** Set where a file does not parse. It is reported unless `try` or a condition sets the error aside. */
  readonly problem?: Problem;
}

/** What is known of a value that is unknown. */
type Knowledge = Omit<UnknownValue, 'kind' | 'reason' | keyof Marks>;

const NOTHING: Knowledge = {};

// Each kind is written out in full. V8 gives the result of a spread a shape of its own, which slows all that reads it.
export function nullValue({ origin, sensitive, assumptions, target }: Marks, type?: Type): NullValue {
  return { kind: 'null', type: worthKeeping(type), origin, sensitive, assumptions, target };
}

export function boolValue(value: boolean, { origin, sensitive, assumptions, target }: Marks): BoolValue {
  return { kind: 'bool', value, origin, sensitive, assumptions, target };
}

/** For a double that may have a fraction, or for text, see `numbers.ts`. */
export function numberValue(value: Numeric, { origin, sensitive, assumptions, target }: Marks): NumberValue {
  return { kind: 'number', value, origin, sensitive, assumptions, target };
}

export function stringValue(value: string, marks: Marks, { pieces, encodes }: Makings = NOTHING): StringValue {
  const { origin, sensitive, assumptions, target } = marks;
  return pieces || encodes
    ? { kind: 'string', value, pieces, encodes, origin, sensitive, assumptions, target }
    : { kind: 'string', value, origin, sensitive, assumptions, target };
}

/** Terraform keeps strings in Unicode's composed form. The test spares ASCII a slow call. */
export function composed(text: string): string {
  return /[^\0-\x7f]/.test(text) ? text.normalize() : text;
}

export function unknownValue(reason: string, marks: Marks, knowledge: Knowledge = NOTHING): UnknownValue {
  const { origin, sensitive, assumptions, target } = marks;
  const { type, limit, notNull, identifies, holds, joins, extent, pieces, encodes } = knowledge;
  return {
    kind: 'unknown',
    reason,
    type,
    limit,
    notNull,
    identifies,
    holds,
    joins,
    extent,
    pieces,
    encodes,
    origin,
    sensitive,
    assumptions,
    target,
  };
}

export function errorValue(
  reason: string,
  { origin, sensitive, assumptions, target }: Marks,
  problem?: Problem,
): ErrorValue {
  return { kind: 'error', reason, problem, origin, sensitive, assumptions, target };
}

export function overLimit(limit: EvaluationLimit, origin: Origin): UnknownValue {
  const file = origin.span ? `in \`${origin.span.source.path}\`, ` : '';
  return unknownValue(file + excessOf(limit), { origin }, { limit });
}

export function lazyObject(
  { get, keys, rest, itemOf }: Pick<LazyObject, 'get' | 'keys' | 'rest' | 'itemOf'>,
  { origin, sensitive, assumptions, target }: Marks,
): LazyObject {
  return { kind: 'lazy', get, keys, rest, pairs: undefined, itemOf, origin, sensitive, assumptions, target };
}

/** Gives the first item that is an error instead, or unknown past a limit. For a set, see `setOf`. */
export function sequence(kind: Sequence['kind'], items: readonly Value[], marks: Marks, element?: Type): Value {
  const { origin, sensitive, assumptions, target } = marks;
  const extent = measure(items, origin);
  if ('kind' in extent) return extent;
  return { kind, items, element: worthKeeping(element), extent, origin, sensitive, assumptions, target };
}

/** Gives the first entry that is an error instead, or unknown past a limit. */
export function mapping(kind: Mapping['kind'], entries: Mapping['entries'], marks: Marks, element?: Type): Value {
  let keyCharacters = 0;
  for (const key of entries.keys()) keyCharacters += key.length;
  const { origin, sensitive, assumptions, target } = marks;
  const extent = measure(entries.values(), origin, keyCharacters);
  if ('kind' in extent) return extent;
  return { kind, entries, element: worthKeeping(element), extent, origin, sensitive, assumptions, target };
}

/** An object whose entries are made when first read. The extent must be theirs, and none may be an error. */
export function deferredObject(fill: () => Mapping['entries'], extent: Extent, marks: Marks): Mapping {
  const { origin, sensitive, assumptions, target } = marks;
  return {
    kind: 'object',
    entries: new LazyMap(fill),
    element: undefined,
    extent,
    origin,
    sensitive,
    assumptions,
    target,
  };
}

/** A list or set that is unknown as a whole, because of `cause`, but is known to hold these items. */
export function holding(items: readonly Value[], complete: boolean, cause: { reason: string }, marks: Marks): Value {
  const extent = measure(items, marks.origin);
  if ('kind' in extent) return extent;
  const holds = { items, complete };
  const { elements, characters, depth, marked } = extent;
  const open = { elements, characters, depth, whollyKnown: false, marked };
  return unknownValue(cause.reason, marks, { notNull: true, holds, extent: open });
}

/** Unknown or an error: nothing can be worked out from it. */
export function isUnusable(value: Value): value is UnknownValue | ErrorValue {
  return value.kind === 'unknown' || value.kind === 'error';
}

export function isSequence(value: Value): value is Sequence {
  return value.kind === 'tuple' || value.kind === 'list' || value.kind === 'set';
}

export function isMapping(value: Value): value is Mapping {
  return value.kind === 'object' || value.kind === 'map';
}

export function isWhollyKnown(value: Value): boolean {
  if (isSequence(value) || isMapping(value)) return value.extent.whollyKnown;
  return value.kind !== 'unknown' && value.kind !== 'lazy';
}

/** As the model sees a value that cannot be used. */
export function asUnknown({ reason, origin }: UnknownValue | ErrorValue): Unknown {
  return { known: false, reason, origin };
}

const UNMARKED: readonly Marks[] = [];
const KNOWN_SCALAR: Extent = { elements: 0, characters: 0, depth: 0, whollyKnown: true, marked: UNMARKED };
const UNKNOWN_SCALAR: Extent = { elements: 0, characters: 0, depth: 0, whollyKnown: false, marked: UNMARKED };

export function extentOf(value: Value): Extent {
  if (value.kind === 'string')
    return { elements: 0, characters: value.value.length, depth: 0, whollyKnown: true, marked: UNMARKED };
  if (isSequence(value) || isMapping(value)) return value.extent;
  return value.kind === 'unknown'
    ? (value.extent ?? UNKNOWN_SCALAR)
    : value.kind === 'lazy'
      ? UNKNOWN_SCALAR
      : KNOWN_SCALAR;
}

function total(members: Iterable<Value>, keyCharacters: number): Extent | ErrorValue {
  const sum = { elements: 0, characters: keyCharacters, depth: 1, whollyKnown: true, marked: [] as Marks[] };
  for (const member of members) {
    if (member.kind === 'error') return member;
    const extent = extentOf(member);
    sum.elements += extent.elements + 1;
    sum.characters += extent.characters;
    sum.depth = Math.max(sum.depth, extent.depth + 1);
    sum.whollyKnown &&= extent.whollyKnown;
    if (member.sensitive || member.assumptions) noteMarks(sum.marked, member);
    if (extent.marked.length > 0) for (const inner of extent.marked) noteMarks(sum.marked, inner);
  }
  return sum;
}

function noteMarks(noted: Marks[], marks: Marks): void {
  const isSecret = marks.sensitive && !noted.some((other) => other.sensitive);
  const isAssumed =
    noted.length < MOST_ASSUMPTIONS &&
    marks.assumptions?.some((clause) => !noted.some((other) => other.assumptions?.includes(clause)));
  if (isSecret || isAssumed) noted.push(marks);
}

function measure(members: Iterable<Value>, origin: Origin, keyCharacters = 0): Extent | UnknownValue | ErrorValue {
  const extent = total(members, keyCharacters);
  if ('kind' in extent) return extent;
  if (extent.elements > LIMITS.elements) return overLimit('elements', origin);
  if (extent.characters > LIMITS.characters) return overLimit('characters', origin);
  if (extent.depth > LIMITS.valueDepth) return overLimit('valueDepth', origin);
  return extent;
}
