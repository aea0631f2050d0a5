import type { Members } from '../../../core/data.ts';
import type { Unknown } from '../../../core/fact.ts';
import type { For, Splat, TemplateFor } from '../../../syntax/hcl/ast.ts';
import { entriesOf, itemsOf, objectOf, unknownRest } from './access.ts';
import type { Bindings, Evaluation } from './evaluation.ts';
import { computed, gathered, handOn, inherit, marksOf, spoiledBy, takenFrom } from './marks.ts';
import { operandOf } from './operators.ts';
import { BOOL, describe, STRING } from './types.ts';
import {
  asUnknown,
  type ErrorValue,
  errorValue,
  holding,
  isSequence,
  type Marks,
  numberValue,
  overLimit,
  sequence,
  stringValue,
  type Value,
} from './value.ts';

/** No name that can be written. */
export const SPLAT_ITEM = '*';

/** The rounds of a loop that are known to happen. */
interface Rounds {
  readonly collection: Value;
  readonly rounds: readonly Bindings[];
  /** Set where there may be others. */
  readonly rest?: Unknown;
  /** Set where their order is unknown, as it is wherever there may be others. */
  readonly disorder?: Unknown;
}

export function roundsOf(
  evaluation: Evaluation,
  node: For | TemplateFor,
  outer: Bindings | undefined,
): Rounds | ErrorValue {
  const collection = evaluation.operand(node.collection, outer);
  if (collection.kind === 'error') return collection;
  const items = itemsOf(collection);
  const entries = items ? undefined : entriesOf(collection);
  const byId = collection.kind === 'lazy' ? collection.pairs : undefined;
  const members: Members<unknown> | undefined = byId ? { items: byId } : (items ?? entries);
  if (!members) return errorValue(`\`for\` cannot go through ${describe(collection)}`, marksOf(collection));
  if (!evaluation.scope.budget.spend(members.items.length)) {
    const rest = asUnknown(overLimit(evaluation.scope.budget.limit, collection.origin));
    return { collection, rounds: [], rest, disorder: rest };
  }

  const keyMarks = computed('key', evaluation.span(node.collection), [collection]);
  const bind = (key: Value, value: Value): Bindings => ({
    name: node.valueName,
    value,
    outer: node.keyName === undefined ? outer : { name: node.keyName, value: key, outer },
  });
  const keyOf = (item: Value, index: number): Value => {
    if (collection.kind === 'unknown') return spoiledBy(collection);
    return collection.kind === 'set' ? item : numberValue(index, keyMarks);
  };
  const rounds =
    byId?.map(([key, value]) => bind(takenFrom(collection, key), takenFrom(collection, value))) ??
    items?.items.map((item, index) => bind(keyOf(item, index), item)) ??
    entries?.items.map(([key, value]) => bind(stringValue(key, keyMarks), value)) ??
    [];
  const disorder = collection.kind === 'unknown' ? asUnknown(collection) : entries?.rest;
  if (members.rest) evaluation.doubts++;
  return { collection, rounds, rest: members.rest, disorder };
}

export function evaluateFor(evaluation: Evaluation, node: For, outer: Bindings | undefined): Value {
  const loop = roundsOf(evaluation, node, outer);
  if ('kind' in loop) return loop;
  const span = evaluation.span(node);
  const shapers: Marks[] = [loop.collection];
  const groups = new Map<string, Value[]>();
  const items: Value[] = [];
  let { rest } = loop;

  for (const bindings of loop.rounds) {
    const condition = node.condition && operandOf(BOOL, evaluation, node.condition, bindings);
    if (condition?.kind === 'error') return condition;
    if (condition) shapers.push(condition);
    if (condition?.kind === 'unknown') rest ??= asUnknown(condition);
    if (condition && (condition.kind !== 'bool' || !condition.value)) continue;

    const key = node.key && operandOf(STRING, evaluation, node.key, bindings);
    if (key?.kind === 'error') return key;
    const value = evaluation.value(node.value, bindings);
    if (value.kind === 'error') return value;
    const item = condition ? handOn(value, 'for', undefined, condition) : value;
    items.push(item);
    if (key) shapers.push(key);
    if (key?.kind === 'unknown') rest ??= asUnknown(key);
    if (key?.kind !== 'string') continue;
    const group = groups.get(key.value);
    if (group && !node.grouped) return errorValue('`for` gives the same key twice', marksOf(key));
    if (group) group.push(item);
    else groups.set(key.value, [item]);
  }

  const marks = inherit(gathered('for', span, [loop.collection, ...items]).origin, shapers);
  const disorder = rest ?? loop.disorder;
  const listOf = (values: readonly Value[]): Value =>
    disorder
      ? holding(values, !rest, disorder, marksOf(unknownRest(disorder, marks)))
      : sequence('tuple', values, marks);
  if (!node.key) return listOf(items);
  const entries = new Map([...groups].map(([key, values]) => [key, (!node.grouped && values[0]) || listOf(values)]));
  return objectOf(entries, rest, marks);
}

export function evaluateSplat(evaluation: Evaluation, node: Splat, outer: Bindings | undefined): Value {
  const source = evaluation.operand(node.source, outer);
  if (source.kind === 'error') return source;
  if (source.kind === 'null' && source.type && ['list', 'set', 'tuple'].includes(source.type.kind)) {
    return errorValue('a splat is applied to a list that is null', marksOf(source));
  }
  const isLone = source.kind === 'unknown' && source.identifies;
  if (source.kind === 'unknown' && !source.holds && !isLone) return spoiledBy(source, source.target);
  const members = (!isLone && itemsOf(source)) || { items: source.kind === 'null' ? [] : [source] };
  const results = members.items.map((value) => evaluation.value(node.each, { name: SPLAT_ITEM, value, outer }));
  if (source.kind === 'unknown' && !isLone) return holding(results, !members.rest, source, marksOf(source));
  const marks = inherit(gathered('splat', evaluation.span(node), [source, ...results]).origin, [source]);
  return sequence(isSequence(source) && source.kind !== 'tuple' ? 'list' : 'tuple', results, marks);
}
