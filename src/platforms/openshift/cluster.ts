import type { Family } from '../../core/cidr.ts';
import type { Data, Members } from '../../core/data.ts';
import { byDefault, type Fact, mapFact } from '../../core/fact.ts';
import type { Version } from '../../core/version.ts';
import type { Addressing, FixedSetting, Supply } from '../../model/addressing.ts';
import { type Cluster, type NodePool, totalNodes } from '../../model/cluster.ts';
import { NO_CONTENTS } from '../../model/contents.ts';
import type { LayoutFlaw, Range, RangeSpec, SizeLimit, Territory } from '../../model/range.ts';
import type { Consequence, Flaw } from '../../model/ruling.ts';
import { error } from '../../model/ruling.ts';
import type { Companion, VersionPolicy } from '../../model/version-policy.ts';
import type { VersionSetting } from '../../model/version-setting.ts';
import type { Identity } from '../identity.ts';
import { blockSize, drawsOf, familyOf, fixedRange, idFor, rangesOf } from '../kubernetes/ranges.ts';
import { nodeSupply, podLimits } from '../kubernetes/supplies.ts';
import { CIDR_RANGES } from './references.ts';
import { kubernetesUnder } from './versions.ts';

type Role = 'pods' | 'services' | 'machines';

/** What differs between a cluster that its owner installs, ROSA and ARO. */
export interface Flavour {
  /** An error that opens with who refuses: "ROSA refuses the cluster: …". */
  readonly refusal: (why: string) => Consequence;
  /** OpenShift 3 masked host bits. */
  readonly takesHostBits?: boolean;
  readonly sizes?: (role: Role) => readonly SizeLimit[];
  readonly reserved: (role: Role) => readonly Territory[];
  /** What an edit does to a running cluster. `id` is that of the range, or `host-prefix`. */
  readonly onEdit: (id: string) => FixedSetting['ruling'];
  readonly versionPolicy: VersionPolicy;
}

interface OpenshiftDescription {
  readonly identity: Identity;
  readonly settings: Data;
  readonly throwaway?: boolean;
  readonly version: VersionSetting;
  /** Where it is written beside the OpenShift version. */
  readonly kubernetes?: Fact<Version>;
  readonly companions?: readonly Companion[];
  readonly pools: readonly NodePool[];
  readonly pods: readonly Fact<string>[];
  readonly services: readonly Fact<string>[];
  readonly machines: readonly Fact<string>[];
  readonly hostPrefix: (family: Family) => Fact<number>;
  readonly maxPods?: Fact<number>;
  /** The cloud's subnets, the networks that hold them, and the room that they give. */
  readonly subnets?: Members<Range>;
  readonly networks?: readonly string[];
  readonly supplies?: readonly Supply[];
  readonly flaws?: readonly LayoutFlaw[];
  readonly fixed?: readonly FixedSetting[];
}

export function openshiftCluster(description: OpenshiftDescription, flavour: Flavour): Cluster {
  const { identity, settings, throwaway, version, pools, companions = [] } = description;
  return {
    ...identity,
    platform: 'openshift',
    throwaway,
    version,
    kubernetes: description.kubernetes ?? kubernetesUnder(version.version),
    nodePools: pools,
    maxNodes: totalNodes(pools),
    versionPolicy: flavour.versionPolicy,
    companions,
    addressing: addressingOf(description, flavour),
    settings,
    contents: NO_CONTENTS,
  };
}

export function controlPlanePool(identity: Identity, whose: string): NodePool {
  const maxNodes = byDefault(3, `the default of ${whose}`, identity.origin);
  return { id: 'control-plane', label: 'control plane', version: 'follows', maxNodes };
}

/** For a limit on the host prefix, which is no range. */
export function hostPrefixFlaw(
  prefix: Fact<number>,
  family: Family,
  allowed: readonly [number, number],
  ruling: Consequence,
): (Flaw & { kind: 'size' })[] {
  const [shortest, longest] = allowed;
  if (!prefix.known || (prefix.value >= shortest && prefix.value <= longest)) return [];
  const limit =
    shortest === longest
      ? `/${shortest}`
      : shortest === 0
        ? `/${longest} or shorter`
        : `from /${shortest} to /${longest}`;
  const statement = `The IPv${family} host prefix is /${prefix.value}, and must be ${limit}.`;
  return [{ kind: 'size', subject: idFor('host-prefix', family), statement, blame: [prefix], ruling }];
}

function addressingOf(description: OpenshiftDescription, flavour: Flavour): Addressing {
  const { identity, pools, hostPrefix, maxPods, subnets, flaws = [] } = description;
  const { refusal, onEdit } = flavour;
  const specOf = (role: Role, label: string): RangeSpec => ({
    id: role,
    label,
    role: role === 'machines' ? 'network' : role,
    invalid: refusal('it cannot parse the range'),
    hostBits: flavour.takesHostBits ? undefined : refusal('`invalid network address`'),
    sizes: flavour.sizes?.(role),
    reserved: flavour.reserved(role),
  });
  // A host prefix that is itself refused is one mistake, and no measure for the pod range.
  const usablePrefix = (family: Family): Fact<number> =>
    flaws.some(({ subject }) => subject === idFor('host-prefix', family))
      ? { known: false, reason: 'the host prefix is refused' }
      : hostPrefix(family);
  const pods = rangesOf(description.pods, (family) => {
    const [spec, prefix] = [specOf('pods', 'pod range'), usablePrefix(family)];
    if (!prefix.known) return spec;
    const ruling = { ...refusal('the range is smaller than the block of one node'), restsOn: [prefix] };
    return { ...spec, sizes: [...(spec.sizes ?? []), { family, longest: prefix.value, ruling }] };
  });
  const services = rangesOf(description.services, () => specOf('services', 'service range'));
  const machines = rangesOf(description.machines, () => specOf('machines', 'machine range'));
  const ranges = [...pods, ...services, ...machines];
  const overlap = refusal('they `must not overlap`');
  const inMachines = {
    inner: subnets?.items ?? [],
    outer: machines,
    ruling: refusal('it is `outside of the machine CIDR range`'),
  };

  const podSupply = (range: Range): Supply => ({
    id: `${identity.address ?? 'cluster'}/${range.id}`,
    kind: 'pod-range',
    ranges: [range],
    draws: drawsOf(pools, blockSize(usablePrefix(familyOf(range.text)), familyOf(range.text))),
    ruling: error('The nodes past that get no block of pod addresses and never become ready.', CIDR_RANGES),
    safeWayOut: "A running cluster's pod range cannot be moved: build a new cluster, or keep to the nodes that fit.",
  });
  const machineSupply = (range: Range): Supply => ({
    ...nodeSupply(identity, [range], pools),
    id: `${identity.address ?? 'cluster'}/${range.id}`,
  });
  const fixedPrefix = (family: Family): FixedSetting => ({
    id: idFor('host-prefix', family),
    label: 'host prefix',
    value: mapFact(hostPrefix(family), String),
    ruling: onEdit('host-prefix'),
  });
  return {
    layout: {
      ranges,
      separations: [
        { these: ranges, ruling: overlap },
        // Where there is a machine range, the subnets lie in it, and it speaks for them.
        ...(subnets && machines.length === 0
          ? [{ these: ranges, those: subnets.items, rest: subnets.rest, ruling: overlap }]
          : []),
      ],
      nestings: subnets && machines.length > 0 ? [inMachines] : [],
      flaws,
    },
    networks: description.networks ?? [],
    supplies: [...pods.map(podSupply), ...(description.supplies ?? machines.map(machineSupply))],
    podLimits:
      maxPods &&
      podLimits(pools, { allocation: { by: 'blocks' }, pods: description.pods, nodeMask: usablePrefix }, maxPods),
    fixed: [
      ...ranges.map((range) => fixedRange(range, onEdit(range.id))),
      ...[...new Set(description.pods.map(familyOf))].map(fixedPrefix),
      ...(description.fixed ?? []),
    ],
  };
}
