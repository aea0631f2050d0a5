import { itemsOf } from '../access.ts';
import { equal, isFilled } from '../compare.ts';
import { firstUnknownIn, unified } from '../convert.ts';
import { amended, spoiledBy } from '../marks.ts';
import { BOOL } from '../types.ts';
import { isSequence, isWhollyKnown, nullValue, type Value } from '../value.ts';
import type { Arguments, Builtins } from './builtin.ts';

/** Functions that pick one value of several, or look for one. */
export const choiceFunctions: Builtins = {
  coalesce: { arity: [1, Infinity], shallow: true, run: coalesce },
  coalescelist: { arity: [1, Infinity], shallow: true, run: coalescelist },
  element: { arity: [2, 2], shallow: true, run: element },
  one: { arity: [1, 1], shallow: true, run: one },
  contains: { arity: [2, 2], run: contains },
  index: { arity: [2, 2], run: index },
  alltrue: { arity: [1, 1], run: (args) => args.bool(!includesTruth(args, false)) },
  anytrue: { arity: [1, 1], run: (args) => args.bool(includesTruth(args, true)) },
};

function coalesce(args: Arguments): Value {
  const { values } = unified(args.values) ?? args.fail('needs arguments of one type');
  const at = values.findIndex((value) => value.kind !== 'null' && (value.kind !== 'string' || value.value !== ''));
  const found = values[at] ?? args.fail('is given only nulls and empty strings');
  if (found.kind === 'unknown' && !isFilled(found)) return amended(spoiledBy(found, found.target), { notNull: true });
  return args.pass(found, values.slice(0, at));
}

function coalescelist(args: Arguments): Value {
  for (const [at, value] of args.values.entries()) {
    const items =
      value.kind === 'unknown' && value.holds?.items.length ? value.holds.items : args.items(value, 'list', 'tuple');
    if (items.length > 0) return args.pass(value, args.values.slice(0, at));
  }
  return args.fail('is given only empty lists');
}

function element(args: Arguments): Value {
  const list = args.any(0);
  if (list.kind === 'unknown') return spoiledBy(list, list.target);
  const items = args.items(list, 'list', 'tuple');
  const item = items.at(args.integer(1) % items.length);
  return items.length > 0 && item ? args.pass(item, [args.any(1)]) : args.fail('is given an empty list');
}

/** The items of a list or set whose order does not matter, so that it may be unknown. */
export function itemsInAnyOrder(args: Arguments, which: number | Value): readonly Value[] {
  const value = args.any(which);
  const members = value.kind === 'unknown' ? itemsOf(value) : undefined;
  if (!members || members.rest) return args.items(value);
  args.spend(members.items.length);
  return members.items;
}

function one(args: Arguments): Value {
  const list = args.any(0);
  const [item, second] = itemsInAnyOrder(args, list);
  if (second) args.fail('is given more than one element');
  return item ? args.pass(item) : nullValue(args.marks, isSequence(list) ? list.element : undefined);
}

function contains(args: Arguments): Value {
  const list = args.any(0);
  const wanted = args.any(1);
  const members = (list.kind === 'unknown' && itemsOf(list)) || { items: args.items(list) };
  if (wanted.kind === 'null') args.fail('is given null');
  const matches = members.items.map((item) => equal(item, wanted));
  if (matches.includes(true)) return args.bool(true);
  if (members.rest || matches.includes(undefined))
    return spoiledBy(firstUnknownIn(isWhollyKnown(wanted) ? list : wanted));
  return args.bool(false);
}

function index(args: Arguments): Value {
  const items = args.items(0, 'list', 'tuple');
  const wanted = args.any(1).kind === 'unknown' ? args.any(1) : args.known(1);
  for (const [at, item] of items.entries()) {
    const same = equal(item, wanted);
    if (same) return args.numeric(at);
    if (same === undefined) return spoiledBy(firstUnknownIn(isWhollyKnown(item) ? wanted : item));
  }
  return args.fail('does not find the value');
}

/** Null counts as false. */
function includesTruth(args: Arguments, truth: boolean): boolean {
  const items = itemsInAnyOrder(args, args.as({ kind: 'list', element: BOOL }, 0));
  if (items.some((item) => item.kind !== 'unknown' && (item.kind === 'bool' && item.value) === truth)) return true;
  for (const item of items) args.whollyKnown(item);
  return false;
}
