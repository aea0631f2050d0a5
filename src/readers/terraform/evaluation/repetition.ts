import type { Members } from '../../../core/data.ts';
import { type Unknown, unknown } from '../../../core/fact.ts';
import { remember } from '../../../util/maps.ts';
import { entriesOf, itemsOf } from '../language/access.ts';
import { convert } from '../language/convert.ts';
import { computed, inherit, marksOf } from '../language/marks.ts';
import { toDouble } from '../language/numbers.ts';
import { BOOL, NUMBER, STRING } from '../language/types.ts';
import {
  asUnknown,
  holding,
  isMapping,
  lazyObject,
  type Marks,
  mapping,
  nullValue,
  numberValue,
  sequence,
  stringValue,
  unknownValue,
  type Value,
} from '../language/value.ts';
import { LIMITS, limitOf } from '../limits.ts';
import { type Argument, blocksOf, type Definition, settingOf } from '../modules/definition.ts';
import { type EvaluationScope, evaluateSetting, withName } from './setting.ts';

/** One instance of a block. */
export interface Repetition {
  /** What follows the block's address: `[0]`, `["web"]`. */
  readonly suffix: string;
  /** With `count` or `each`. */
  readonly around: EvaluationScope;
  readonly uncertain?: Unknown;
}

export interface Expansion {
  readonly repetitions: readonly Repetition[];
  /** What a reference to the whole block gives, from the value of each instance. */
  gather(instances: readonly Value[]): Value;
}

/** Applies `count`, `for_each` or OpenTofu's `enabled`. `onLimit` is given a clause that follows the block's name. */
export function expand(block: Definition, around: EvaluationScope, onLimit: (excess: string) => void): Expansion {
  const marks = computed(block.labels.join('.'), block.header, []);
  const count = settingOf(block, 'count');
  if (count) return withSharedDoubt(byCount(evaluateSetting(count, around), around, marks, onLimit), count, around);
  const forEach = settingOf(block, 'for_each');
  if (forEach) return byKey(evaluateSetting(forEach, around), around, marks, onLimit);

  const [lifecycle] = blocksOf(block).get('lifecycle') ?? [];
  const flag = lifecycle && settingOf(lifecycle, 'enabled');
  const enabled = flag && convert(evaluateSetting(flag, around), BOOL);
  const uncertain = enabled && enabled.kind !== 'bool' ? causeOf(enabled, '`enabled` is not true or false') : undefined;
  return {
    repetitions: enabled?.kind === 'bool' && !enabled.value ? [] : [{ suffix: '', around, uncertain }],
    gather: ([only = nullValue(marks)]) => (uncertain ? unknownValue(uncertain.reason, marksOf(only)) : only),
  };
}

const doubts = new WeakMap<EvaluationScope, Map<string, Unknown>>();

/** Blocks of one module with the same unknown `count` exist together, so they get the very same `uncertain`. */
function withSharedDoubt(expansion: Expansion, { source, attribute }: Argument, around: EvaluationScope): Expansion {
  const [only] = expansion.repetitions;
  const own = only?.uncertain;
  if (!own) return expansion;
  const text = source.text.slice(attribute.value.start, attribute.value.end).replace(/\s/g, '');
  const uncertain = remember(
    remember(doubts, around, () => new Map()),
    text,
    () => own,
  );
  return { ...expansion, repetitions: [{ ...only, uncertain }] };
}

function causeOf(value: Value, otherwise: string): Unknown {
  return value.kind === 'unknown' ? asUnknown(value) : unknown(otherwise, value.origin);
}

const TOO_MANY = (): string => `has more instances than ${limitOf('instancesOfBlock')}`;

function byCount(written: Value, around: EvaluationScope, marks: Marks, onLimit: (excess: string) => void): Expansion {
  const withIndex = (index: Value): EvaluationScope =>
    withName(around, 'count', mapping('object', new Map([['index', index]]), marks));
  const number = convert(written, NUMBER);
  // Before 0.12, true was 1.
  const count =
    written.kind === 'bool' ? Number(written.value) : number.kind === 'number' ? toDouble(number.value) : -1;
  if (Number.isInteger(count) && count >= 0 && count <= LIMITS.instancesOfBlock) {
    const indexMarks = computed('count.index', written.origin.span, [written]);
    return {
      repetitions: Array.from({ length: count }, (_, index) => ({
        suffix: `[${index}]`,
        around: withIndex(numberValue(index, indexMarks)),
      })),
      gather: (instances) => sequence('tuple', instances, marks),
    };
  }
  const isTooMany = count > LIMITS.instancesOfBlock;
  if (isTooMany) onLimit(TOO_MANY());
  const uncertain = causeOf(written, isTooMany ? `the block ${TOO_MANY()}` : '`count` is not a whole number');
  const index = unknownValue(uncertain.reason, { origin: written.origin });
  return {
    repetitions: [{ suffix: '[*]', around: withIndex(index), uncertain }],
    gather: (instances) => holding(instances, false, uncertain, inherit(marks.origin, [], instances[0]?.target)),
  };
}

function byKey(written: Value, around: EvaluationScope, marks: Marks, onLimit: (excess: string) => void): Expansion {
  const members = written.sensitive
    ? { items: [], rest: causeOf(written, '`for_each` is sensitive') }
    : membersOf(written, 'resource', onLimit);
  const withEach = (member: EachElement): EvaluationScope => withName(around, 'each', iteratorOf(member));
  const repetitions: Repetition[] = [];
  const positions = new Map<string, number>();
  let rest = members.rest;
  for (const member of members.items) {
    const key = convert(member.key, STRING);
    if (key.kind === 'string') {
      if (positions.has(key.value)) continue;
      positions.set(key.value, repetitions.length);
      repetitions.push({ suffix: `[${JSON.stringify(key.value)}]`, around: withEach(member) });
    } else if (key.kind === 'unknown' && key.identifies && key.target) {
      repetitions.push({ suffix: `[${key.target.address}.${key.identifies}]`, around: withEach(member) });
    } else rest ??= causeOf(key, 'a key of `for_each` is not a string');
  }
  const unnamed = rest ?? (positions.size < repetitions.length ? causeOf(written, 'a key is not known') : undefined);
  if (rest) {
    const any = unknownValue(rest.reason, marksOf(written));
    repetitions.push({ suffix: '[*]', around: withEach({ key: any, value: any }), uncertain: rest });
  }
  return {
    repetitions,
    gather(instances) {
      const named = new Map([...positions].map(([key, position]) => [key, instances[position] as Value]));
      if (!unnamed) return mapping('object', named, marks);
      const other = rest && instances.at(-1);
      const parts = { keys: () => [...named.keys()], get: (key: string) => named.get(key) ?? other, rest: unnamed };
      return lazyObject(parts, inherit(marks.origin, [], other?.target));
    },
  };
}

interface EachElement {
  readonly key: Value;
  readonly value: Value;
}

/** The value of `each`, or of a `dynamic` block's iterator. */
export function iteratorOf({ key, value }: EachElement): Value {
  const entries = new Map(Object.entries({ key, value }));
  return mapping('object', entries, computed('for_each', undefined, []));
}

/** What a `for_each` ranges over. Only in a `dynamic` block are the items of a list keyed by position. */
export function membersOf(
  collection: Value,
  of: 'resource' | 'dynamic',
  onLimit: (excess: string) => void,
): Members<EachElement> {
  const keyMarks = {
    origin: computed('for_each', collection.origin.span, []).origin,
    assumptions: collection.assumptions,
  };
  const entries = isMapping(collection) || collection.kind === 'lazy' ? entriesOf(collection) : undefined;
  const elements = entries ? undefined : itemsOf(collection);
  const members = entries ?? elements;
  if (!members) return { items: [], rest: causeOf(collection, '`for_each` is not a collection') };
  if (members.items.length > LIMITS.instancesOfBlock) {
    onLimit(TOO_MANY());
    return { items: [], rest: unknown(`the block ${TOO_MANY()}`, collection.origin) };
  }
  const keyOf = (value: Value, index: number): Value => {
    if (of === 'resource' || collection.kind === 'set') return value;
    return collection.kind === 'unknown' ? unknownValue(collection.reason, keyMarks) : numberValue(index, keyMarks);
  };
  const items =
    entries?.items.map(([key, value]) => ({ key: stringValue(key, keyMarks), value })) ??
    elements?.items.map((value, index) => ({ key: keyOf(value, index), value }));
  return { items: items ?? [], rest: members.rest };
}
