import type { Template, TemplatePart } from '../../../syntax/hcl/ast.ts';
import { unknownRest } from './access.ts';
import type { Bindings, Evaluation } from './evaluation.ts';
import { stepsToWalk } from './limits.ts';
import { roundsOf } from './loops.ts';
import { spoiledBy } from './marks.ts';
import { operandOf } from './operators.ts';
import { joined } from './strings.ts';
import { BOOL, STRING } from './types.ts';
import {
  composed,
  type ErrorValue,
  extentOf,
  type Marks,
  overLimit,
  type Piece,
  stringValue,
  type Value,
} from './value.ts';

/** A template's text so far, and the conditions and collections that shaped it. */
interface Output {
  readonly pieces: Piece[];
  readonly choosers: Marks[];
}

export function evaluateTemplate(evaluation: Evaluation, node: Template, bindings: Bindings | undefined): Value {
  const [only] = node.parts;
  if (only?.kind === 'interpolation' && node.parts.length === 1) return evaluation.value(only.expression, bindings);
  const output: Output = { pieces: [], choosers: [] };
  const error = write(evaluation, node.parts, bindings, output);
  if (error) return error;
  const text = joined(output.pieces, 'template', evaluation.span(node), output.choosers);
  const steps = stepsToWalk(extentOf(text)) + (('pieces' in text && text.pieces?.length) || 0);
  const { budget } = evaluation.scope;
  return budget.spend(steps) ? text : overLimit(budget.limit, text.origin);
}

function write(
  evaluation: Evaluation,
  parts: readonly TemplatePart[],
  bindings: Bindings | undefined,
  output: Output,
): ErrorValue | undefined {
  const { budget } = evaluation.scope;
  budget.spend(parts.length);
  budget.depth++;
  let error: ErrorValue | undefined;
  for (const part of parts) error ??= writePart(evaluation, part, bindings, output);
  budget.depth--;
  return error;
}

function writePart(
  evaluation: Evaluation,
  part: TemplatePart,
  bindings: Bindings | undefined,
  output: Output,
): ErrorValue | undefined {
  switch (part.kind) {
    case 'string':
      output.pieces.push(
        stringValue(composed(part.value), {
          origin: { role: 'literal', span: evaluation.span(part), embedded: true },
        }),
      );
      return undefined;
    case 'interpolation': {
      const text = operandOf(STRING, evaluation, part.expression, bindings);
      if (text.kind === 'error') return text;
      output.pieces.push(text as Piece);
      return undefined;
    }
    case 'template-if': {
      const condition = operandOf(BOOL, evaluation, part.condition, bindings);
      if (condition.kind === 'error') return condition;
      if (condition.kind === 'unknown') output.pieces.push(spoiledBy(condition));
      if (condition.kind !== 'bool') return undefined;
      output.choosers.push(condition);
      return write(evaluation, condition.value ? part.whenTrue : part.whenFalse, bindings, output);
    }
    case 'template-for': {
      const loop = roundsOf(evaluation, part, bindings);
      if ('kind' in loop) return loop;
      output.choosers.push(loop.collection);
      if (loop.disorder) output.pieces.push(unknownRest(loop.disorder, loop.collection));
      let error: ErrorValue | undefined;
      for (const round of loop.disorder ? [] : loop.rounds) {
        if (!evaluation.scope.budget.spend(1)) break;
        error ??= write(evaluation, part.body, round, output);
      }
      return error;
    }
  }
}
