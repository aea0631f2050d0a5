import type { Members } from '../../../core/data.ts';
import type { Unknown } from '../../../core/fact.ts';
import { isFromEnvFile } from '../../../core/origin.ts';
import { byKey } from './compare.ts';
import { amended, assume, inherit, marksOf, spoiledBy, takenFrom } from './marks.ts';
import { isInteger, numberText, parseNumber, toDouble } from './numbers.ts';
import { describe, STRING } from './types.ts';
import {
  asUnknown,
  type ErrorValue,
  errorValue,
  isMapping,
  isSequence,
  isUnusable,
  type LazyObject,
  lazyObject,
  type Marks,
  mapping,
  type UnknownValue,
  unknownValue,
  type Value,
} from './value.ts';

export type MapEntry = readonly [string, Value];

const IDENTIFYING_ATTRIBUTES = ['id', 'arn', 'self_link'];

/** Undefined where the value certainly has no such attribute or key. */
export function memberOf(value: Value, name: string): Value | undefined {
  if (isUnusable(value)) return somePartOf(value);
  if (value.kind === 'lazy') return lazyMember(value, name);
  const member = isMapping(value) ? value.entries.get(name) : undefined;
  return member && takenFrom(value, member);
}

function somePartOf(value: UnknownValue | ErrorValue): Value {
  return spoiledBy(value, value.target);
}

function lazyMember(object: LazyObject, name: string): Value | undefined {
  const found = object.get(name) ?? (object.rest && unknownRest(object.rest, object));
  if (!found) return undefined;
  const member = takenFrom(object, found);
  const isOwnId = object.target && member.target === object.target && IDENTIFYING_ATTRIBUTES.includes(name);
  return isOwnId && member.kind === 'unknown'
    ? amended(member, { identifies: name, notNull: true, type: STRING })
    : member;
}

/** The value that stands for the members of `whole` that are not listed. */
export function unknownRest(rest: Unknown, whole: Marks): UnknownValue {
  return unknownValue(rest.reason, inherit(rest.origin ?? whole.origin, [whole]));
}

export function attributeOf(value: Value, name: string): Value {
  return memberOf(value, name) ?? errorValue(`${describe(value)} has no attribute \`${name}\``, marksOf(value));
}

/** `value[key]`. It adds no step; see `handOn`. */
export function indexOf(value: Value, key: Value): Value {
  const refuse = (reason: string): Value => errorValue(reason, inherit(key.origin, [value, key]));
  if (value.kind === 'error') return value;
  if (key.kind === 'error') return key;
  if (key.kind === 'null') return refuse('an index is null');
  if (value.kind === 'unknown') return somePartOf(value);
  const isKeyed = isMapping(value) || value.kind === 'lazy';
  if (!isKeyed && value.kind !== 'list' && value.kind !== 'tuple') return refuse(`${describe(value)} has no indexes`);
  if (key.kind === 'unknown') return spoiledBy(key);

  if (isSequence(value)) {
    const position = key.kind === 'string' ? parseNumber(key.value, marksOf(key)) : key;
    if (position?.kind === 'unknown') return position;
    if (position?.kind !== 'number' || !isInteger(position.value)) return refuse('an index is not a whole number');
    const item = value.items[toDouble(position.value)];
    return item ? takenFrom(value, item) : refuse(`an index is outside a list of ${value.items.length}`);
  }
  const name = primitiveText(key);
  if (name === undefined) return refuse(`a key is ${describe(key)}`);
  return (
    memberOf(value, name) ??
    refuse(`a map has no ${key.sensitive || isFromEnvFile(key.origin) ? 'such key' : `key \`${name.slice(0, 80)}\``}`)
  );
}

export function primitiveText(value: Value): string | undefined {
  if (value.kind === 'number') return numberText(value.value);
  return value.kind === 'string' || value.kind === 'bool' ? String(value.value) : undefined;
}

/** Undefined where the value is certainly no list, set or tuple. The items of an unknown are in no known order. */
export function itemsOf(value: Value): Members<Value> | undefined {
  if (isSequence(value)) return { items: value.items.map((item) => takenFrom(value, item)) };
  if (!isUnusable(value)) return undefined;
  const holds = value.kind === 'unknown' ? value.holds : undefined;
  const items = holds?.items.map((item) => takenFrom(value, item)) ?? [];
  return holds?.complete ? { items } : { items, rest: asUnknown(value) };
}

/** The unknown lists that give the items which `itemsOf` lacks; undefined where those could be anything. */
export function unlistedOf(value: Value): readonly UnknownValue[] | undefined {
  if (value.kind !== 'unknown' || value.holds?.complete) return [];
  return value.holds ? value.joins : [value];
}

/** Sorted by key. Undefined where the value is certainly no map or object. */
export function entriesOf(value: Value): Members<MapEntry> | undefined {
  if (isUnusable(value)) return { items: [], rest: asUnknown(value) };
  if (value.kind !== 'lazy' && !isMapping(value)) return undefined;
  const keys = value.kind === 'lazy' ? value.keys() : [...value.entries.keys()];
  const items = keys.map((key): MapEntry => [key, attributeOf(value, key)]).sort(byKey);
  return value.kind === 'lazy' && value.rest ? { items, rest: value.rest } : { items };
}

/** An object with these entries and, where there is a `rest`, perhaps others. */
export function objectOf(entries: ReadonlyMap<string, Value>, rest: Unknown | undefined, marks: Marks): Value {
  const object = mapping('object', entries, marks);
  if (!rest || isUnusable(object)) return object;
  return lazyObject({ get: (name) => entries.get(name), keys: () => [...entries.keys()], rest }, marks);
}

/** Something unread comes after these entries, and could replace any of them. */
export function assumeNotOverridden(entries: Map<string, Value>, { origin }: Marks): void {
  const name = origin.role === 'literal' ? 'a value' : `\`${origin.label}\``;
  const assumption = `${name}, which could not be worked out, does not override what is merged before it`;
  for (const [key, value] of entries) entries.set(key, assume(value, assumption));
}

/** A lazy object as a plain one, or as unknown where its keys are. Any other value is left as it is. */
export function opened(value: Value): Value {
  if (value.kind !== 'lazy') return value;
  if (value.rest) return amended(unknownRest(value.rest, value), { notNull: true, target: value.target });
  const entries = value.keys().map((key): MapEntry => [key, attributeOf(value, key)]);
  return mapping('object', new Map(entries), withoutSteps(value));
}

/** The marks of a collection that is rebuilt of members taken from `former`, which have its steps already. */
export function withoutSteps(former: Value): Marks {
  const { origin } = former;
  if (origin.role !== 'step') return marksOf(former);
  return inherit(
    { role: 'computed', label: origin.label, span: origin.span, inputs: [origin] },
    [former],
    former.target,
  );
}
