import { stepsOf } from '../../catalog/known-issues/condition.ts';
import type { Data, Members } from '../../core/data.ts';
import { type Fact, type Known, known, type Unknown } from '../../core/fact.ts';
import { beginningOf, type Origin, reroot } from '../../core/origin.ts';
import { isScript, type Workload } from '../../model/installed.ts';
import { isSupplied } from '../../model/supplied-settings.ts';
import { remember } from '../../util/maps.ts';
import { fitsWildcardsInAnyCase } from '../../util/wildcards.ts';

/** A place that a trigger's path has reached. It is never one that is omitted. */
export interface TriggerNode {
  /** A list gives each of its elements. */
  member(name: string): Members<TriggerNode>;
  /** Undefined where it holds no single value. */
  text(): Fact<string> | undefined;
  /** The known stretches of a text, from before it was encoded as user data is. */
  stretches?(): readonly Known<string>[];
  /** Whether it is there, pointing at its line. Undefined where it is empty. */
  presence(): Fact<unknown> | undefined;
  /** `workload`, `uncertain` and `isOfBase` are inherited by every node below this one. */
  readonly workload?: Workload;
  readonly uncertain?: Unknown;
  /** It is of the files before the change, where no comment can go. */
  readonly isOfBase?: boolean;
}

export type NodeMarks = Pick<TriggerNode, 'workload' | 'uncertain' | 'isOfBase'>;

export const NOTHING: Members<TriggerNode> = { items: [] };

export function flatten(all: readonly Members<TriggerNode>[]): Members<TriggerNode> {
  return { items: all.flatMap(({ items }) => items), rest: all.find(({ rest }) => rest)?.rest };
}

/** Each path of a trigger is followed from every pool and workload. */
const steps = new Map<string, readonly string[]>();

/** The places that a path reaches. */
export function follow(path: string, start: TriggerNode): Members<TriggerNode> {
  let reached: Members<TriggerNode> = { items: [start] };
  for (const step of remember(steps, path, () => stepsOf(path))) {
    const { items, rest } = reached;
    const only = items[0];
    if (!only) break;
    reached =
      items.length === 1 && !rest
        ? below(only, step)
        : flatten([...items.map((parent) => below(parent, step)), { items: [], rest }]);
  }
  return reached;
}

function below(parent: TriggerNode, step: string): Members<TriggerNode> {
  const members = parent.member(step);
  const { workload, uncertain, isOfBase } = parent;
  if (members.items.length === 0 || !(workload || uncertain || isOfBase)) return members;
  return { items: members.items.map((child) => inheriting(child, parent)), rest: members.rest };
}

/** A node with the marks that it lacks taken from above. */
export function inheriting(node: TriggerNode, above: NodeMarks): TriggerNode {
  const { member, text, stretches, presence } = node;
  const { workload = above.workload, uncertain = above.uncertain, isOfBase = above.isOfBase } = node;
  return { member, text, stretches, presence, workload, uncertain, isOfBase };
}

export function ofFact(fact: Fact<string> | undefined): Members<TriggerNode> {
  return fact ? { items: [{ member: () => NOTHING, text: () => fact, presence: () => fact }] } : NOTHING;
}

/** A thing of the model, whose members are not those of any one block. */
export function ofMembers(member: TriggerNode['member'], origin: Origin): TriggerNode {
  return { member, text: () => undefined, presence: () => declaredAt(origin) };
}

export function ofData(data: Data | undefined): Members<TriggerNode> {
  if (!data || data.presence === 'omitted') return NOTHING;
  const { items, rest } = data.list();
  if (items.length === 0) return rest ? { items: [dataNode(data, data)] } : NOTHING;
  // A lone block is read through `data` itself: that may be a view with renamed members, which its element is not.
  const isLone = items.length === 1 && !rest;
  const present = items.filter((item) => item.presence !== 'omitted');
  return { items: present.map((item) => dataNode(isLone ? data : item, item)), rest };
}

/** The fact that a block is there, pointing at its header, so that the finding goes there and not on a version. */
export function declaredAt(origin: Origin): Known<true> {
  const beginning = beginningOf(origin);
  if (beginning.role !== 'computed' || !beginning.span) return known(true, origin);
  const { label, span } = beginning;
  return known(true, reroot(origin, { role: 'step', label, from: { role: 'literal', span, locked: true } }));
}

function dataNode(holder: Data, value: Data): TriggerNode {
  return {
    member(name) {
      if (!name.includes('*')) return ofData(holder.get(name));
      const { items, rest } = holder.entries();
      const fitting = items.filter(([key]) => fitsWildcardsInAnyCase(name, key));
      // Wildcards search the keys that are written, or every cluster of a stand-in would be in doubt.
      const isUnread = holder.presence === 'unknown' || (isSupplied(holder) && fitting.length === 0);
      return isUnread ? { items: [], rest } : flatten(fitting.map(([, member]) => ofData(member)));
    },
    text: () => value.string(),
    stretches: () => (isScript(value) ? value.fragments().items.filter((stretch) => stretch.known) : []),
    presence() {
      const text = value.string();
      if (text?.known && text.value === '') return undefined;
      return text?.known || value.presence === 'unknown' ? text : declaredAt(value.origin);
    },
  };
}
