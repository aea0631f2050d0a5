import type { Expression, ObjectItem, TemplatePart } from './ast.ts';

const NONE: readonly Expression[] = [];

/** The expressions directly within another, through templates and the items of objects, in the order of the text. */
export function partsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'template':
      return expression.parts.flatMap(inTemplatePart);
    case 'tuple':
      return expression.items;
    case 'object':
      return inObject(expression.items);
    case 'get':
      return [expression.target];
    case 'index':
      return [expression.target, expression.key];
    case 'splat':
      return [expression.source, expression.each];
    case 'call':
      return expression.args;
    case 'unary':
      return [expression.operand];
    case 'binary':
      return [expression.left, expression.right];
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'for':
      return [expression.collection, expression.key, expression.value, expression.condition].filter(
        (part) => part !== undefined,
      );
    default:
      return NONE;
  }
}

function inObject(items: readonly ObjectItem[]): Expression[] {
  const parts: Expression[] = [];
  for (const { key, value } of items) parts.push(key, value);
  return parts;
}

function inTemplatePart(part: TemplatePart): Expression[] {
  switch (part.kind) {
    case 'string':
      return [part];
    case 'interpolation':
      return [part.expression];
    case 'template-if':
      return [part.condition, ...[...part.whenTrue, ...part.whenFalse].flatMap(inTemplatePart)];
    case 'template-for':
      return [part.collection, ...part.body.flatMap(inTemplatePart)];
  }
}
