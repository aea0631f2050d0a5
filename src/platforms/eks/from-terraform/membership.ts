import type { Members } from '../../../core/data.ts';
import { type Fact, type Unknown, unknown } from '../../../core/fact.ts';
import { knownText } from '../../../core/filled-text.ts';
import { beginningOf } from '../../../core/origin.ts';
import { anyValue, type FilterMatch } from '../../../networks/aws/criteria.ts';
import { isSameResource } from '../../../networks/aws/links.ts';
import { type Field, isType, type Resource } from '../../../readers/terraform/root-instance.ts';
import { code } from '../../../util/words.ts';
import { CLUSTER } from '../types.ts';

const OWNER_TAG = 'kubernetes.io/cluster/';

/** The resources of a type that join a cluster by `cluster_name`, in its root or in one that declares no cluster. */
export function partsOf(cluster: Resource, type: string): Members<Resource> {
  const claims = (part: Resource): FilterMatch =>
    namesCluster(part.body.get('cluster_name'), cluster, part) ?? isMadeWith(part, cluster);
  const own = cluster.rootInstance.resources(type);
  const elsewhere = cluster.rootInstance
    .neighbourRoots({ declares: isType(type), unless: (types) => types.has(CLUSTER) })
    .flatMap((root) => root.resources(type));
  const rest = doubtAbout(own.find((part) => claims(part) === undefined));
  return { items: [...own, ...elsewhere].filter(claims), ...(rest && { rest }) };
}

/** Nodes cannot join without the cluster's tag, so it tells its groups from all others. */
export function autoScalingGroupsOf(cluster: Resource): Members<Resource> {
  const groups = cluster.rootInstance.resources('aws_autoscaling_group');
  const claims = (group: Resource): FilterMatch => hasOwnerTag(group, cluster) ?? isMadeWith(group, cluster);
  const rest = doubtAbout(groups.find((group) => claims(group) === undefined));
  return { items: groups.filter(claims), ...(rest && { rest }) };
}

/** Whether a value is read from this cluster, directly or through a data source. */
export function isReadFrom(field: Field, cluster: Resource, reader: Resource): boolean {
  return field.target()?.type === CLUSTER && namesCluster(field, cluster, reader) === true;
}

function doubtAbout(part: Resource | undefined): Unknown | undefined {
  return part && unknown(`the files do not say which cluster ${code(part.label)} joins`, part.origin);
}

/** Where a part's link cannot be read, a module that makes one cluster is taken to make parts for no other. */
function isMadeWith(part: Resource, cluster: Resource): FilterMatch {
  const makers = part.rootInstance
    .resources(CLUSTER)
    .filter((each) => moduleOf(each) !== '' && part.address.startsWith(moduleOf(each)));
  return makers.length === 1 ? makers[0] === cluster : undefined;
}

function moduleOf({ address, type }: Resource): string {
  return address.slice(0, address.lastIndexOf(`${type}.`));
}

function hasOwnerTag({ body }: Resource, cluster: Resource): FilterMatch {
  const [blocks, maps] = [body.get('tag').list(), body.get('tags').list()];
  const keys = [...blocks.items, ...maps.items].map((tag) => tag.get('key'));
  return anyValue({ items: keys, rest: blocks.rest ?? maps.rest }, (key) => isOwnerKey(key, cluster));
}

function isOwnerKey(key: Field, cluster: Resource): FilterMatch {
  const [text, name] = [knownText(key), knownText(cluster.body.get('name'))];
  if (text !== undefined && (name !== undefined || !text.startsWith(OWNER_TAG))) return text === OWNER_TAG + name;
  const [start] = key.fragments().items;
  if (!start?.known) return undefined;
  if (!start.value.startsWith(OWNER_TAG)) return false;
  const target = key.target();
  if (target?.type === CLUSTER && target.mode === 'managed') return isSameResource(target, cluster);
  return cluster.rootInstance.resources(CLUSTER).length === 1 || undefined;
}

function namesCluster(field: Field, cluster: Resource, part: Resource): FilterMatch {
  const source = field.target();
  const given = source?.type === CLUSTER && source.mode === 'data' ? source.body.get('name') : field;
  const target = given.target();
  if (target?.type === CLUSTER && target.mode === 'managed') return isSameResource(target, cluster);
  const name = given.string();
  if (!name) return undefined;
  const isHome = part.rootInstance.root === cluster.rootInstance.root;
  const clusters = [
    ...cluster.rootInstance.resources(CLUSTER),
    ...(isHome ? [] : cluster.rootInstance.neighbours(CLUSTER)),
  ];
  const verdictOn = ({ body }: Resource): FilterMatch => isSameName(name, body.get('name').string());
  const fitting = clusters.filter(verdictOn);
  if (fitting.length === 1) return fitting[0] === cluster;
  return verdictOn(cluster) === false ? false : undefined;
}

/** Two names that are unknown for want of the same value are taken for one. */
function isSameName(a: Fact<string>, b: Fact<string> | undefined): FilterMatch {
  if (a.known && b?.known) return a.value === b.value;
  if (a.known || !b || b.known || !a.origin || !b.origin) return undefined;
  return beginningOf(a.origin) === beginningOf(b.origin) || undefined;
}
