import { type Origin, type OriginStep, reroot } from '../../../core/origin.ts';
import type { Span } from '../../../core/source-file.ts';
import type { Resource } from '../root-instance.ts';
import {
  type ErrorValue,
  errorValue,
  extentOf,
  type Marks,
  MOST_ASSUMPTIONS,
  stringValue,
  type UnknownValue,
  unknownValue,
  type Value,
} from './value.ts';

/** More inputs than this tell a reader nothing, and would make origins as large as the values. */
export const MOST_INPUTS = 64;
/** Taking a member out adds its collection's steps to its own, which could double them each time. */
const MOST_STEPS = 48;

/** The one combinator: a new origin, with the sensitivity and assumptions of all that the value depends on. */
export function inherit(origin: Origin, inputs: readonly Marks[], target?: Resource): Marks {
  let sensitive: true | undefined;
  let assumptions: readonly string[] | undefined;
  for (const input of inputs) {
    if (input.sensitive) sensitive = true;
    if (!input.assumptions || input.assumptions === assumptions) continue;
    assumptions = assumptions
      ? [...new Set([...assumptions, ...input.assumptions])].slice(0, MOST_ASSUMPTIONS)
      : input.assumptions;
  }
  return { origin, sensitive, assumptions, target };
}

/** The marks alone, to put on another view of the same value. */
export function marksOf({ origin, sensitive, assumptions, target }: Marks): Marks {
  return { origin, sensitive, assumptions, target };
}

/** The marks of a new value that is worked out from others. */
export function computed(label: string, span: Span | undefined, inputs: readonly Marks[]): Marks {
  return inherit(computedFrom(label, span, inputs), inputs);
}

function computedFrom(label: string, span: Span | undefined, inputs: readonly Marks[]): Origin {
  const kept = inputs.length > MOST_INPUTS ? inputs.slice(0, MOST_INPUTS) : inputs;
  return { role: 'computed', label, span, inputs: kept.map((input) => input.origin) };
}

/** The marks of a new collection. Its members keep their own, so one secret does not hide its siblings. */
export function gathered(label: string, span: Span | undefined, members: readonly Marks[]): Marks {
  return inherit(computedFrom(label, span, members), []);
}

/** The same value, one step further on: through a variable, a local, an argument, or a choice. */
export function handOn<V extends Value>(value: V, label: string, span?: Span, ...choosers: readonly Marks[]): V {
  const { origin: from, sensitive, assumptions, target } = value;
  const chosenBy = choosers.length > 1 ? computed(label, span, choosers).origin : choosers[0]?.origin;
  const origin: OriginStep = { role: 'step', label, span, from, chosenBy };
  return marked(
    value,
    chosenBy ? inherit(origin, [value, ...choosers], target) : { origin, sensitive, assumptions, target },
  );
}

/** A member as it is once taken out: it has come the way that its collection came. */
export function takenFrom<V extends Value>(collection: Marks, member: V): V {
  const { origin, sensitive, assumptions, target } = collection;
  if (origin.role !== 'step' && !sensitive && !assumptions && !target) return member;
  return marked(
    member,
    inherit(reroot(shortened(origin), member.origin), [member, collection], member.target ?? target),
  );
}

export function assume<V extends Value>(value: V, assumption: string): V {
  const { origin, target } = value;
  return marked(value, inherit(origin, [value, { origin, assumptions: [assumption] }], target));
}

/** Every reference copies a value, and that is several times faster without a spread. */
function marked<V extends Value>(value: V, marks: Marks): V;
function marked(value: Value, marks: Marks): Value {
  const { origin, sensitive, assumptions, target } = marks;
  switch (value.kind) {
    case 'tuple':
    case 'list':
    case 'set': {
      const { kind, items, element, extent } = value;
      return { kind, items, element, extent, origin, sensitive, assumptions, target };
    }
    case 'object':
    case 'map': {
      const { kind, entries, element, extent } = value;
      return { kind, entries, element, extent, origin, sensitive, assumptions, target };
    }
    case 'lazy': {
      const { kind, get, keys, rest, pairs } = value;
      return { kind, get, keys, rest, pairs, itemOf: undefined, origin, sensitive, assumptions, target };
    }
    case 'string':
      return stringValue(value.value, marks, value);
    case 'number':
    case 'bool':
      return { kind: value.kind, value: value.value, origin, sensitive, assumptions, target } as Value;
    case 'null':
      return { kind: value.kind, type: value.type, origin, sensitive, assumptions, target };
    case 'unknown':
      return unknownValue(value.reason, marks, value);
    case 'error':
      return errorValue(value.reason, marks, value.problem);
  }
}

/** A copy with some fields changed. It keeps the shape of its kind, which a spread would not. */
export function amended<V extends Value>(value: V, changes: Partial<V>): V {
  return Object.assign(marked(value, value), changes);
}

/** What a result inherits when it depends on all that these values hold, and not only on their shape. */
export function deeply(values: readonly Value[]): Marks[] {
  return values.map((value) => inherit(value.origin, [value, ...extentOf(value).marked]));
}

/** What is worked out from an unknown is unknown for the same reason, and nothing else that was known of it holds. */
export function spoiledBy<V extends UnknownValue | ErrorValue>(cause: V, target?: Resource): V;
export function spoiledBy(cause: UnknownValue | ErrorValue, target?: Resource): Value {
  const { origin, sensitive, assumptions } = cause;
  const marks = { origin, sensitive, assumptions, target };
  return cause.kind === 'error' ? errorValue(cause.reason, marks, cause.problem) : unknownValue(cause.reason, marks);
}

/** The last steps of a long way. */
function shortened(way: Origin): Origin {
  let rest = way;
  for (let count = 0; rest.role === 'step' && count < MOST_STEPS; count++) rest = rest.from;
  return rest.role === 'step' ? lastSteps(way, MOST_STEPS) : way;
}

function lastSteps(way: Origin, count: number): Origin {
  if (count === 0 || way.role !== 'step') return { role: 'computed', label: '…', inputs: [] };
  const { label, span, chosenBy } = way;
  return { role: 'step', label, span, from: lastSteps(way.from, count - 1), chosenBy };
}
