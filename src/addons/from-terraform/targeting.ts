import { type Unknown, unknown } from '../../core/fact.ts';
import { knownText } from '../../core/filled-text.ts';
import type { Cluster } from '../../model/cluster.ts';
import type { Field, Resource, RootInstance, TypeTest } from '../../readers/terraform/root-instance.ts';
import { addressFrom } from '../../readers/terraform/root-instance.ts';
import { remember } from '../../util/maps.ts';
import { code } from '../../util/words.ts';

/** As much of a cluster as tells it from the others. */
export type ClusterRef = Pick<Cluster, 'address' | 'name'>;

/** A chart, a workload or a patch, as one cluster has it. */
export interface Installation {
  readonly resource: Resource;
  /** Unique within the cluster, and stable between runs. */
  readonly id: string;
  /** Set where the files do not say that it is for this cluster. */
  readonly untied?: Unknown;
}

export type Installations = (isWanted: TypeTest) => Installation[];

/** What is installed on a cluster by its own root, which holds `hosts`, and by the roots that declare no cluster. */
export function installationsOn(
  host: ClusterRef,
  hosts: readonly ClusterRef[],
  home: RootInstance,
  clusterTypes: ReadonlySet<string>,
): Installations {
  return (isWanted) => {
    const unless = (types: ReadonlySet<string>): boolean => hasClusterType(types, clusterTypes);
    const others = host.address === undefined ? [] : home.neighbourRoots({ declares: isWanted, unless });
    return [home, ...others].flatMap((rootInstance) =>
      [...rootInstance.resourceTypes()]
        .filter(isWanted)
        .flatMap((type) => rootInstance.resources(type))
        .flatMap((resource) => {
          const isHere =
            rootInstance === home ? isOn(host, resource, hosts) : isOnFromAfar(host, resource, home, clusterTypes);
          return isHere
            ? { resource, id: addressFrom(home, resource), untied: isHere === true ? undefined : isHere }
            : [];
        }),
    );
  };
}

/** Every cluster asks it of every root. */
const clusterTypeFound = new WeakMap<ReadonlySet<string>, boolean>();

function hasClusterType(types: ReadonlySet<string>, clusterTypes: ReadonlySet<string>): boolean {
  return remember(clusterTypeFound, types, () => [...types].some((type) => clusterTypes.has(type)));
}

/** A resource is asked about for its charts, its workloads and its provider. */
const links = new WeakMap<Resource, readonly Resource[]>();

function isOn(host: ClusterRef, resource: Resource, hosts: readonly ClusterRef[]): boolean | Unknown {
  const link = remember(links, resource, () => linksOf(resource)).find(
    (target) => target.type.endsWith('_cluster') || hostAt(target, hosts),
  );
  const home = link && homeOf(link, hosts);
  if (home !== undefined) return home === host;
  return hosts.length === 1 || untied(code(resource.label));
}

function untied(what: string): Unknown {
  return unknown(`${what} does not say which cluster it is for; set its provider's \`host\` from the cluster`);
}

/** What its provider is configured from. The providers of Helm and Flux keep those settings in `kubernetes`. */
function linksOf(resource: Resource): Resource[] {
  const isChart = resource.type === 'helm_release';
  const connection =
    isChart || resource.type.startsWith('flux_') ? resource.provider().get('kubernetes') : resource.provider();
  const fields: Field[] = [
    // The stand-ins of modules that install charts name the cluster.
    ...(isChart ? [resource.body.get('cluster_name')] : []),
    ...(resource.type.startsWith('azurerm_') ? [resource.body.get('cluster_id')] : []),
    connection.get('host'),
    connection.get('cluster_ca_certificate'),
    ...connection.get('exec', 'args').list().items,
  ];
  return fields.flatMap((field) => field.target() ?? []);
}

/** Undefined where the link does not settle it. */
function homeOf(link: Resource, hosts: readonly ClusterRef[]): ClusterRef | 'elsewhere' | undefined {
  if (link.mode === 'managed') return hostAt(link, hosts) ?? (hasAddresses(hosts) ? 'elsewhere' : undefined);
  const name = link.body.get('name');
  const target = name.target();
  const linked = hostAt(link, hosts) ?? (target && hostAt(target, hosts));
  const text = knownText(name);
  if (linked || text === undefined) return linked;
  const namesakes = hosts.filter((host) => !host.name?.known || host.name.value === text);
  return namesakes.length > 1 ? undefined : (namesakes[0] ?? 'elsewhere');
}

function hostAt({ address }: Resource, hosts: readonly ClusterRef[]): ClusterRef | undefined {
  return hosts.find((host) => host.address === address);
}

/** A cluster that an env file or variables describe may be the very one that a resource of an unread type makes. */
function hasAddresses(hosts: readonly ClusterRef[]): boolean {
  return hosts.every(({ address }) => address !== undefined);
}

/** The clusters that a resource may be for. `isSettled` where it is for the only one of them. */
interface Candidates {
  readonly clusters: readonly Resource[];
  readonly isSettled: boolean;
}

/** Every cluster of the repository asks, so the answer is kept. Undefined where it may be for any. */
const candidates = new WeakMap<Resource, Candidates | undefined>();

function isOnFromAfar(
  { address }: ClusterRef,
  resource: Resource,
  home: RootInstance,
  clusterTypes: ReadonlySet<string>,
): boolean | Unknown {
  const found = remember(candidates, resource, () => candidatesFor(resource, clusterTypes));
  const isHost = (cluster: Resource): boolean =>
    cluster.address === address &&
    cluster.rootInstance.root === home.root &&
    cluster.rootInstance.environment === home.environment;
  if (found && !found.clusters.some(isHost)) return false;
  return found?.isSettled || untied(`the root ${code(resource.rootInstance.root)}`);
}

function candidatesFor(resource: Resource, clusterTypes: ReadonlySet<string>): Candidates | undefined {
  const link = linksOf(resource).find(({ type }) => clusterTypes.has(type));
  if (!link) return undefined;
  const declared = link.mode === 'managed' ? link : link.body.get('name').target();
  if (declared?.mode === 'managed' && declared.type === link.type) return { clusters: [declared], isSettled: true };
  const wanted = knownText(link.body.get('name'));
  const nameOf = ({ body }: Resource): string | undefined => knownText(body.get('name'));
  const all = link.rootInstance.neighbours(link.type);
  if (wanted === undefined) return { clusters: all, isSettled: false };
  const namesakes = all.filter((cluster) => nameOf(cluster) === wanted);
  return namesakes.length > 0
    ? { clusters: namesakes, isSettled: namesakes.length === 1 }
    : { clusters: all.filter((cluster) => nameOf(cluster) === undefined), isSettled: false };
}
