import { withInstalls } from '../../addons/attach.ts';
import type { Diagnostics, Problem, UnreadNote } from '../../core/diagnostics.ts';
import { type Cluster, nameOf } from '../../model/cluster.ts';
import type { Bootstrap } from '../../model/installed.ts';
import { upgradesOf } from '../../sources/declaration.ts';
import { SOURCES } from '../../sources/registry.ts';
import type {
  BoundPlans,
  ClusterSummary,
  Discovery,
  DiscoveryContext,
  InstallContext,
  LoadedTarget,
  PlannedTarget,
  Target,
  TargetContext,
  UntiedInstall,
} from '../../sources/source.ts';
import type { FileTree } from '../../tree/file-tree.ts';
import { overlay } from '../../tree/overlay.ts';
import { NetworkJoin } from '../join/network-join.ts';
import { withUpgrades } from '../join/upgrade-join.ts';
import { pairUpgrades } from '../join/upgrade-pairs.ts';
import { clusterId } from '../results/cluster-report.ts';
import { KeptEvaluations } from './kept-evaluations.ts';

/** Where a revision is searched, and under which configuration. */
export type RevisionContext = Omit<DiscoveryContext, 'earlier' | 'reported'>;

/** What all sources found in one tree, which its edited copies share. */
interface Discovered extends Diagnostics {
  readonly tree: FileTree;
  readonly context: RevisionContext;
  /** In the order of `SOURCES`. */
  readonly discoveries: readonly Discovery[];
  readonly targets: readonly Target[];
  /** By the id of a target. */
  readonly owners: ReadonlyMap<string, Discovery>;
  readonly networks: NetworkJoin;
  readonly evaluations: KeptEvaluations;
  clusters?: readonly ClusterSummary[];
}

/** All the targets of one tree, such as the head or the base. */
export class Revision implements Diagnostics {
  readonly tree: FileTree;
  readonly context: RevisionContext;
  readonly targets: readonly Target[];
  readonly problems: readonly Problem[];
  readonly notes: readonly UnreadNote[];
  readonly networks: NetworkJoin;
  readonly #discovered: Discovered;

  private constructor(tree: FileTree, discovered: Discovered) {
    this.tree = tree;
    this.context = discovered.context;
    this.targets = discovered.targets;
    this.problems = discovered.problems;
    this.notes = discovered.notes;
    this.networks = discovered.networks;
    this.#discovered = discovered;
  }

  /** `like` is a revision of the same repository, whose parses are used again. */
  static async open(tree: FileTree, context: RevisionContext, like?: Revision): Promise<Revision> {
    const discoveries: Discovery[] = [];
    for (const [index, source] of SOURCES.entries()) {
      const told = discoveries.flatMap(({ problems, notes }) => [...problems, ...notes]);
      const reported = new Set(told.flatMap(({ file }) => file ?? []));
      const own = { ...context, earlier: discoveries.flatMap(({ targets }) => targets), reported };
      const model = like ? like.#discovered.discoveries[index] : undefined;
      discoveries.push(await (model?.reopen?.(tree, own) ?? source.discover(tree, own)));
    }
    const owners = new Map(discoveries.flatMap((discovery) => discovery.targets.map(({ id }) => [id, discovery])));
    const clustersOf = (target: Target): readonly Cluster[] =>
      unlessItFails(() => owners.get(target.id)?.load(target, tree).inventory.clusters ?? []);
    return new Revision(tree, {
      tree,
      context,
      discoveries,
      networks: new NetworkJoin(),
      evaluations: new KeptEvaluations(),
      targets: pairUpgrades(
        discoveries.flatMap(({ targets }) => targets),
        clustersOf,
      ),
      owners,
      problems: discoveries.flatMap(({ problems }) => problems),
      notes: discoveries.flatMap(({ notes }) => notes),
    });
  }

  /** The same targets in a tree that differs only in literals. */
  withEdits(tree: FileTree): Revision {
    return new Revision(tree, this.#discovered);
  }

  /**
   * Runs work on the revision with some files edited. It borrows this one's evaluations where they read none of those
   * files, so the work must return plain data, and may be run again.
   */
  trialOf(texts: ReadonlyMap<string, string>): <T>(work: (edited: Revision) => T) => T {
    const edited = this.withEdits(overlay(this.tree, texts));
    const paths = new Set(texts.keys());
    const trials = this.#discovered.discoveries.flatMap((each) => each.openTrial?.(edited.tree, paths) ?? []);
    return (work) => {
      for (;;) {
        const result = work(edited);
        if (!trials.some((trial) => trial.forgetIfStale())) return result;
      }
    };
  }

  /** An evaluation of a target, with what the rest of the repository adds to it. */
  load(target: Target): LoadedTarget {
    const loaded = this.join(target, this.#loadAlone(target, this.tree));
    this.networks.record(target, loaded.inventory);
    return loaded;
  }

  /** Whether it holds on to its evaluation of a target. */
  keeps(target: Target): boolean {
    return this.tree === this.#discovered.tree && this.#discovered.evaluations.has(target);
  }

  /** Puts on each cluster its upgrade objects and what any source installs on it, and around it what other targets have in its network. */
  join(target: Target, alone: LoadedTarget): LoadedTarget {
    const loaded = withUpgrades(target, alone, (upgrade) => this.#loadAlone(upgrade, this.tree));
    const context: InstallContext = {
      tree: this.tree,
      target,
      loaded,
      clusters: () => this.#clusters(),
      bootstrapsOf: (cluster) => this.#bootstrapsOf(cluster, context),
    };
    const clusters = loaded.inventory.clusters.map((cluster) =>
      withInstalls(
        cluster,
        this.#discovered.discoveries.flatMap((discovery) => discovery.installsOn?.(cluster, context) ?? []),
      ),
    );
    return {
      inventory: { ...loaded.inventory, clusters, elsewhere: this.networks.elsewhere(target) },
      reads: loaded.reads,
      problems: loaded.problems,
      get notes() {
        return loaded.notes;
      },
    };
  }

  /** All that a target leaves unread. It may be a target of another revision. */
  unreadIn(target: Target): UnreadNote[] {
    return this.#discovered.discoveries.flatMap((discovery) => discovery.unreadIn?.(target) ?? []);
  }

  /** The charts that are found and put on no cluster. */
  untiedInstalls(changed?: ReadonlySet<string>): UntiedInstall[] {
    return this.#discovered.discoveries.flatMap((each) => each.untiedInstalls?.(() => this.#clusters(), changed) ?? []);
  }

  /** The targets as the plans leave them. */
  async bindPlans(files: readonly string[]): Promise<BoundPlans> {
    const targets: Target[] = [];
    const plans = new Map<string, PlannedTarget>();
    for (const discovery of this.#discovered.discoveries) {
      const bound = files.length > 0 ? await discovery.bindPlans?.(files) : undefined;
      targets.push(...(bound ?? discovery).targets);
      for (const [id, plan] of bound?.plans ?? []) plans.set(id, plan);
    }
    const joined = new Set(this.targets.flatMap(upgradesOf));
    const paired = new Map(this.targets.filter((target) => target.upgradedBy).map((target) => [target.id, target]));
    return {
      targets: targets.filter((target) => !joined.has(target)).map((target) => paired.get(target.id) ?? target),
      plans,
    };
  }

  #loadAlone(target: Target, tree: FileTree): LoadedTarget {
    const owner = this.#discovered.owners.get(target.id);
    if (!owner) throw new Error(`no source has the target ${target.id}`);
    const evaluate = (): LoadedTarget => owner.load(target, tree);
    return tree === this.#discovered.tree ? this.#discovered.evaluations.of(target, evaluate) : evaluate();
  }

  #bootstrapsOf(cluster: Cluster, context: TargetContext): Bootstrap[] {
    return this.#discovered.discoveries.flatMap((discovery) => discovery.bootstrapsOf?.(cluster, context) ?? []);
  }

  #clusters(): readonly ClusterSummary[] {
    this.#discovered.clusters ??= this.targets.flatMap((target) => unlessItFails(() => this.#summariesOf(target)));
    return this.#discovered.clusters;
  }

  #summariesOf(target: Target): ClusterSummary[] {
    const { tree } = this.#discovered;
    const loaded = this.#loadAlone(target, tree);
    return loaded.inventory.clusters.map((cluster) => {
      const { label, platform, address, ephemeral } = cluster;
      const id = clusterId(cluster, loaded.inventory, target, this.context.scope);
      const bootstraps = this.#bootstrapsOf(cluster, { tree, target, loaded });
      return { id, target, label, platform, address, ephemeral, name: nameOf(cluster), bootstraps };
    });
  }
}

/** The same failure is reported when the target is judged, and must cost the others nothing. */
function unlessItFails<T>(read: () => readonly T[]): readonly T[] {
  try {
    return read();
  } catch {
    return [];
  }
}
