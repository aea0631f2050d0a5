import { givenVariable } from '../../../core/origin.ts';
import type { ExternalValues } from '../evaluation/context.ts';
import { itemsOf, memberOf, primitiveText } from '../language/access.ts';
import { LIMITS } from '../language/limits.ts';
import { computed } from '../language/marks.ts';
import { exactNumber } from '../language/numbers.ts';
import {
  boolValue,
  isMapping,
  isSequence,
  type Marks,
  mapping,
  nullValue,
  overLimit,
  sequence,
  stringValue,
  type Value,
} from '../language/value.ts';
import { isList, isScalar, type Marked, partAt } from './json.ts';
import type { Plan } from './plan.ts';

/** A plan's variables and data sources for the evaluator, so that origins run through locals and functions. */
export function suppliedBy(plan: Plan): ExternalValues {
  return {
    inputs(name, _, weaker) {
      const value = plan.variable(name);
      return value === undefined ? undefined : valueFrom({ value }, { origin: givenVariable(name) }, weaker());
    },
    attribute({ address }, name, marks) {
      const read = plan.instanceAt(address)?.after;
      const part = read && partAt(read, name);
      // Only a data source that is read at apply has unknown parts.
      return part?.value === undefined || read?.unknown ? undefined : valueFrom(part, marks);
    },
  };
}

/** Each part that equals the same part of `written` keeps that one's origin. */
export function valueFrom(json: Marked, given: Marks, written?: Value, depth = 0): Value {
  const { value } = json;
  const marks = json.sensitive === true ? { ...given, sensitive: true } : given;
  if (value === null || value === undefined) return nullValue(marks);
  if (isScalar(value)) {
    if (written && primitiveText(written) === String(value)) return { ...written, assumptions: undefined };
    if (typeof value === 'string') return stringValue(value, marks);
    return typeof value === 'number' ? exactNumber(value, marks) : boolValue(value, marks);
  }
  if (depth > LIMITS.valueDepth) return overLimit('valueDepth', marks.origin);
  const part = (step: string | number, twin: Value | undefined): Value =>
    valueFrom(partAt(json, step), marks, twin, depth + 1);
  // The members' origins already lead through the written collection, so the whole must not add those steps again.
  const whole = written ? { ...marks, origin: computed('the plan', written.origin.span, []).origin } : marks;
  if (isList(value)) {
    const planToConfig = written && isSequence(written) ? itemsOf(written)?.items : undefined;
    return sequence(
      'tuple',
      value.map((_, index) => part(index, planToConfig?.[index])),
      whole,
    );
  }
  const configurationOf = (key: string): Value | undefined =>
    written && isMapping(written) ? memberOf(written, key) : undefined;
  return mapping('object', new Map(Object.keys(value).map((key) => [key, part(key, configurationOf(key))])), whole);
}
