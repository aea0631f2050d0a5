import type { Unknown } from '../../../../core/fact.ts';
import { assumeNotOverridden, entriesOf, memberOf, objectOf } from '../access.ts';
import { compareText } from '../compare.ts';
import { widen } from '../convert.ts';
import { deeply, inherit, marksOf } from '../marks.ts';
import { ANY, describe, STRING, STRINGS, sameType, typeOf } from '../types.ts';
import { asUnknown, isMapping, type Marks, mapping, stringValue, type Value } from '../value.ts';
import type { Arguments, Builtins } from './builtin.ts';

export const mapFunctions: Builtins = {
  merge: { arity: [0, Infinity], shallow: true, run: merge },
  lookup: { arity: [2, 3], shallow: true, run: lookup },
  keys: { arity: [1, 1], shallow: true, run: keys },
  values: { arity: [1, 1], shallow: true, run: values },
  zipmap: { arity: [2, 2], shallow: true, run: zipmap },
  transpose: { arity: [1, 1], run: transpose },
  // Removed in Terraform 0.15; old files mean keys and values by turns.
  map: { arity: [0, Infinity], shallow: true, run: mapOfPairs },
};

function merge(args: Arguments): Value {
  const entries = new Map<string, Value>();
  let rest: Unknown | undefined;
  for (const value of args.values) {
    if (value.kind === 'null') continue;
    const members = entriesOf(value) ?? args.fail(`cannot take ${describe(value)}`);
    args.spend(members.items.length + (members.rest ? entries.size : 0));
    if (members.rest) assumeNotOverridden(entries, value);
    rest ??= members.rest;
    for (const [key, member] of members.items) entries.set(key, member);
  }
  // An unknown argument's assumptions say nothing of the keys that are known.
  const marks = inherit(
    args.gather([]).origin,
    args.values.filter((value) => value.kind !== 'unknown'),
  );
  if (rest || args.values.some(({ kind }) => kind === 'object')) return objectOf(entries, rest, marks);
  const [type, ...others] = args.values.map(typeOf);
  if (type?.kind !== 'map' || !others.every((other) => sameType(other, type))) return objectOf(entries, rest, marks);
  return mapping('map', entries, marks, type.element);
}

function lookup(args: Arguments): Value {
  const map = args.any(0);
  const key = args.stringValue(1);
  if (map.kind !== 'unknown' && map.kind !== 'lazy' && !isMapping(map)) args.fail(`cannot take ${describe(map)}`);
  const type = map.kind === 'object' ? ANY : typeOf(map);
  const given = args.values[2];
  const fallback = given && type.kind === 'map' ? args.any(widen(given, type.element)) : given;
  const found = memberOf(map, key.value);
  if (found) return args.pass(found, [key]);
  return fallback ? args.pass(fallback, [key, map]) : args.fail('does not find the key');
}

function keys(args: Arguments): Value {
  const map = args.any(0);
  const names =
    map.kind === 'lazy' && !map.rest ? map.keys().toSorted(compareText) : args.entries(map).map(([key]) => key);
  const items = names.map((name) => stringValue(name, args.marks));
  return map.kind === 'map' ? args.list(items, STRING) : args.tuple(items);
}

function values(args: Arguments): Value {
  const items = args.entries(0).map(([, value]) => value);
  const type = typeOf(args.any(0));
  return type.kind === 'map' ? args.list(items, type.element) : args.tuple(items);
}

function zipmap(args: Arguments): Value {
  const names = args.items(args.as(STRINGS, 0));
  const items = args.items(1, 'list', 'tuple');
  if (names.length !== items.length) args.fail('needs as many keys as values');
  const type = typeOf(args.any(1));
  const { entries, rest, marks } = paired(args, names, items);
  if (type.kind === 'list' && !rest) return mapping('map', entries, marks, type.element);
  const object = objectOf(entries, rest, marks);
  const owners = new Set(names.flatMap((name) => (name.kind === 'unknown' && name.identifies && name.target) || []));
  if (object.kind !== 'lazy' || owners.size < names.length) return object;
  return { ...object, pairs: names.map((name, at) => [name, items[at] ?? name] as const) };
}

function mapOfPairs(args: Arguments): Value {
  if (args.values.length % 2 === 1) args.fail('needs a value for each key');
  const [names = [], items = []] = [0, 1].map((parity) => args.values.filter((_, at) => at % 2 === parity));
  const { entries, rest, marks } = paired(args, names, items);
  return args.as({ kind: 'map', element: ANY }, objectOf(entries, rest, marks));
}

interface Paired {
  readonly entries: ReadonlyMap<string, Value>;
  readonly rest: Unknown | undefined;
  readonly marks: Marks;
}

function paired(args: Arguments, names: readonly Value[], items: readonly Value[]): Paired {
  const entries = new Map<string, Value>();
  let rest: Unknown | undefined;
  for (const [at, item] of items.entries()) {
    const name = args.piece(names[at] ?? item);
    if (name.kind === 'string') entries.set(name.value, item);
    else {
      args.spend(entries.size);
      assumeNotOverridden(entries, name);
      rest = asUnknown(name);
    }
  }
  return { entries, rest, marks: inherit(args.gather(items).origin, [args.marks, ...deeply(names)]) };
}

function transpose(args: Arguments): Value {
  const groups = new Map<string, Value[]>();
  for (const [key, list] of args.entries(args.as({ kind: 'map', element: STRINGS }, 0))) {
    for (const item of args.items(list)) {
      const group = groups.get(args.string(item)) ?? [];
      group.push(stringValue(key, args.marks));
      groups.set(args.string(item), group);
    }
  }
  const entries = new Map([...groups].map(([key, group]) => [key, args.list(group, STRING)]));
  return mapping('map', entries, marksOf(args.marks), STRINGS);
}
