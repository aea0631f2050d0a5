import type { Cluster } from '../model/cluster.ts';
import { type Installs, UNREAD_INSTALLS, type Workload } from '../model/installed.ts';
import { withChartVersions } from './chart-versions.ts';
import { componentsOf, unreadComponent } from './compatibility/components.ts';

/** A cluster with the charts and workloads that the sources put on it. */
export function withInstalls(cluster: Cluster, installs: readonly Installs[]): Cluster {
  const charts = installs.flatMap(({ addons }) => addons).map(withChartVersions);
  const all = [cluster.installed, ...installs];
  const addons = [...cluster.installed.addons, ...charts];
  const unread = new Map(installs.flatMap((each) => [...(each.unread ?? [])]));
  let workloads: Workload[] | undefined;
  return {
    ...cluster,
    components: [
      ...cluster.components,
      ...componentsOf(addons),
      // Nothing that a change could supply would let us read what is kept elsewhere, so its bumps raise no warning.
      ...[...unread].map(([id, why]) => ({
        ...unreadComponent(id, why),
        lacksData: id !== UNREAD_INSTALLS || undefined,
      })),
    ],
    installed: {
      ...cluster.installed,
      addons,
      unread,
      hiding: (chart) => installs.map((each) => each.hiding?.(chart)).find(Boolean),
      workloads: () => (workloads ??= all.flatMap((each) => each.workloads())),
      resources: (type) => all.flatMap((each) => each.resources(type)),
      dependencies: (kind, source) => all.flatMap((each) => each.dependencies?.(kind, source) ?? []),
    },
  };
}
