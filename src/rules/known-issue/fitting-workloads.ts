import { type Condition, isList, itemsOf } from '../../catalog/known-issues/condition.ts';
import { append, remember } from '../../util/maps.ts';
import type { TriggerNode } from './nodes.ts';

/** What tells one type of workload from another. */
const TYPE_KEYS = ['kind', 'apiVersion', 'resource'] as const;
const PLAIN_TEXT = /^[a-z][\w./-]*$/i;

/** For each of those keys, the values that a condition names, in lower case. */
type Wanted = ReadonlyMap<string, readonly string[]>;

/** The workloads by the value of one key, in lower case. Those whose value is in doubt are under `undefined`. */
type Index = ReadonlyMap<string | undefined, readonly TriggerNode[]>;

const wantedBy = new WeakMap<object, Wanted | undefined>();
const indexes = new WeakMap<readonly TriggerNode[], Map<string, Index>>();

interface Fitting {
  /** In their order. */
  readonly nodes: readonly TriggerNode[];
  /** Those that are of a type that is named. The type of the others is not known, so they can only give a doubt. */
  readonly mayProve?: ReadonlySet<TriggerNode>;
}

/** A cluster has thousands of workloads, and most conditions name a few types, so the others are not tested at all. */
export function fittingWorkloads(workloads: readonly TriggerNode[], condition: Condition): Fitting {
  const wanted =
    typeof condition === 'string' ? undefined : remember(wantedBy, condition, () => typesNamedBy(condition));
  if (!wanted) return { nodes: workloads };
  const byKey = remember(indexes, workloads, () => new Map<string, Index>());
  const mayProve = new Set<TriggerNode>();
  const inDoubt = new Set<TriggerNode>();
  for (const [key, values] of wanted) {
    const index = remember(byKey, key, () => indexOf(workloads, key));
    for (const value of values) for (const node of index.get(value) ?? []) mayProve.add(node);
    for (const node of index.get(undefined) ?? []) inDoubt.add(node);
  }
  const isEmpty = mayProve.size + inDoubt.size === 0;
  return { nodes: isEmpty ? [] : workloads.filter((node) => mayProve.has(node) || inDoubt.has(node)), mayProve };
}

/** Undefined where one alternative may hold of any type. */
function typesNamedBy(condition: Condition): Wanted | undefined {
  const wanted = new Map<string, string[]>();
  for (const alternative of itemsOf(condition)) {
    if (typeof alternative !== 'object' || isList(alternative)) return undefined;
    const key = TYPE_KEYS.find((name) => name in alternative);
    if (!key) return undefined;
    for (const pattern of itemsOf(alternative[key] ?? '*')) {
      if (typeof pattern !== 'string' || !PLAIN_TEXT.test(pattern)) return undefined;
      append(wanted, key, pattern.toLowerCase());
    }
  }
  return wanted;
}

function indexOf(workloads: readonly TriggerNode[], key: string): Index {
  const index = new Map<string | undefined, TriggerNode[]>();
  for (const node of workloads) {
    const { items, rest } = node.member(key);
    if (rest) append(index, undefined, node);
    for (const item of items) {
      const text = item.text();
      append(index, text?.known ? text.value.toLowerCase() : undefined, node);
    }
  }
  return index;
}
