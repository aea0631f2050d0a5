import type { SourceFile } from '../../../core/source-file.ts';
import type { Expression, ObjectConstructor } from '../../../syntax/hcl/ast.ts';
import { remember } from '../../../util/maps.ts';
import { itemsOf } from '../language/access.ts';
import { evaluate } from '../language/evaluate.ts';
import { handOn, marksOf } from '../language/marks.ts';
import type { Scope } from '../language/scope.ts';
import { composed, holding, sequence, unknownValue, type Value } from '../language/value.ts';
import { type Argument, nameSpan } from '../modules/definition.ts';
import { splicePoints } from '../modules/legacy.ts';

/** A scope that has yet to be told which file an expression is in. */
export type EvaluationScope = Omit<Scope, 'source'>;

export function scopeOf({ budget, lookup, functions, files }: EvaluationScope, source: SourceFile): Scope {
  return { source, budget, lookup, functions, files };
}

export function withName(outer: EvaluationScope, name: string, value: Value): EvaluationScope {
  const { budget, functions, files } = outer;
  return { budget, lookup: (sought, span) => (sought === name ? value : outer.lookup(sought, span)), functions, files };
}

/** Evaluates an argument, and adds it to the value's origin, so that a finding can be traced through that line. */
export function evaluateSetting(setting: Argument, around: EvaluationScope, label = setting.attribute.name): Value {
  const { source, attribute } = setting;
  around.files?.onArgument?.(source, attribute.name, attribute);
  const value = evaluate(attribute.value, scopeOf(around, source));
  if (value.kind === 'error' && value.problem) around.files?.report(value.problem);
  const points = splicePoints(attribute.value, source);
  return handOn(settled(points ? spliced(value, points) : value, label), label, nameSpan(setting));
}

/** Undefined where a key has to be evaluated, and so could be any. */
const writtenMaps = new WeakMap<ObjectConstructor, ReadonlyMap<string, Expression> | undefined>();

/** An item of an argument that is written as a map. */
export function writtenItem({ attribute: { value } }: Argument, key: string): Expression | undefined {
  return value.kind === 'object' ? remember(writtenMaps, value, () => itemsByKey(value))?.get(key) : undefined;
}

function itemsByKey({ items }: ObjectConstructor): Map<string, Expression> | undefined {
  const byKey = new Map<string, Expression>();
  for (const { key, value } of items) {
    if (key.kind !== 'string') return undefined;
    byKey.set(composed(key.value), value);
  }
  return byKey;
}

/** As if the whole argument had been evaluated, and the item taken out of it. */
export function evaluateItem(setting: Argument, item: Expression, around: EvaluationScope, label: string): Value {
  const { source, attribute } = setting;
  around.files?.onArgument?.(source, attribute.name, item);
  return handOn(evaluate(item, scopeOf(around, source)), label, nameSpan(setting));
}

/** An error becomes unknown, since `try` catches only those of its own expression. */
export function settled(value: Value, label: string): Value {
  if (value.kind !== 'error') return value;
  return unknownValue(`\`${label}\` cannot be evaluated: ${value.reason}`, marksOf(value));
}

function spliced(list: Value, points: readonly boolean[]): Value {
  if (list.kind !== 'tuple') return list;
  const parts = list.items.map((item, index) => {
    const members = points[index] ? itemsOf(item) : undefined;
    return members && (item.kind !== 'unknown' || item.holds) ? members : { items: [item] };
  });
  const items = parts.flatMap((part) => part.items);
  const rest = parts.find((part) => part.rest)?.rest;
  return rest ? holding(items, false, rest, marksOf(list)) : sequence('tuple', items, marksOf(list));
}
