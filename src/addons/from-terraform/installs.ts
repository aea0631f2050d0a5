import type { Cluster } from '../../model/cluster.ts';
import type { Installs } from '../../model/installed.ts';
import { isType, type RootInstance } from '../../readers/terraform/root-instance.ts';
import { chartsIn } from './charts.ts';
import { modulesOf, providersOf } from './dependencies.ts';
import { whyHidden } from './hidden-charts.ts';
import { installationsOn } from './targeting.ts';
import { isInCluster, workloadsIn } from './workloads.ts';

/** The charts and workloads that Terraform puts on one of `clusters`, from this root and from its neighbours. */
export function terraformInstalls(
  cluster: Cluster,
  clusters: readonly Cluster[],
  root: RootInstance,
  clusterTypes: ReadonlySet<string>,
): Installs {
  const installations = installationsOn(cluster, clusters, root, clusterTypes);
  return {
    addons: chartsIn(installations),
    hiding: (chart) => whyHidden(chart, installations),
    workloads: () => workloadsIn(installations),
    resources: (type) =>
      isInCluster(type)
        ? installations(isType(type)).map(({ resource, untied }) => ({
            body: resource.body,
            uncertain: untied ?? resource.uncertain,
          }))
        : root.resources(type),
    dependencies: (kind, source) =>
      kind === 'module'
        ? modulesOf(source, cluster, clusters, root)
        : providersOf(source, root, installations, cluster.origin),
  };
}
