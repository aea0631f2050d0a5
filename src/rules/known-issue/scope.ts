import type { ConditionRoot } from '../../catalog/known-issues/condition.ts';
import type { Members } from '../../core/data.ts';
import { derived, mapFact, unknown } from '../../core/fact.ts';
import type { Cluster } from '../../model/cluster.ts';
import { type Addon, podSpecOf, volumesOf, type Workload } from '../../model/installed.ts';
import { suppliedSettings } from '../../model/supplied-settings.ts';
import { remember } from '../../util/maps.ts';
import { flatten, inheriting, NOTHING, type NodeMarks, ofData, ofFact, ofMembers, type TriggerNode } from './nodes.ts';
import { type IssueSubject, installedAddons, platformsOf } from './subjects.ts';

/** All that a trigger can read. `former` is undefined where there is no earlier cluster to compare with. */
export function scopeOf(
  cluster: Cluster,
  former: Cluster | undefined,
  target: IssueSubject,
  formerTarget: () => IssueSubject | undefined,
): TriggerNode {
  const { origin, installed, tool } = cluster;
  const noSettings = tool && suppliedSettings(tool, origin, {});
  const byName = (member: TriggerNode['member']): Members<TriggerNode> => ({ items: [ofMembers(member, origin)] });
  const roots: Record<ConditionRoot, () => Members<TriggerNode>> = {
    addon: () => byName((name) => ({ items: installedAddons(cluster, 'addon', name).map(addonNode) })),
    before: () => marked(ofData(former?.settings), { isOfBase: true }),
    chart: () => byName((name) => ({ items: installedAddons(cluster, 'chart', name).map(addonNode) })),
    cluster: () => ofData(cluster.settings),
    inputs: () => ofData(target.dependency?.inputs),
    'inputs-before': () => marked(ofData(formerTarget()?.dependency?.inputs), { isOfBase: true }),
    kubernetes: () => ofFact(mapFact(cluster.kubernetes, ({ text }) => text)),
    'max-nodes': () => ofFact(mapFact(cluster.maxNodes, String)),
    platform: () => flatten(platformsOf(cluster).map((name) => ofFact(derived(name, 'the platform', [])))),
    pool: () => flatten(target.pools.map(({ settings }) => ofData(settings ?? noSettings))),
    resource: () =>
      tool
        ? { items: [], rest: unknown(`Terraform's resources are not tied to a cluster of ${tool.name}`, origin) }
        : byName((type) =>
            flatten(installed.resources(type).map(({ body, uncertain }) => marked(ofData(body), { uncertain }))),
          ),
    values: () => flatten(target.addons.map(({ values }) => ofData(values))),
    version: () => ofFact(target.written),
    workload: () => ({ items: nodesOfWorkloads(installed.workloads()) }),
  };
  return ofMembers((name) => (Object.hasOwn(roots, name) ? roots[name as ConditionRoot]() : NOTHING), origin);
}

function marked({ items, rest }: Members<TriggerNode>, marks: NodeMarks): Members<TriggerNode> {
  return { items: items.map((node) => inheriting(node, marks)), rest };
}

function addonNode(addon: Addon): TriggerNode {
  const member: TriggerNode['member'] = (name) => {
    if (name === 'version') return ofFact(addon.version);
    return name === 'values' ? ofData(addon.values) : NOTHING;
  };
  return inheriting(ofMembers(member, addon.origin), { uncertain: addon.uncertain });
}

/** Every entry that is in range asks each workload the same few things, so the answers are kept. */
const workloadNodes = new WeakMap<readonly Workload[], readonly TriggerNode[]>();

function nodesOfWorkloads(workloads: readonly Workload[]): readonly TriggerNode[] {
  return remember(workloadNodes, workloads, () => workloads.map(workloadNode));
}

function workloadNode(workload: Workload): TriggerNode {
  const read: TriggerNode['member'] = (name) => {
    switch (name) {
      case 'resource':
        return ofFact(workload.resource);
      case 'kind':
        return ofFact(workload.kind());
      case 'pod':
        return ofData(podSpecOf(workload));
      case 'volume':
        return ofData(volumesOf(workload));
      default:
        return ofData(workload.manifest().get(name));
    }
  };
  const members = new Map<string, Members<TriggerNode>>();
  const member: TriggerNode['member'] = (name) => remember(members, name, () => read(name));
  return inheriting(ofMembers(member, workload.origin), { workload, uncertain: workload.uncertain });
}
