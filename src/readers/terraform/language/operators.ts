import type { Binary, BinaryOperator, Expression, Unary } from '../../../syntax/hcl/ast.ts';
import { opened } from './access.ts';
import { equal } from './compare.ts';
import { convert, firstUnknownIn } from './convert.ts';
import type { Bindings, Evaluation } from './evaluation.ts';
import { stepsToWalk } from './limits.ts';
import { amended, computed, deeply, marksOf, spoiledBy } from './marks.ts';
import { type ArithmeticOperator, calculate, compareNumbers, exactNumber } from './numbers.ts';
import { BOOL, NUMBER, type Type } from './types.ts';
import { boolValue, errorValue, extentOf, isWhollyKnown, type Value } from './value.ts';

const ORDERINGS: Partial<Record<BinaryOperator, (order: number) => boolean>> = {
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

/** A sum of decimals costs about this many evaluations of a plain expression. */
const STEPS_FOR_DECIMALS = 10;

/** An operand of that primitive type, an unknown or an error; never null. */
export function operandOf(type: Type, evaluation: Evaluation, node: Expression, bindings: Bindings | undefined): Value {
  const value = convert(evaluation.operand(node, bindings), type);
  return value.kind === 'null' ? errorValue(`null is used as a ${type.kind}`, marksOf(value)) : value;
}

/** The result of an operation that cannot be done: an error before an unknown. */
function spoiled(type: Type, left: Value, right = left): Value {
  if (left.kind === 'error') return left;
  if (right.kind === 'error') return right;
  return amended(spoiledBy(firstUnknownIn(isWhollyKnown(left) ? right : left)), { type, notNull: true });
}

export function evaluateUnary(evaluation: Evaluation, node: Unary, bindings: Bindings | undefined): Value {
  const type = node.operator === '!' ? BOOL : NUMBER;
  const operand = operandOf(type, evaluation, node.operand, bindings);
  const span = evaluation.span(node);
  const marks = computed(node.operator, span, [operand]);
  if (operand.kind === 'bool') return boolValue(!operand.value, marks);
  if (operand.kind !== 'number') return spoiled(type, operand);
  const negated = typeof operand.value === 'number' ? -operand.value : operand.value.negated();
  return exactNumber(negated, node.operand.kind === 'number' ? { origin: { role: 'literal', span } } : marks);
}

export function evaluateBinary(evaluation: Evaluation, node: Binary, bindings: Bindings | undefined): Value {
  const { operator } = node;
  if (operator === '&&' || operator === '||') return logic(evaluation, node, bindings);
  if (operator === '==' || operator === '!=') return equality(evaluation, node, bindings);

  const left = operandOf(NUMBER, evaluation, node.left, bindings);
  const right = operandOf(NUMBER, evaluation, node.right, bindings);
  const ordering = ORDERINGS[operator];
  if (left.kind !== 'number' || right.kind !== 'number') return spoiled(ordering ? BOOL : NUMBER, left, right);
  const marks = computed(operator, evaluation.span(node), [left, right]);
  if (ordering) return boolValue(ordering(compareNumbers(left.value, right.value)), marks);
  const result = calculate(operator as ArithmeticOperator, left.value, right.value);
  if (typeof result === 'object') evaluation.scope.budget.spend(STEPS_FOR_DECIMALS);
  return result === undefined ? errorValue(`\`${operator}\` has no answer here`, marks) : exactNumber(result, marks);
}

/** Either side can decide alone, and then the other may be unknown, or even fail. To `&&`, null is false. */
function logic(evaluation: Evaluation, node: Binary, bindings: Bindings | undefined): Value {
  const decisive = node.operator === '||';
  const sides: Value[] = [];
  const result = (value: boolean, inputs: readonly Value[]): Value =>
    boolValue(value, computed(node.operator, evaluation.span(node), inputs));
  for (const operand of [node.left, node.right]) {
    const side = convert(evaluation.operand(operand, bindings), BOOL);
    if (side.kind === 'bool' ? side.value === decisive : side.kind === 'null' && !decisive)
      return result(decisive, [side]);
    sides.push(side.kind === 'null' ? errorValue('null is used as a bool', marksOf(side)) : side);
  }
  const obstacle = sides.find((side) => side.kind === 'unknown') ?? sides.find((side) => side.kind === 'error');
  return obstacle ? spoiled(BOOL, obstacle) : result(!decisive, sides);
}

function equality(evaluation: Evaluation, node: Binary, bindings: Bindings | undefined): Value {
  let left = evaluation.value(node.left, bindings);
  let right = evaluation.value(node.right, bindings);
  if (left.kind === 'error' || right.kind === 'error') return spoiled(BOOL, left, right);
  const isNullTest = left.kind === 'null' || right.kind === 'null';
  if (!isNullTest && !(left.kind === 'lazy' && right.kind === 'lazy')) [left, right] = [opened(left), opened(right)];
  evaluation.scope.budget.spend(Math.min(stepsToWalk(extentOf(left)), stepsToWalk(extentOf(right))));
  const same = equal(left, right);
  if (same === undefined) return spoiled(BOOL, left, right);
  const marks = computed(node.operator, evaluation.span(node), isNullTest ? [left, right] : deeply([left, right]));
  return boolValue(same === (node.operator === '=='), marks);
}
