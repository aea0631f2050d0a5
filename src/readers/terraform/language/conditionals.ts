import type { Span } from '../../../core/source-file.ts';
import type { Conditional } from '../../../syntax/hcl/ast.ts';
import { memberOf } from './access.ts';
import { equal } from './compare.ts';
import { widen } from './convert.ts';
import type { Bindings, Evaluation } from './evaluation.ts';
import { stepsToWalk } from './limits.ts';
import { amended, computed, deeply, handOn, inherit, marksOf, takenFrom } from './marks.ts';
import { operandOf } from './operators.ts';
import { BOOL, isPrimitive, type Type, typeOf, unify } from './types.ts';
import {
  errorValue,
  extentOf,
  isMapping,
  isSequence,
  mapping,
  sequence,
  type UnknownValue,
  unknownValue,
  type Value,
} from './value.ts';

const LABEL = 'conditional';

export function evaluateConditional(evaluation: Evaluation, node: Conditional, bindings: Bindings | undefined): Value {
  const condition = operandOf(BOOL, evaluation, node.condition, bindings);
  if (condition.kind !== 'bool' && condition.kind !== 'unknown') return condition;
  const span = evaluation.span(node);
  const [first, second] =
    condition.kind === 'bool' && !condition.value ? [node.whenFalse, node.whenTrue] : [node.whenTrue, node.whenFalse];

  const taken = evaluation.value(first, bindings);
  if (condition.kind === 'bool' && !dependsOnOtherBranch(taken, evaluation))
    return handOn(taken, LABEL, span, condition);
  const { doubts } = evaluation;
  const other = evaluation.value(second, bindings);
  if (condition.kind === 'bool') evaluation.doubts = doubts;
  if (condition.kind === 'bool' && typeOf(other).kind === 'any') return handOn(taken, LABEL, span, condition);

  evaluation.scope.budget.spend(stepsToWalk({ elements: extentOf(taken).elements + extentOf(other).elements }));
  const type = unify([typeOf(taken), typeOf(other)]);
  if (!type) return errorValue('the two results of a conditional have no type in common', marksOf(condition));
  if (condition.kind === 'bool') return handOn(widen(taken, type), LABEL, span, condition);
  return either(widen(taken, type), widen(other, type), condition, span);
}

/** The branch not taken can change the type of a result. Outside `try`, working code has no clash to look for. */
function dependsOnOtherBranch(taken: Value, { guards }: Evaluation): boolean {
  if (taken.kind === 'error' || taken.kind === 'lazy') return false;
  return guards > 0 || (taken.kind !== 'string' && (taken.kind !== 'unknown' || taken.holds !== undefined));
}

/** What is known of a value that is one of these two. */
function either(left: Value, right: Value, condition: UnknownValue, span: Span): Value {
  const marks = computed(LABEL, span, [left, right]);
  if (isSequence(left) && isSequence(right) && left.kind !== 'set' && left.items.length === right.items.length) {
    const items = left.items.map((item, index) =>
      either(takenFrom(left, item), takenFrom(right, right.items[index] ?? item), condition, span),
    );
    return sequence(left.kind, items, marks, left.element);
  }
  if (isMapping(left) && isMapping(right) && left.entries.size === right.entries.size) {
    const entries = new Map<string, Value>();
    for (const key of left.entries.keys()) {
      const [ours, theirs] = [memberOf(left, key), memberOf(right, key)];
      if (ours && theirs) entries.set(key, either(ours, theirs, condition, span));
    }
    if (entries.size === left.entries.size) return mapping(left.kind, entries, marks, left.element);
  }
  const target = left.target === right.target ? left.target : undefined;
  if (left.kind !== 'error' && equal(left, right))
    return amended(left, inherit(marks.origin, deeply([left, right]), target));
  const notNull = [left, right].every((side) => (side.kind === 'unknown' ? side.notNull : side.kind !== 'null'));
  const type = primitiveOrNone(typeOf(left));
  return unknownValue(condition.reason, inherit(condition.origin, [condition, left, right], target), { notNull, type });
}

function primitiveOrNone(type: Type): Type | undefined {
  return isPrimitive(type) ? type : undefined;
}
