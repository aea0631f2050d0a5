import type { Inventory } from '../../model/inventory.ts';
import type { Elsewhere, NetworkIdentity, NetworkMember } from '../../model/network-member.ts';
import type { Target } from '../../sources/source.ts';
import { append, partition } from '../../util/maps.ts';
import { clashesOf } from './clashes.ts';
import { Namesakes, type TargetMember } from './namesakes.ts';
import { sharersOf } from './sharers.ts';
import { nameOf, summarise } from './summary.ts';

/**
 * The networks of one revision, over all its targets. A summary of each target is recorded as it is evaluated for
 * whatever purpose, and `close` then joins them. So only a target that clashes with another, or overfills a range with it, is evaluated twice.
 */
export class NetworkJoin {
  readonly #summaries = new Map<string, readonly NetworkMember[]>();
  #byKey: ReadonlyMap<string, Namesakes> | undefined;

  has({ id }: Target): boolean {
    return this.#summaries.has(id);
  }

  /** Only the first record of a target counts, so a target that has a plan is recorded from the plan first. */
  record({ id }: Target, inventory: Inventory): void {
    if (!this.#byKey && !this.#summaries.has(id)) this.#summaries.set(id, summarise(inventory));
  }

  /**
   * Ends the recording. A target that was not evaluated in this revision takes its summary from `unchanged`, the head's
   * join.
   */
  close(targets: readonly Target[], unchanged?: NetworkJoin): void {
    const members = new Map<string, TargetMember[]>();
    for (const target of targets) {
      const summary = this.#summaries.get(target.id) ?? (unchanged ? unchanged.#summaries.get(target.id) : undefined);
      for (const member of summary ?? []) append(members, member.network.key, { target, member });
    }
    this.#byKey = new Map([...members].map(([key, namesakes]) => [key, new Namesakes(namesakes)]));
  }

  /** Whether a range of the target, as it was evaluated in this revision, overlaps one of another target. */
  hasClash(target: Target): boolean {
    const elsewhere = this.elsewhere(target);
    return (this.#summaries.get(target.id) ?? []).some((member) =>
      member.allocations.some((each) => each.kind !== 'space' && elsewhere.clashesOf(member, each).length),
    );
  }

  /** Whether the clusters of other targets, added to this one's, need more than a range that they share has. */
  overfills(target: Target): boolean {
    const elsewhere = this.elsewhere(target);
    const members = this.#summaries.get(target.id) ?? [];
    const uses = members.flatMap((member) => (member.uses ?? []).map((use) => ({ member, ...use })));
    return partition(uses, ({ addressPoolId }) => addressPoolId).some((own) => {
      const [{ member, addressPoolId, available }] = own;
      const others = elsewhere.sharersOf(member, addressPoolId);
      return others.length > 0 && [...own, ...others].reduce((sum, { needed }) => sum + needed, 0n) > available;
    });
  }

  /** It finds nothing until the join is closed. */
  elsewhere(target: Target): Elsewhere {
    const namesakesIn = ({ key }: NetworkIdentity): Namesakes | undefined => this.#byKey?.get(key);
    return {
      clashesOf(member, allocation) {
        const namesakes = namesakesIn(member.network);
        return namesakes ? clashesOf({ target, member, allocation }, namesakes) : [];
      },
      sharersOf: ({ cluster, network }, addressPoolId) => {
        const member = this.#summaries.get(target.id)?.find((each) => each.cluster === cluster);
        const use = member?.uses?.find((each) => each.addressPoolId === addressPoolId);
        const namesakes = namesakesIn(network);
        return member && use && namesakes ? sharersOf({ target, member, use }, namesakes) : [];
      },
      membersBeside: (member) =>
        (namesakesIn(member.network)?.meetingsOf({ target, member }) ?? [])
          .flatMap(({ group }) => group.members)
          .filter((other) => other.target.id !== target.id)
          .map((other) => ({ member: other.member, where: nameOf(other.target, target) })),
    };
  }
}
