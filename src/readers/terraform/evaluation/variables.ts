import type { Fact } from '../../../core/fact.ts';
import { beginningOf, reroot } from '../../../core/origin.ts';
import { SourceFile } from '../../../core/source-file.ts';
import { parseExpression } from '../../../syntax/hcl/parse.ts';
import { readConstraint } from '../language/constraint.ts';
import { convert } from '../language/convert.ts';
import { evaluate } from '../language/evaluate.ts';
import { amended, assume, computed } from '../language/marks.ts';
import { ANY, type Type } from '../language/types.ts';
import { stringValue, unknownValue, type Value } from '../language/value.ts';
import { type Definition, literalOf, settingOf } from '../modules/definition.ts';
import { type EvaluationScope, evaluateSetting, scopeOf, settled } from './setting.ts';

/** What a module is given for a variable. `type` is undefined where none is declared; `weaker` is what would apply otherwise. */
export type ModuleInputs = (name: string, type: Type | undefined, weaker: () => Value | undefined) => Value | undefined;

/** `assumption` is what the default rests on. */
export function variableValue(
  variable: Definition,
  inputs: ModuleInputs,
  around: EvaluationScope,
  assumption?: string,
): Value {
  const [name = ''] = variable.labels;
  const label = `var.${name}`;
  const constraint = settingOf(variable, 'type');
  const type = constraint && readConstraint(constraint.attribute.value, scopeOf(around, constraint.source));
  const fallback = settingOf(variable, 'default');
  const byDefault = (): Value | undefined => {
    const written = fallback && evaluateSetting(fallback, around, label);
    return written && assumption ? assume(written, assumption) : written;
  };

  let value = inputs(name, type, byDefault) ?? byDefault();
  if (value?.kind === 'null' && literalOf(variable, 'nullable') === 'false') value = byDefault();
  value ??= unknownValue(`\`${label}\` has no value; pass a plan or a var file`, computed(label, variable.header, []));
  if (literalOf(variable, 'sensitive') === 'true') value = amended(value, { sensitive: true });
  return settled(convert(value, type ?? ANY), label);
}

/** The text of a `TF_VAR_` line: a string as it stands, unless the variable's type asks for an expression. */
export function valueOfText(text: Fact<string>, type: Type | undefined, name: string, around: EvaluationScope): Value {
  const origin = text.origin ?? computed(name, undefined, []).origin;
  if (!text.known) return unknownValue(text.reason, { origin });
  const marks = { origin, sensitive: text.sensitive, assumptions: text.assumptions };
  if (!type || ['string', 'number', 'bool'].includes(type.kind)) return stringValue(text.value, marks);

  // Padded to where it stands in its file, the text gives each element its own place there.
  const literal = beginningOf(origin);
  const span = literal.role === 'literal' ? literal.span : undefined;
  const offset = span ? span.source.text.slice(span.start, span.end).indexOf(text.value) : -1;
  const padded = span && offset >= 0 ? ' '.repeat(span.start + offset) + text.value : text.value;
  const parsed = parseExpression(padded);
  if (!parsed.ok) return unknownValue(`\`${name}\` does not hold a valid expression`, marks);
  const source = span && offset >= 0 ? span.source : new SourceFile(name, padded, 'external');
  const value = evaluate(parsed.tree, scopeOf(around, source));
  return locked({ ...value, ...marks, origin: reroot(origin, value.origin) }, offset >= 0 ? undefined : literal);
}

/** A part of such a text is inside the shell's quotes, where no fix may rewrite it. */
function locked(value: Value, whole: Value['origin'] | undefined): Value {
  const beginning = whole ?? beginningOf(value.origin);
  const origin = reroot(value.origin, beginning.role === 'literal' ? { ...beginning, locked: true } : beginning);
  if ('items' in value) return { ...value, origin, items: value.items.map((item) => locked(item, whole)) };
  if (!('entries' in value)) return { ...value, origin };
  return { ...value, origin, entries: new Map([...value.entries].map(([key, item]) => [key, locked(item, whole)])) };
}
