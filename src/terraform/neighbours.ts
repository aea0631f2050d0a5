import { remember } from '../core/maps.ts';
import { RecordingTree } from '../core/recording-tree.ts';
import type { Deployment, Field, Resource } from './deployment.ts';
import type { Root } from './discovery/discover.ts';
import { type Bearings, bearingsOf, counterpart } from './discovery/pairing.ts';
import type { Supplied } from './evaluation/context.ts';
import type { RootDeployment } from './evaluation/root.ts';
import type { Value } from './language/value.ts';
import { ALONE, loadUnit, type Neighbours } from './load.ts';
import { readsStateOf } from './remote-state.ts';
import type { Repository } from './repository.ts';
import type { Unit } from './unit.ts';

interface Offer {
  readonly resources: readonly Resource[];
  readonly reads: RecordingTree;
}

/** What other roots hold. Each is evaluated once, however many ask, and only if one does. */
export class Neighbourhood implements Neighbours {
  readonly #repository: Repository;
  readonly #roots: readonly Root[];
  readonly #deployments = new Map<Unit, RootDeployment>();
  readonly #followers = new Map<Unit, RootDeployment>();
  readonly #offers = new Map<string, Offer>();
  /** Null where several plans are of one unit, so that none speaks for it. */
  readonly #supplied = new Map<Unit, Supplied | null>();
  #namingWords: ReadonlySet<string> | undefined;
  #allModules: RecordingTree | undefined;

  constructor(repository: Repository, roots: readonly Root[]) {
    this.#repository = repository;
    this.#roots = roots;
  }

  supply(unit: Unit, supplied: Supplied): void {
    this.#supplied.set(unit, this.#supplied.has(unit) ? null : supplied);
    for (const cache of [this.#deployments, this.#followers, this.#offers]) cache.clear();
  }

  resources(unit: Unit, type: string, reads: RecordingTree): readonly Resource[] {
    const bearings = bearingsOf(unit);
    // Units that differ only in words that name no environment get the same answer.
    const words = [...bearings.all].filter((word) => this.#namesEnvironment(word));
    const key = JSON.stringify([type, bearings.aliases, bearings.stages, words]);
    const offer = remember(this.#offers, key, () => this.#gather(bearings, type));
    reads.dependOn(offer.reads);
    return offer.resources.filter(({ deployment }) => deployment.root !== unit.root);
  }

  roots(unit: Unit, isSought: (types: ReadonlySet<string>) => boolean, reads: RecordingTree): readonly Deployment[] {
    return this.#roots.flatMap(({ path, reach, units }) => {
      const other = path !== unit.root && isSought(reach.types) ? counterpart(bearingsOf(unit), units()) : undefined;
      return other ? this.#load(other, reads, true) : [];
    });
  }

  outputs(unit: Unit, state: Field, reads: RecordingTree): Value | undefined {
    const [root, second] = this.#roots.filter(
      ({ path, reach }) => path !== unit.root && readsStateOf(state, unit.root, reach.start),
    );
    if (!root || second) return undefined;
    const workspace = state.get('workspace').string();
    const named = root.units().find((other) => workspace?.known && other.workspace === workspace.value);
    const other =
      named ?? (workspace && root.units().length > 1 ? undefined : counterpart(bearingsOf(unit), root.units()));
    return other && this.#load(other, reads).instance.outputs();
  }

  #namesEnvironment(word: string): boolean {
    this.#namingWords ??= new Set(
      this.#roots.flatMap((root) => root.units().flatMap((unit) => (unit.environment ? bearingsOf(unit).own : []))),
    );
    return this.#namingWords.has(word);
  }

  #gather(bearings: Bearings, type: string): Offer {
    const reads = new RecordingTree(this.#repository.tree);
    // Any root could come to hold the resource that is sought.
    reads.dependOn(this.#readsOfAllModules());
    const resources = this.#roots.flatMap((root) => {
      const unit = root.reach.types.has(type) ? counterpart(bearings, root.units()) : undefined;
      return unit ? this.#load(unit, reads).resources(type) : [];
    });
    return { resources, reads };
  }

  #readsOfAllModules(): RecordingTree {
    if (this.#allModules) return this.#allModules;
    const reads = new RecordingTree(this.#repository.tree);
    for (const { reach } of this.#roots) for (const folder of reach.folders) reads.dependOn(folder.reads);
    this.#allModules = reads;
    return reads;
  }

  /** A root that is reached by remote state follows none of its own, which bounds the depth of a chain of them. */
  #load(unit: Unit, reads: RecordingTree, followsState = false): RootDeployment {
    const further: Neighbours = {
      ...ALONE,
      resources: (...query) => this.resources(...query),
      ...(followsState && { outputs: (...query) => this.outputs(...query) }),
    };
    const loaded = followsState ? this.#followers : this.#deployments;
    const deployment = remember(loaded, unit, () =>
      loadUnit(this.#repository, unit, further, this.#supplied.get(unit) ?? undefined),
    );
    reads.dependOn(deployment.instance.context.journal.reads);
    return deployment;
  }
}
