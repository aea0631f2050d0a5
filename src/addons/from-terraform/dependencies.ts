import type { Dependency } from '../../model/dependency.ts';
import { parseRemoteSource, providerAddress, registryNameOf } from '../../readers/terraform/modules/source.ts';
import type { ModuleCall, Resource, RootInstance, TypeTest } from '../../readers/terraform/root-instance.ts';
import { partition, remember } from '../../util/maps.ts';
import type { ClusterRef, Installations } from './targeting.ts';

/** These are configured with the address of one cluster, and are often in another root than it is. */
const IN_CLUSTER_PROVIDERS = new Map(['helm', 'kubectl', 'kubernetes'].map((name) => [name, isOfProvider(name)]));

function isOfProvider(name: string): TypeTest {
  const prefix = `${name}_`;
  return (type) => type === name || type.startsWith(prefix);
}

/** `origin` is the cluster's, and stands in where no line names the provider. */
export function providersOf(
  source: string,
  home: RootInstance,
  installations: Installations,
  origin: Dependency['origin'],
): Dependency[] {
  const name = providerAddress(source);
  const [namespace, type = ''] = name.split('/');
  const isItsType = IN_CLUSTER_PROVIDERS.get(type) ?? isOfProvider(type);
  const inRoot = (root: RootInstance, uncertain?: Dependency['uncertain']): Dependency[] => {
    const address = name === 'hashicorp/google' && usesGoogleBeta(root) ? 'hashicorp/google-beta' : name;
    const { text, allowed, isLocked, isNamed } = root.providerVersion(address);
    const isImplied = namespace === 'hashicorp' && !root.providerVersion(type).isNamed;
    if (!isNamed && !(isImplied && [...root.resourceTypes()].some(isItsType))) return [];
    const id = root === home ? `provider ${name}` : `${root.root}:provider ${name}`;
    return [{ kind: 'provider', name: address, id, origin, version: text, allowed, isLocked, uncertain }];
  };
  if (!IN_CLUSTER_PROVIDERS.has(type)) return inRoot(home);
  return partition(installations(isItsType), ({ resource }) => resource.rootInstance.root).flatMap((ofRoot) =>
    inRoot(ofRoot[0].resource.rootInstance, ofRoot.every(({ untied }) => untied) ? ofRoot[0].untied : undefined),
  );
}

/** The two providers are released together, under one number. A stand-in does not say which its module uses. */
function usesGoogleBeta(root: RootInstance): boolean {
  const [stable, beta] = ['google', 'google-beta'].map((name) => root.providerVersion(name).text);
  const isBeta = ({ providerName }: Resource): boolean => providerName === 'google-beta';
  return beta !== undefined && (stable === undefined || root.resources('google_container_cluster').some(isBeta));
}

/** A source without a folder also stands for the submodule that declares the cluster, such as `private-cluster`. */
export function modulesOf(
  source: string,
  cluster: ClusterRef,
  clusters: readonly ClusterRef[],
  root: RootInstance,
): Dependency[] {
  const name = registryNameOf(parseRemoteSource(source).id);
  const [repository = '', folder] = name.split('//');
  return root.moduleCalls(repository).flatMap((call): Dependency | [] => {
    const { address, id, origin, version, allowed, inputs, uncertain } = call;
    const declares = isWithin(call, cluster);
    if (registryNameOf(id) !== name && !(declares && folder === undefined)) return [];
    const owners = declares ? [] : remember(ownersByCall, call, () => ownersOf(call, clusters));
    if (owners.length > 0 && !owners.includes(cluster.address)) return [];
    // Doubt that the cluster is created at all is the cluster's own.
    const doubt = declares ? undefined : uncertain;
    return { kind: 'module', name: id, id: address || 'module', origin, version, allowed, inputs, uncertain: doubt };
  });
}

const ownersByCall = new WeakMap<ModuleCall, readonly ClusterRef['address'][]>();

/** The clusters that a call declares, or else is handed. With none, as for a network, it is of every cluster of its root. */
function ownersOf(call: ModuleCall, clusters: readonly ClusterRef[]): ClusterRef['address'][] {
  const declared = clusters.filter((cluster) => isWithin(call, cluster));
  if (declared.length > 0 || clusters.length < 2) return declared.map(({ address }) => address);
  const handed = new Set(call.inputs.entries().items.flatMap(([, input]) => input.target()?.address ?? []));
  return clusters.flatMap(({ address }) => (address !== undefined && handed.has(address) ? address : []));
}

function isWithin({ address }: ModuleCall, cluster: ClusterRef): boolean {
  return address === '' || cluster.address?.startsWith(`${address}.`) === true;
}
