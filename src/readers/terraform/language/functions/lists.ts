import { itemsOf, opened, unlistedOf } from '../access.ts';
import { compareText, equal, isFilled, withoutRepeats } from '../compare.ts';
import { firstUnknownIn, unified } from '../convert.ts';
import { LIMITS } from '../limits.ts';
import { amended, inherit, marksOf, spoiledBy } from '../marks.ts';
import { calculate, compareNumbers } from '../numbers.ts';
import { ANY, NUMBER, STRING, STRINGS, type Type, typeOf } from '../types.ts';
import {
  extentOf,
  holding,
  isMapping,
  isSequence,
  type Marks,
  type Numeric,
  sequence,
  type UnknownValue,
  type Value,
} from '../value.ts';
import type { Arguments, Builtins } from './builtin.ts';
import { itemsInAnyOrder } from './choices.ts';
import { charactersOf } from './strings.ts';

/** Terraform's own limit. */
const LONGEST_RANGE = 1024;

const MOST_JOINED = 32;

const LIST: Type = { kind: 'list', element: ANY };

export const listFunctions: Builtins = {
  length: { arity: [1, 1], shallow: true, run: length },
  concat: { arity: [1, Infinity], shallow: true, run: concat },
  flatten: { arity: [1, 1], shallow: true, run: flatten },
  slice: { arity: [3, 3], shallow: true, run: slice },
  reverse: { arity: [1, 1], shallow: true, run: reverse },
  chunklist: { arity: [2, 2], shallow: true, run: chunklist },
  compact: { arity: [1, 1], run: compact },
  distinct: { arity: [1, 1], run: distinct },
  sort: { arity: [1, 1], run: sort },
  matchkeys: { arity: [3, 3], run: matchkeys },
  range: { arity: [1, 3], run: range },
  // Removed in Terraform 0.15; old files mean a list of the arguments.
  list: { arity: [0, Infinity], shallow: true, run: (args) => args.as(LIST, args.tuple(args.values)) },
};

function length(args: Arguments): Value {
  const value = opened(args.any(0));
  if (value.kind === 'string') return args.numeric(charactersOf(args, value.value).length);
  if (isMapping(value)) return args.numeric(value.entries.size);
  return args.numeric((isSequence(value) ? value.items : itemsInAnyOrder(args, value)).length);
}

/** Items gathered from lists of which some may be unknown. */
class Gathering {
  readonly items: Value[] = [];
  readonly #args: Arguments;
  readonly #lists: Marks[] = [];
  #disorder: UnknownValue | undefined;
  #complete = true;
  #joined: readonly UnknownValue[] | undefined = [];

  constructor(args: Arguments) {
    this.#args = args;
  }

  itemsOf(list: Value): readonly Value[] {
    this.#lists.push(list);
    if (list.kind !== 'unknown') return this.#args.items(list);
    if (!list.holds?.complete) this.omit(list, unlistedOf(list));
    this.#disorder ??= list;
    this.#args.spend(list.holds?.items.length ?? 0);
    return itemsOf(list)?.items ?? [];
  }

  /** Something unknown may or may not belong among the items: all of `lists`, where those are given. */
  omit(cause: UnknownValue, lists?: readonly UnknownValue[]): void {
    const joined = lists && this.#joined?.concat(lists);
    this.#joined = joined && joined.length <= MOST_JOINED ? joined : undefined;
    if (this.#complete) this.#disorder = cause;
    this.#complete = false;
  }

  add(item: Value): void {
    if (this.items.push(item) > LIMITS.elements) this.#args.exceed('elements');
  }

  result(kind: 'list' | 'tuple', element?: Type): Value {
    const { items } = this;
    const shapers = [this.#args.marks, ...this.#lists];
    if (!this.#disorder) return sequence(kind, items, inherit(this.#args.gather(items).origin, shapers), element);
    // A list that stands for a data source's results is still that list when nothing is added to it.
    const targets = new Set(this.#lists.flatMap((list) => list.target ?? []));
    const target = items.length === 0 && targets.size === 1 ? this.#disorder.target : undefined;
    const list = holding(items, this.#complete, this.#disorder, inherit(this.#disorder.origin, shapers, target));
    return list.kind === 'unknown' ? amended(list, { joins: this.#joined }) : list;
  }
}

function concat(args: Arguments): Value {
  const lists = args.values.every((value) => value.kind === 'list') ? unified(args.values) : undefined;
  const gathering = new Gathering(args);
  for (const list of lists?.values ?? args.values) {
    if (list.kind === 'set') args.fail('cannot take a set');
    for (const item of gathering.itemsOf(list)) gathering.add(item);
  }
  return lists && 'element' in lists.type ? gathering.result('list', lists.type.element) : gathering.result('tuple');
}

function flatten(args: Arguments): Value {
  const gathering = new Gathering(args);
  const visit = (list: Value): void => {
    for (const item of gathering.itemsOf(list)) {
      if (isSequence(item) || (item.kind === 'unknown' && !item.type)) visit(item);
      else gathering.add(item);
    }
  };
  visit(args.any(0));
  return gathering.result('tuple');
}

function elementTypeOf(list: Value): Type | undefined {
  const type = typeOf(list);
  return 'element' in type ? type.element : undefined;
}

/** Other items in the form of `list`, where a set gives a list. */
function like(args: Arguments, list: Value, items: readonly Value[]): Value {
  return list.kind === 'tuple' ? args.tuple(items) : args.list(items, elementTypeOf(list));
}

function slice(args: Arguments): Value {
  const list = args.any(0);
  const [start, end] = [args.integer(1), args.integer(2)];
  if (start < 0 || start > end) args.fail('is given indexes out of order');
  if (list.kind === 'unknown') {
    if (list.holds?.complete && start === 0 && end === list.holds.items.length)
      return args.pass(list, args.values.slice(1));
    args.reserve({ elements: end - start });
    return args.list(Array.from({ length: end - start }, () => spoiledBy(list, list.target)));
  }
  const items = args.items(list, 'list', 'tuple');
  return end > items.length ? args.fail('is given an index past the end') : like(args, list, items.slice(start, end));
}

function reverse(args: Arguments): Value {
  const list = args.any(0);
  return list.kind === 'unknown' ? args.pass(list) : like(args, list, args.items(list).toReversed());
}

function chunklist(args: Arguments): Value {
  const list = args.as(LIST, 0);
  const items = args.items(list);
  const size = args.integer(1) || items.length;
  if (size < 0) args.fail('is given a negative size');
  const chunks: Value[] = [];
  for (let at = 0; at < items.length; at += size) chunks.push(like(args, list, items.slice(at, at + size)));
  return args.list(chunks, typeOf(list));
}

function compact(args: Arguments): Value {
  const gathering = new Gathering(args);
  for (const item of gathering.itemsOf(args.as(STRINGS, 0))) {
    if (item.kind === 'unknown' && !isFilled(item)) gathering.omit(item);
    else if (item.kind === 'unknown' || (item.kind === 'string' && item.value !== '')) gathering.add(item);
  }
  return gathering.result('list', STRING);
}

function distinct(args: Arguments): Value {
  const list = args.as(LIST, 0);
  const gathering = new Gathering(args);
  const { items, certain } = withoutRepeats(gathering.itemsOf(list));
  if (!certain) gathering.omit(firstUnknownIn(list));
  for (const item of items) gathering.add(item);
  return gathering.result('list', elementTypeOf(list));
}

function sort(args: Arguments): Value {
  const list = args.as(STRINGS, 0);
  if (list.kind === 'unknown') return args.pass(list);
  const items = args.items(list);
  const missing = items.length > 1 ? items.find((item) => item.kind === 'unknown') : undefined;
  if (missing) return holding(items, true, missing, inherit(missing.origin, [args.marks]));
  const pieces = items.map((item) => args.piece(item));
  return args.list(
    pieces.sort((left, right) => compareText(args.string(left), args.string(right))),
    STRING,
  );
}

function matchkeys(args: Arguments): Value {
  const list = args.as(LIST, 0);
  const values = args.items(list);
  const lists = unified([args.whollyKnown(args.as(LIST, 1)), args.whollyKnown(args.as(LIST, 2))]);
  const [keys = [], wanted = []] = lists?.values.map((each) => args.items(each)) ?? args.fail('needs keys of one type');
  if (keys.length !== values.length) args.fail('needs as many keys as values');
  args.spend(keys.length * wanted.length + extentOf(list).elements);
  const matches = keys.map((key) => wanted.some((other) => equal(key, other)));
  return like(
    args,
    list,
    values.filter((_, at) => matches[at]),
  );
}

function range(args: Arguments): Value {
  const numbers = args.values.map((value) => args.number(value));
  const [start = 0, end = 0] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const step = numbers[2] ?? (compareNumbers(end, start) < 0 ? -1 : 1);
  const direction = compareNumbers(step, 0) < 0 ? -1 : 1;
  if (compareNumbers(end, start) * direction < 0) args.fail('steps away from its end');
  const items: Value[] = [];
  for (let next: Numeric = start; compareNumbers(end, next) * direction > 0; ) {
    if (items.push(args.numeric(next)) > LONGEST_RANGE)
      args.fail(`gives more than the limit of ${LONGEST_RANGE} numbers`);
    args.spend(typeof next === 'number' ? 1 : 10);
    next = calculate('+', next, step) ?? args.fail('has no answer here');
  }
  return sequence('list', items, marksOf(args.marks), NUMBER);
}
