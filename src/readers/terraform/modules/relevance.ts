import type { Request } from './external.ts';
import { parseRemoteSource } from './source.ts';

/** Whether a module is worth fetching can be told only by names: its own, and those of its inputs and outputs. */

const words = (list: string): RegExp => new RegExp(`(?:^|[^a-z])(?:${list})s?(?![a-z])`);

const KUBERNETES = 'kube[a-z]*|k[0-9]s|eks|aks|gke|oke|lke|doks|rke|rosa|aro|openshift|talos|kops|rancher';
const POOLS = 'node.?(?:pool|group)|agent.?pool|machine.?pool|karpenter|worker';
const ADDONS = 'helm|chart|add.?on|cni|csi|cilium|calico|istio|ingress|argo(?:cd)?|flux(?:cd)?|cert.?manager';
const NETWORKS = 'vpc|vnet|vcn|net|network(?:ing)?|subnet(?:work)?';
const WRAPPERS = 'cluster|platform|stack|env|environment|infra|infrastructure|foundation|landing.?zone|blueprint';

const KUBERNETES_NAME = words(KUBERNETES);
const TELLING_NAME = words([KUBERNETES, POOLS, ADDONS, NETWORKS, WRAPPERS].join('|'));
/** These share words with clusters, as in `rds-cluster` and `eks-iam-role`. */
const OTHER_NAME = words(
  'iam|irsa|role|policy|security.group|endpoint|tag|label|rds|aurora|ecs|redis|elasticache|kafka|msk|emr|redshift|' +
    '(?:elastic|open)search|s3|bucket|ecr|kms|sns|sqs|alarm|sso|flow.?log',
);
const DECISIVE_MEMBER = new RegExp(
  `(?:${KUBERNETES}|cluster|master|control_?plane|orchestrator|chart)_?version|node_?(?:pool|group)s?$|(?:pod|service)s?_(?:cidr|range)`,
);
const TELLING_MEMBER = words(
  `${KUBERNETES}|${POOLS}|cluster|node|(?<!(?:allowed|ingress|egress|source)_)cidr|address_space`,
);

/** Whether the module of a call may hold a cluster, its pools, its add-ons or its network. */
export function mayMatter({ source, call, argumentNames, outputNames }: Request): boolean {
  const { id } = parseRemoteSource(source);
  // The host and the owner say nothing; a registry address ends in the module's name and its provider.
  const [repository = '', folder] = id.split('//');
  const parts = repository.split('/');
  const name = parts.slice(parts.length > 3 || !parts[0]?.includes('.') ? -2 : -1).join('/');
  // A repository of many modules says nothing of one folder, unless all of it is about Kubernetes.
  const own = [(folder === undefined || KUBERNETES_NAME.test(name.toLowerCase())) && name, folder, call?.labels[0]]
    .filter(Boolean)
    .join(' ');
  const isOther = OTHER_NAME.test(own.toLowerCase());
  if (!isOther && TELLING_NAME.test(own.toLowerCase())) return true;
  const isTelling = (member: string): boolean =>
    DECISIVE_MEMBER.test(member.toLowerCase()) || (!isOther && TELLING_MEMBER.test(member.toLowerCase()));
  return argumentNames().some(isTelling) || (outputNames?.().some(isTelling) ?? false);
}
