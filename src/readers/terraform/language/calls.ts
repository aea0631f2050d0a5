import type { Call } from '../../../syntax/hcl/ast.ts';
import { itemsOf } from './access.ts';
import { firstUnknownIn } from './convert.ts';
import type { Bindings, Evaluation } from './evaluation.ts';
import { invoke } from './functions/builtin.ts';
import { builtinFunctions } from './functions/index.ts';
import { amended, assume, computed, handOn, marksOf, spoiledBy } from './marks.ts';
import type { CallContext, LanguageFunction } from './scope.ts';
import { BOOL, describe } from './types.ts';
import { boolValue, errorValue, isWhollyKnown, unknownValue, type Value } from './value.ts';

export function evaluateCall(evaluation: Evaluation, node: Call, bindings: Bindings | undefined): Value {
  const { scope, evaluate } = evaluation;
  const name = node.name.replace(/^core::/, '');
  const call: CallContext = { name, span: evaluation.span(node), scope, guarded: evaluation.guards > 0, evaluate };
  if (!node.expandsLast && name === 'try') return firstThatWorks(evaluation, node, bindings);
  if (!node.expandsLast && name === 'can') return works(evaluation, node, bindings);

  const extra = scope.functions?.(name);
  const builtin = extra ? undefined : builtinFunctions().get(name);
  const run: LanguageFunction | undefined = builtin ? (args) => invoke(builtin, args, call) : extra;
  if (!run) {
    evaluation.doubts++;
    return unknownValue(`\`${name}()\` is not evaluated; pass a plan`, computed(`${name}()`, call.span, []));
  }
  const args = argumentsOf(evaluation, node, bindings);
  if (!Array.isArray(args)) return args;
  const result = run(args, call);
  const mightFail = builtin?.shallow ? args.some(isOpen) : !args.every(isWhollyKnown);
  if (mightFail || (result.kind === 'unknown' && !builtin?.shallow)) evaluation.doubts++;
  return result;
}

function isOpen(value: Value): boolean {
  return value.kind === 'unknown' ? !value.holds?.complete : value.kind === 'lazy' && value.rest !== undefined;
}

/** Or the result of the call, where the arguments already decide it. */
function argumentsOf(evaluation: Evaluation, node: Call, bindings: Bindings | undefined): Value[] | Value {
  const args = node.args.map((argument) => evaluation.value(argument, bindings));
  const error = args.find((argument) => argument.kind === 'error');
  const last = node.expandsLast ? args.pop() : undefined;
  if (error || !last) return error ?? args;
  if (last.kind === 'unknown') {
    evaluation.doubts++;
    return spoiledBy(last);
  }
  const expanded = itemsOf(last)?.items;
  if (!expanded) return errorValue(`${describe(last)} cannot be expanded into arguments`, marksOf(last));
  evaluation.scope.budget.spend(expanded.length);
  return args.concat(expanded);
}

/** The value of an argument of `try` or `can`, and whether it might still fail once everything is known. */
function attempt(
  evaluation: Evaluation,
  node: Call,
  index: number,
  bindings: Bindings | undefined,
): { value?: Value; mightFail: boolean } {
  const { doubts } = evaluation;
  const argument = node.args[index];
  evaluation.guards++;
  const value = argument && evaluation.value(argument, bindings);
  evaluation.guards--;
  const mightFail = evaluation.doubts > doubts;
  evaluation.doubts = doubts;
  return { value, mightFail };
}

function firstThatWorks(evaluation: Evaluation, node: Call, bindings: Bindings | undefined): Value {
  const span = evaluation.span(node);
  const failures: Value[] = [];
  for (let index = 0; ; index++) {
    const { value, mightFail } = attempt(evaluation, node, index, bindings);
    if (!value) return failures.at(-1) ?? errorValue('`try()` needs an argument', computed('try()', span, []));
    if (value.kind === 'error') {
      failures.push(value);
      continue;
    }
    const result =
      failures.length > 0
        ? handOn(value, 'try()', span, computed('try()', span, failures))
        : handOn(value, 'try()', span);
    if (!mightFail) return result;
    evaluation.doubts++;
    // The fallback may yet be taken, so all that is known of the value rests on its not failing.
    const assumption = `the \`try()\` at ${span.source.path}:${span.source.lineAt(span.start)} does not fall back`;
    return assume(result.kind === 'unknown' ? amended(result, { type: undefined }) : result, assumption);
  }
}

function works(evaluation: Evaluation, node: Call, bindings: Bindings | undefined): Value {
  const span = evaluation.span(node);
  const { value, mightFail } = attempt(evaluation, node, 0, bindings);
  if (!value || node.args.length > 1) return errorValue('`can()` takes one argument', computed('can()', span, []));
  const marks = computed('can()', span, [value]);
  if (value.kind === 'error') return boolValue(false, marks);
  if (!mightFail && (value.kind !== 'unknown' || value.identifies)) return boolValue(true, marks);
  const cause = isWhollyKnown(value)
    ? unknownValue('`can()` depends on an unknown value', marks)
    : firstUnknownIn(value);
  return amended(spoiledBy(cause), { type: BOOL, notNull: true });
}
