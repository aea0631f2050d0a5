import type { EnvironmentGuess } from '../core/environment-guess.ts';
import type { Known } from '../core/fact.ts';
import type { Cluster } from './cluster.ts';
import type { Elsewhere, NetworkMember } from './network-member.ts';
import type { Network } from './range.ts';

/** The clusters and networks that one target declares, such as a root module in one environment. */
export interface Inventory {
  readonly clusters: readonly Cluster[];
  readonly networks: readonly Network[];
  /** It grows as facts are evaluated. */
  readonly environmentGuesses?: readonly EnvironmentGuess[];
  /** The engine adds it, and it finds nothing until the targets are joined. A source leaves it out. */
  readonly elsewhere?: Elsewhere;
}

export function membersOf({ clusters, networks }: Inventory): NetworkMember[] {
  return [...networks.map(({ member }) => member), ...clusters.map(({ addressing }) => addressing.member)].filter(
    (member) => member !== undefined,
  );
}

/** What is known of a cluster before the change. With neither a base nor a plan, there is no history. */
export interface History {
  /** Undefined for a cluster that the change adds. */
  readonly former: FormerCluster | undefined;
  /** The same target before the change, for a new cluster in a target that is not new. */
  readonly baseInventory?: Inventory;
  /** Where `former` comes from a plan, which does not say with which providers and modules it was built. */
  readonly formerInFiles?: Cluster;
  readonly plan?: { readonly replaced: readonly PlannedReplacement[] };
}

/** A cluster as it was before the change. */
export interface FormerCluster {
  readonly cluster: Cluster;
  readonly inventory: Inventory;
  /** Undefined where no pairing was needed: it comes from a plan, or the change does not reach it. */
  readonly pairedBy?: PairedBy;
}

/**
 * Why a cluster of the head is taken for one of the base.
 * - `moved`: a `moved` block brings it from the former address.
 * - `address`: it has the same address.
 * - `label`: the address differs, but it is in the same module call, as after an upgrade of the module.
 * - `name`: only its name in the cloud is the same.
 * - `file`: it is the only cluster of the same file.
 * - `other-target`: it has left another root or environment, and is known by its name or label.
 */
export type PairedBy = 'moved' | 'address' | 'label' | 'name' | 'file' | 'other-target';

/** A resource that a plan destroys and creates again. */
export interface PlannedReplacement {
  readonly address: string;
  readonly label: string;
  /** The arguments that force it, each as its path, with the origin of its new value. */
  readonly causes: readonly Known<string>[];
}
