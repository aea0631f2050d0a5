import { type Origin, type OriginStep, reroot } from '../../../core/origin.ts';
import type { Span } from '../../../core/source-file.ts';
import { type ErrorValue, extentOf, type Marks, MOST_ASSUMPTIONS, type UnknownValue, type Value } from './value.ts';

/** More inputs than this tell a reader nothing, and would make origins as large as the values. */
const MOST_INPUTS = 64;
/** Taking a member out adds its collection's steps to its own, which could double them each time. */
const MOST_STEPS = 48;

/** The one combinator: a new origin, with the sensitivity and assumptions of all that the value depends on. */
export function inherit(origin: Origin, inputs: Iterable<Marks>): Marks {
  let sensitive: true | undefined;
  let assumptions: readonly string[] | undefined;
  for (const input of inputs) {
    if (input.sensitive) sensitive = true;
    if (!input.assumptions || input.assumptions === assumptions) continue;
    assumptions = [...new Set([...(assumptions ?? []), ...input.assumptions])].slice(0, MOST_ASSUMPTIONS);
  }
  return sensitive || assumptions ? { origin, sensitive, assumptions } : { origin };
}

/** The marks alone, to put on another view of the same value. */
export function marksOf({ origin, sensitive, assumptions, target }: Marks): Marks {
  return { origin, sensitive, assumptions, target };
}

/** The marks of a new value that is worked out from others. */
export function computed(label: string, span: Span | undefined, inputs: readonly Marks[]): Marks {
  const origins = inputs.slice(0, MOST_INPUTS).map((input) => input.origin);
  return inherit({ role: 'computed', label, span, inputs: origins }, inputs);
}

/** The marks of a new collection. Its members keep their own, so one secret does not hide its siblings. */
export function gathered(label: string, span: Span | undefined, members: readonly Marks[]): Marks {
  return { origin: computed(label, span, members.slice(0, MOST_INPUTS)).origin };
}

/** The same value, one step further on: through a variable, a local, an argument, or a choice. */
export function handOn<V extends Value>(value: V, label: string, span?: Span, ...choosers: readonly Marks[]): V {
  const first = choosers[0];
  const { origin: from, sensitive, assumptions, target } = value;
  if (!first)
    return marked(
      value,
      { origin: { role: 'step', label, span, from, chosenBy: undefined }, sensitive, assumptions },
      target,
    );
  const chosenBy = choosers.length > 1 ? computed(label, span, choosers).origin : first.origin;
  const step: OriginStep = { role: 'step', label, span, from, chosenBy };
  return marked(value, inherit(step, [value, ...choosers]), target);
}

/** A member as it is once taken out: it has come the way that its collection came. */
export function takenFrom<V extends Value>(collection: Marks, member: V): V {
  const { origin, sensitive, assumptions, target } = collection;
  if (origin.role !== 'step' && !sensitive && !assumptions && !target) return member;
  const way = reroot(shortened(origin), member.origin);
  const marks = assumptions
    ? inherit(way, [member, collection])
    : { origin: way, sensitive: sensitive || member.sensitive || undefined, assumptions: member.assumptions };
  return marked(member, marks, member.target ?? target);
}

export function assume<V extends Value>(value: V, assumption: string): V {
  const { origin, target } = value;
  return marked(value, inherit(origin, [value, { origin, assumptions: [assumption] }]), target);
}

/** Every reference copies a value, and that is several times faster without a spread. */
function marked<V extends Value>(value: V, marks: Marks, target: Marks['target']): V;
function marked(value: Value, { origin, sensitive, assumptions }: Marks, target: Marks['target']): Value {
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
    case 'string': {
      const { kind, value: text, pieces, encodes } = value;
      return pieces || encodes
        ? { kind, value: text, pieces, encodes, origin, sensitive, assumptions, target }
        : { kind, value: text, origin, sensitive, assumptions, target };
    }
    case 'number':
    case 'bool':
      return { kind: value.kind, value: value.value, origin, sensitive, assumptions, target } as Value;
    default:
      return { ...value, origin, sensitive, assumptions, target };
  }
}

/** What a result inherits when it depends on all that these values hold, and not only on their shape. */
export function deeply(values: readonly Value[]): Marks[] {
  return values.map((value) => inherit(value.origin, [value, ...extentOf(value).marked]));
}

/** What is worked out from an unknown is unknown for the same reason, and nothing else that was known of it holds. */
export function spoiledBy<V extends UnknownValue | ErrorValue>(cause: V): V {
  const problem = cause.kind === 'error' && cause.problem && { problem: cause.problem };
  return { kind: cause.kind, reason: cause.reason, ...problem, ...inherit(cause.origin, [cause]) } as V;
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
