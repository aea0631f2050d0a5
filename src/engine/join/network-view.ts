import { formatCidr } from '../../core/cidr.ts';
import type { Problem } from '../../core/diagnostics.ts';
import type { Cluster } from '../../model/cluster.ts';
import { type Inventory, membersOf } from '../../model/inventory.ts';
import type { Allocation, NetworkMember } from '../../model/network-member.ts';
import { type Range, withoutLimits } from '../../model/range.ts';
import type { Target } from '../../sources/source.ts';
import { code } from '../../util/words.ts';
import type { Run } from '../run.ts';

/** The network of one cluster. It holds no evaluation. */
export interface NetworkView {
  /** The cluster's own ranges, and all that lie in its network. */
  readonly ranges: readonly Range[];
  /** Those inside the network's other clusters, which take nothing from it. */
  readonly internal: readonly Range[];
  /** Why the network may hold more. Each is a clause. */
  readonly unseen: readonly string[];
  /** Whether a root that was read creates the network. */
  readonly isCreated: boolean;
  readonly member: NetworkMember | undefined;
}

/** As far as the cluster's own target shows it. */
export function ownViewOf({ addressing }: Cluster, inventory: Inventory): NetworkView {
  const { constraints, addressPools } = addressing;
  const networks = inventory.networks.filter(({ id }) => addressing.networks.includes(id));
  const member = addressing.member ?? networks[0]?.member;
  const own = [
    ...networks.flatMap((network) => network.constraints.ranges),
    ...constraints.ranges,
    ...addressPools.flatMap((addressPool) => addressPool.ranges),
  ];
  const identity = JSON.stringify(member?.network);
  const fellows = membersOf(inventory).filter(
    (other) =>
      networks.some((network) => network.member === other) ||
      (other.network.key === member?.network.key && JSON.stringify(other.network) === identity),
  );
  const alone: NetworkView = {
    ranges: own.map(withoutLimits),
    internal: [],
    unseen: [],
    isCreated: constraints.ranges.some(({ role }) => role === 'network'),
    member: member && { network: member.network, allocations: [] },
  };
  return withMembers(
    alone,
    fellows.map((fellow) => ({ member: fellow })),
  );
}

/** With what other roots and environments put there. `problems` are those of all targets. */
export function wholeViewOf(
  own: NetworkView,
  target: Target,
  { head }: Run,
  problems: readonly Problem[],
): NetworkView {
  const elsewhere = head.networks.elsewhere(target);
  const view = withMembers(own, (own.member && elsewhere.membersBeside(own.member)) ?? []);
  const { scope } = head.context;
  const unseen = [
    ...(view.isCreated ? [] : ['no root that was read is known to create the network, so others may use it']),
    ...(scope === '.' ? [] : [`roots were sought only in ${code(scope)}`]),
    ...(problems.length > 0 ? ['some files could not be read'] : []),
  ];
  return { ...view, unseen: [...unseen, ...view.unseen] };
}

function withMembers(view: NetworkView, others: readonly { member: NetworkMember; where?: string }[]): NetworkView {
  // A subnet of another root that the cluster uses is among its own ranges already, with that root before its address.
  const keyOf = ({ cidr, declaredBy }: Range): string =>
    `${cidr.known && formatCidr(cidr.value)} ${declaredBy?.replace(/^[^[]*:/, '')}`;
  const declared = new Set(view.ranges.filter(({ declaredBy }) => declaredBy).map(keyOf));
  const present = new Set(view.ranges.map(({ cidr }) => cidr));
  const rangesOf = (isWanted: (allocation: Allocation) => boolean): Range[] =>
    others.flatMap(({ member: { cluster, allocations }, where }) =>
      allocations
        .filter((each) => isWanted(each) && !present.has(each.range.cidr) && !declared.has(keyOf(each.range)))
        .map(({ range }) => ({
          ...withoutLimits(range),
          id: [where, cluster, range.id].join(' '),
          label: `${cluster ? `${code(cluster)}'s ` : ''}${range.label}${where ? ` in ${where}` : ''}`,
        })),
    );
  const unseen = others.flatMap(({ member: { rest, allocations }, where }) =>
    [rest, ...allocations.flatMap(({ kind, range }) => (kind === 'internal' ? [] : range.cidr))].flatMap((fact) =>
      fact?.known === false
        ? `${where ? `in ${where}, ` : ''}${fact.reason}`
        : fact?.sensitive
          ? 'a range is sensitive'
          : [],
    ),
  );
  return {
    ...view,
    ranges: [...view.ranges, ...rangesOf(({ kind }) => kind !== 'internal')],
    internal: [...view.internal, ...rangesOf(({ kind }) => kind === 'internal')],
    unseen: [...new Set([...view.unseen, ...unseen])],
    isCreated: view.isCreated || others.some(({ member }) => member.createsNetwork),
  };
}
