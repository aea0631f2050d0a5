import type { Unknown } from '../../../core/fact.ts';
import type { Offsets } from '../../../core/source-file.ts';
import { type Span, textOf } from '../../../core/source-file.ts';
import type { Expression, GetAttribute, Index, ObjectConstructor, Variable } from '../../../syntax/hcl/ast.ts';
import { assumeNotOverridden, attributeOf, indexOf, objectOf, primitiveText } from './access.ts';
import { evaluateCall } from './calls.ts';
import { evaluateConditional } from './conditionals.ts';
import type { Bindings, Evaluation } from './evaluation.ts';
import { LIMITS } from './limits.ts';
import { evaluateFor, evaluateSplat, SPLAT_ITEM } from './loops.ts';
import { gathered, handOn, inherit, marksOf } from './marks.ts';
import { parseNumber } from './numbers.ts';
import { evaluateBinary, evaluateUnary } from './operators.ts';
import type { Scope } from './scope.ts';
import { evaluateTemplate } from './templates.ts';
import { describe } from './types.ts';
import {
  asUnknown,
  boolValue,
  composed,
  errorValue,
  type Marks,
  nullValue,
  overLimit,
  sequence,
  stringValue,
  unknownValue,
  type Value,
} from './value.ts';

const LONGEST_LABEL = 100;

/** Bad input gives an error value, and what cannot be worked out an unknown one. Nothing is thrown. */
export function evaluate(expression: Expression, scope: Scope): Value {
  return new Evaluator(scope).value(expression, undefined);
}

class Evaluator implements Evaluation {
  readonly scope: Scope;
  readonly evaluate = evaluate;
  guards = 0;
  doubts = 0;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  span({ start, end }: Offsets): Span {
    return { source: this.scope.source, start, end };
  }

  value(expression: Expression, bindings: Bindings | undefined): Value {
    return this.#withinLimits(expression, bindings, true);
  }

  operand(expression: Expression, bindings: Bindings | undefined): Value {
    const value = this.value(expression, bindings);
    if (value.kind === 'unknown') this.doubts++;
    return value;
  }

  #withinLimits(expression: Expression, bindings: Bindings | undefined, isWhole: boolean): Value {
    const { budget } = this.scope;
    const limit = !budget.spend(1)
      ? budget.limit
      : budget.depth >= LIMITS.evaluationDepth
        ? 'evaluationDepth'
        : undefined;
    if (limit) {
      this.doubts++;
      budget.notePassed(limit, this.span(expression));
      return overLimit(limit, { role: 'computed', label: 'expression', span: this.span(expression), inputs: [] });
    }
    budget.depth++;
    const value = this.#node(expression, bindings);
    budget.depth--;
    if (value.kind === 'unknown' && value.limit) budget.notePassed(value.limit, this.span(expression));
    // A whole reference is one step; an index is one already, with its key.
    const isReference = expression.kind === 'get' || expression.kind === 'variable';
    return isWhole && isReference ? handOn(value, this.#label(expression), this.span(expression)) : value;
  }

  #node(node: Expression, bindings: Bindings | undefined): Value {
    switch (node.kind) {
      case 'null':
        return nullValue(this.#literal(node));
      case 'bool':
        return boolValue(node.value, this.#literal(node));
      case 'number':
        return parseNumber(node.text, this.#literal(node)) ?? errorValue('a number is malformed', this.#literal(node));
      case 'string':
        return stringValue(composed(node.value), this.#literal(node));
      case 'tuple': {
        const items = node.items.map((item) => this.value(item, bindings));
        return sequence('tuple', items, gathered('list', this.span(node), items));
      }
      case 'object':
        return this.#object(node, bindings);
      case 'variable':
        return this.#variable(node, bindings);
      case 'splat-item':
        return this.#variable({ ...node, kind: 'variable', name: SPLAT_ITEM }, bindings);
      case 'get':
        return this.#attribute(node, bindings);
      case 'index':
        return this.#index(node, bindings);
      case 'template':
        return evaluateTemplate(this, node, bindings);
      case 'splat':
        return evaluateSplat(this, node, bindings);
      case 'for':
        return evaluateFor(this, node, bindings);
      case 'call':
        return evaluateCall(this, node, bindings);
      case 'unary':
        return evaluateUnary(this, node, bindings);
      case 'binary':
        return evaluateBinary(this, node, bindings);
      case 'conditional':
        return evaluateConditional(this, node, bindings);
    }
  }

  #literal(range: Offsets): Marks {
    return { origin: { role: 'literal', span: this.span(range) } };
  }

  /** A reference as it is written. One into a longer expression is named by its last part. */
  #label(node: Variable | GetAttribute | Index): string {
    let root: Expression = node;
    while (root.kind === 'get' || root.kind === 'index') root = root.target;
    const text = root.kind === 'variable' && node.end - node.start <= LONGEST_LABEL && textOf(this.span(node));
    if (text && !text.includes('\n')) return text;
    return node.kind === 'index' ? 'index' : node.name;
  }

  #variable(node: Variable, bindings: Bindings | undefined): Value {
    for (let binding = bindings; binding; binding = binding.outer) {
      if (binding.name === node.name) return binding.value;
    }
    const span = this.span(node);
    const found = this.scope.lookup(node.name, span);
    if (found) return found;
    return unknownValue(`\`${node.name}\` is not declared`, {
      origin: { role: 'computed', label: node.name, span, inputs: [] },
    });
  }

  #attribute(node: GetAttribute, bindings: Bindings | undefined): Value {
    const item = this.#itemOfLocal(node.target, node.name, bindings);
    if (item) return item;
    const target = this.#withinLimits(node.target, bindings, false);
    return this.#doubting(target, attributeOf(target, node.name));
  }

  #index(node: Index, bindings: Bindings | undefined): Value {
    const key = this.operand(node.key, bindings);
    let member = key.kind === 'string' ? this.#itemOfLocal(node.target, key.value, bindings) : undefined;
    if (!member) {
      const target = this.#withinLimits(node.target, bindings, false);
      member = this.#doubting(target, indexOf(target, key));
    }
    return handOn(member, this.#label(node), this.span(node), key);
  }

  /** A map in a local often holds the settings of every environment, and each environment needs only its own. */
  #itemOfLocal(map: Expression, key: string, bindings: Bindings | undefined): Value | undefined {
    if (map.kind !== 'get' || map.target.kind !== 'variable' || map.target.name !== 'local') return undefined;
    const locals = this.#variable(map.target, bindings);
    return locals.kind === 'lazy' ? locals.itemOf?.(map.name, key) : undefined;
  }

  /** An unknown member of something whose keys are not all known may turn out not to be there. */
  #doubting(target: Value, member: Value): Value {
    const isOpen = target.kind === 'unknown' || (target.kind === 'lazy' && target.rest);
    if (isOpen && member.kind === 'unknown' && !member.identifies) this.doubts++;
    return member;
  }

  #object(node: ObjectConstructor, bindings: Bindings | undefined): Value {
    const entries = new Map<string, Value>();
    const keys: Value[] = [];
    let rest: Unknown | undefined;
    for (const item of node.items) {
      const key = this.operand(item.key, bindings);
      const value = this.value(item.value, bindings);
      if (key.kind === 'error') return key;
      if (value.kind === 'error') return value;
      keys.push(key);
      if (key.kind === 'unknown') {
        this.scope.budget.spend(entries.size);
        assumeNotOverridden(entries, key);
        rest = asUnknown(key);
        continue;
      }
      const name = primitiveText(key);
      if (name === undefined) return errorValue(`a key is ${describe(key)}`, marksOf(key));
      entries.set(name, value);
    }
    const { origin } = gathered('object', this.span(node), [...entries.values()]);
    return objectOf(entries, rest, inherit(origin, keys));
  }
}
