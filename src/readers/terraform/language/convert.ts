import { entriesOf, type MapEntry, memberOf, objectOf, primitiveText, withoutSteps } from './access.ts';
import { inSetOrder, withoutRepeats } from './compare.ts';
import { amended, handOn, inherit, marksOf } from './marks.ts';
import { parseNumber } from './numbers.ts';
import {
  ANY,
  type CollectionType,
  describe,
  isPrimitive,
  mentionsAny,
  type ObjectType,
  type TupleType,
  type Type,
  typeOf,
  unify,
} from './types.ts';
import {
  boolValue,
  errorValue,
  holding,
  isMapping,
  isSequence,
  isWhollyKnown,
  type Marks,
  mapping,
  nullValue,
  sequence,
  stringValue,
  type UnknownValue,
  unknownValue,
  type Value,
} from './value.ts';

/** Converts one member. */
type Converter = (value: Value, type: Type) => Value;

const BOOL_TEXTS: Readonly<Record<string, boolean>> = { true: true, 1: true, false: false, 0: false };

/** As Terraform does for a variable or an argument, defaults of `optional()` included. Origins are kept. */
export function convert(value: Value, type: Type): Value {
  return convertWith(convert, value, type);
}

/** To a type that `unify` found. That saw no further than `any` into a lazy object, so those are left alone. */
export function widen(value: Value, type: Type): Value {
  return value.kind === 'lazy' || typeOf(value) === type ? value : convertWith(widen, value, type);
}

/** All as one type, or undefined where they have none in common. */
export function unified(values: readonly Value[]): { values: Value[]; type: Type } | undefined {
  const type = unify(values.map(typeOf));
  return type && { values: values.map((value) => widen(value, type)), type };
}

/** The items must be of one type. With an unknown among them the set has no known order, so it is unknown too. */
export function setOf(all: readonly Value[], marks: Marks, element?: Type): Value {
  const whole = sequence('list', all, marks, element);
  if (!isSequence(whole)) return whole;
  // Which items are repeats depends on what they all hold.
  const dependent = inherit(marks.origin, [marks, ...whole.extent.marked], marks.target);
  const { items, certain } = withoutRepeats(all);
  const doubtful = items.find((item) => !isWhollyKnown(item));
  if (!doubtful) return sequence('set', inSetOrder(items), dependent, element);
  return holding(items, certain, firstUnknownIn(doubtful), dependent);
}

/** Why a value is not wholly known. */
export function firstUnknownIn(value: Value): UnknownValue {
  if (value.kind === 'unknown') return value;
  const members = isSequence(value) ? value.items : isMapping(value) ? [...value.entries.values()] : [];
  const member = members.find((candidate) => !isWhollyKnown(candidate));
  if (member) return firstUnknownIn(member);
  const rest = value.kind === 'lazy' ? value.rest : undefined;
  const reason = rest?.reason ?? 'a whole resource or module is used as a value';
  return unknownValue(reason, inherit(rest?.origin ?? value.origin, [value]));
}

function convertWith(inner: Converter, value: Value, type: Type): Value {
  if (type.kind === 'any' || value.kind === 'error' || (value.kind === type.kind && isPrimitive(type))) return value;
  if (value.kind === 'null') return nullValue(marksOf(value), type);
  if (value.kind === 'unknown') return convertUnknown(inner, value, type);
  return (
    convertKnown(inner, value, type) ??
    errorValue(`${describe(value)} cannot be converted to ${describe(type)}`, marksOf(value))
  );
}

function convertKnown(inner: Converter, value: Value, type: Type): Value | undefined {
  switch (type.kind) {
    case 'list':
    case 'set':
      return toListOrSet(inner, value, type);
    case 'map':
      return toMap(inner, value, type);
    case 'tuple':
      return toTuple(inner, value, type);
    case 'object':
      return toObject(inner, value, type);
    case 'string': {
      const text = primitiveText(value);
      return text === undefined ? undefined : stringValue(text, marksOf(value));
    }
    case 'number':
      return value.kind === 'string' ? parseNumber(value.value, marksOf(value)) : undefined;
    default:
      if (value.kind !== 'string' || !Object.hasOwn(BOOL_TEXTS, value.value)) return undefined;
      return boolValue(BOOL_TEXTS[value.value] === true, marksOf(value));
  }
}

function convertUnknown(inner: Converter, value: UnknownValue, type: Type): Value {
  if (type.kind === 'string') return value.type === type ? value : amended(value, { type });
  if (isPrimitive(type)) return amended(value, { type, pieces: undefined, encodes: undefined });
  if (!value.holds || (type.kind !== 'list' && type.kind !== 'set')) return value;
  const items = value.holds.items.map((item) => inner(item, type.element));
  const kept = type.kind === 'list' ? { items, certain: true } : withoutRepeats(items);
  const converted = holding(kept.items, value.holds.complete && kept.certain, value, marksOf(value));
  return converted.kind === 'unknown' && kept.certain ? amended(converted, { joins: value.joins }) : converted;
}

/** Where the element type has `any` in it, the members must still agree on one type. */
function asElements(inner: Converter, members: readonly Value[], element: Type): ReturnType<typeof unified> {
  const values = members.map((member) => inner(member, element));
  return values.length > 0 && mentionsAny(element) ? unified(values) : { values, type: element };
}

function elementOf(value: Value, wanted: Type): Type {
  const type = wanted.kind === 'any' ? typeOf(value) : ANY;
  return 'element' in type ? type.element : wanted;
}

function toListOrSet(inner: Converter, value: Value, { kind, element }: CollectionType): Value | undefined {
  const converted = isSequence(value) ? asElements(inner, value.items, elementOf(value, element)) : undefined;
  if (!converted) return undefined;
  if (kind === 'set') return setOf(converted.values, marksOf(value), converted.type);
  return sequence('list', converted.values, marksOf(value), converted.type);
}

/** The entries and marks to rebuild a map or object from, so that each member gets the steps of the whole once. */
function takenApart(value: Value): { entries: readonly MapEntry[]; marks: Marks } | undefined {
  if (isMapping(value)) return { entries: [...value.entries], marks: marksOf(value) };
  const members = entriesOf(value);
  return members && { entries: members.items, marks: withoutSteps(value) };
}

function toMap(inner: Converter, value: Value, { element }: CollectionType): Value | undefined {
  const parts = takenApart(value);
  const members = parts?.entries.map(([, member]) => member);
  const converted = members && asElements(inner, members, elementOf(value, element));
  if (!parts || !converted) return undefined;
  const entries = new Map(parts.entries.map(([key, member], index) => [key, converted.values[index] ?? member]));
  if (value.kind === 'lazy' && value.rest) return objectOf(entries, value.rest, parts.marks);
  return mapping('map', entries, parts.marks, converted.type);
}

function toTuple(inner: Converter, value: Value, { elements }: TupleType): Value | undefined {
  if (!isSequence(value) || value.items.length !== elements.length) return undefined;
  const items = value.items.map((item, index) => inner(item, elements[index] ?? ANY));
  return sequence('tuple', items, marksOf(value));
}

function toObject(inner: Converter, value: Value, type: ObjectType): Value | undefined {
  if (!isMapping(value) && value.kind !== 'lazy') return undefined;
  const entries = new Map<string, Value>();
  for (const [name, attribute] of type.attributes) {
    const given = isMapping(value) ? value.entries.get(name) : memberOf(value, name);
    const member = orDefault(given, type.optional?.get(name), name);
    if (!member) return errorValue(`the attribute \`${name}\` is required`, marksOf(value));
    entries.set(name, inner(member, attribute));
  }
  return mapping('object', entries, isMapping(value) ? marksOf(value) : withoutSteps(value));
}

function orDefault(given: Value | undefined, fallback: Value | undefined, name: string): Value | undefined {
  if (!given || !fallback) return given ?? fallback;
  return given.kind === 'null' && fallback.kind !== 'null' ? handOn(fallback, name, undefined, given) : given;
}
