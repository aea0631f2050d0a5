import { RecordingTree } from '../../tree/recording-tree.ts';
import { remember } from '../../util/maps.ts';
import type { BorrowedRoots } from './borrowed-roots.ts';
import type { Declarations } from './declarations.ts';
import type { Root } from './discovery/discover.ts';
import { counterpart, type EnvironmentKey, environmentKeyOf } from './discovery/pairing.ts';
import type { ExternalValues } from './evaluation/context.ts';
import type { EvaluatedRoot } from './evaluation/root.ts';
import type { Value } from './language/value.ts';
import { ALONE, loadRoot, type Neighbours } from './load.ts';
import { readsStateOf } from './remote-state.ts';
import type { Repository } from './repository.ts';
import type { RootEnvironment } from './root-environment.ts';
import type { RootIndex } from './root-index.ts';
import { type Field, isType, type Resource, type RootInstance, type RootQuery } from './root-instance.ts';

interface Offer {
  readonly resources: readonly Resource[];
  readonly reads: RecordingTree;
}

/** Set for the trial of an edit. */
export interface Loan {
  readonly lender: Neighbourhood;
  readonly borrowed: BorrowedRoots;
}

/** What other roots hold. Each is evaluated once, however many ask, and only if one does. */
export class Neighbourhood implements Neighbours {
  readonly #repository: Repository;
  readonly #roots: RootIndex;
  readonly #declarations: Declarations;
  readonly #evaluated = new Map<RootEnvironment, EvaluatedRoot>();
  readonly #followers = new Map<RootEnvironment, EvaluatedRoot>();
  readonly #offers = new Map<string, Offer>();
  /** Null where several plans are of one root and environment, so that none can be chosen. */
  readonly #supplied = new Map<RootEnvironment, ExternalValues | null>();
  readonly #namingWords = new Map<string, ReadonlySet<string>>();
  readonly #loan: Loan | undefined;

  constructor(repository: Repository, roots: RootIndex, declarations: Declarations, loan?: Loan) {
    this.#loan = loan;
    this.#repository = repository;
    this.#roots = roots;
    this.#declarations = declarations;
  }

  supply(rootEnv: RootEnvironment, supplied: ExternalValues): void {
    this.#supplied.set(rootEnv, this.#supplied.has(rootEnv) ? null : supplied);
    this.#forget();
  }

  /** Drops its evaluations if one that it borrowed has read an edited file, and says whether it did. */
  forgetIfStale(): boolean {
    const isStale = this.#loan?.borrowed.returnIfStale() ?? false;
    if (isStale) this.#forget();
    return isStale;
  }

  resources(rootEnv: RootEnvironment, type: string, reads: RecordingTree): readonly Resource[] {
    const environmentKey = environmentKeyOf(rootEnv);
    // Units that differ only in words that name no environment get the same answer.
    const words = [...environmentKey.all].filter((word) => this.#namingWordsOf(type).has(word));
    const key = JSON.stringify([type, environmentKey.aliases, environmentKey.stages, words]);
    const offer = remember(this.#offers, key, () => this.#gather(environmentKey, type));
    reads.dependOn(offer.reads);
    return offer.resources.filter(({ rootInstance }) => rootInstance.root !== rootEnv.root);
  }

  roots(rootEnv: RootEnvironment, query: RootQuery, reads: RecordingTree): readonly RootInstance[] {
    const found = this.#declarations.search(this.#roots, (roots) => roots.find(query), reads);
    return found.flatMap(({ path, rootEnvs }) => {
      const other = path === rootEnv.root ? undefined : counterpart(environmentKeyOf(rootEnv), rootEnvs());
      return other ? this.#load(other, reads, true) : [];
    });
  }

  outputs(rootEnv: RootEnvironment, state: Field, reads: RecordingTree): Value | undefined {
    const keepsState = ({ path, reach }: Root): boolean =>
      path !== rootEnv.root && readsStateOf(state, rootEnv.root, reach.start);
    const [root, second] = this.#declarations.search(this.#roots, ({ all }) => all.filter(keepsState), reads);
    if (!root || second) return undefined;
    const workspace = state.get('workspace').string();
    const named = root.rootEnvs().find((other) => workspace?.known && other.workspace === workspace.value);
    const other =
      named ??
      (workspace && root.rootEnvs().length > 1 ? undefined : counterpart(environmentKeyOf(rootEnv), root.rootEnvs()));
    return other && this.#load(other, reads).instance.outputs();
  }

  #forget(): void {
    for (const cache of [this.#evaluated, this.#followers, this.#offers]) cache.clear();
  }

  /** Fixes are tried without the plans, so nothing is borrowed where there are any. */
  #borrow(rootEnv: RootEnvironment, followsState: boolean): EvaluatedRoot | undefined {
    const { lender, borrowed } = this.#loan ?? {};
    if (!lender || lender.#supplied.size > 0) return undefined;
    return borrowed?.borrow((followsState ? lender.#followers : lender.#evaluated).get(rootEnv));
  }

  #declaring(type: string): Root[] {
    return this.#roots.find({ declares: isType(type) });
  }

  /** The words in the names of the environments of the roots that declare a type. */
  #namingWordsOf(type: string): ReadonlySet<string> {
    return remember(this.#namingWords, type, () => {
      const rootEnvs = this.#declaring(type).flatMap((root) => root.rootEnvs());
      return new Set(rootEnvs.flatMap((rootEnv) => (rootEnv.environment ? environmentKeyOf(rootEnv).own : [])));
    });
  }

  #gather(environmentKey: EnvironmentKey, type: string): Offer {
    const reads = new RecordingTree(this.#repository.tree);
    reads.dependOn(this.#declarations.readsOf(type));
    const resources = this.#declaring(type).flatMap((root) => {
      const rootEnv = counterpart(environmentKey, root.rootEnvs());
      return rootEnv ? this.#load(rootEnv, reads).resources(type) : [];
    });
    return { resources, reads };
  }

  /** A root that is reached by remote state follows none of its own, which bounds the depth of a chain of them. */
  #load(rootEnv: RootEnvironment, reads: RecordingTree, followsState = false): EvaluatedRoot {
    const further: Neighbours = {
      ...ALONE,
      resources: (...query) => this.resources(...query),
      ...(followsState && { outputs: (...query) => this.outputs(...query) }),
    };
    const loaded = followsState ? this.#followers : this.#evaluated;
    const rootInstance = remember(
      loaded,
      rootEnv,
      () =>
        this.#borrow(rootEnv, followsState) ??
        loadRoot(this.#repository, rootEnv, further, this.#supplied.get(rootEnv) ?? undefined),
    );
    reads.dependOn(rootInstance.instance.context.log.reads);
    return rootInstance;
  }
}
