import type { CheckOptions } from '../api/options.ts';
import type { Config } from '../config/config.ts';
import type { Diagnostics, UnreadNote } from '../core/diagnostics.ts';
import type { Cluster } from '../model/cluster.ts';
import type { Addon, Bootstrap, Installs } from '../model/installed.ts';
import type { History, Inventory } from '../model/inventory.ts';
import type { UpgradeRole } from '../model/upgraded.ts';
import type { FileTree } from '../tree/file-tree.ts';
import type { RecordingTree } from '../tree/recording-tree.ts';
import type { Workspace } from '../tree/workspace.ts';

/** One way of declaring clusters, networks or installs. The engine knows formats only through this interface. */
export interface Source {
  /** Whether a file is in its format and takes comments, so that inline waivers are sought in it. */
  claims(path: string): boolean;
  /**
   * What a file does, where its name alone tells: it `declares` infrastructure, or `feeds` values to a target in
   * another folder. It is asked of changed files that were not read.
   */
  roleOf?(path: string): 'declares' | 'feeds' | undefined;
  /** The only step that may wait, as for code or modules to load. All that follows is synchronous. */
  discover(tree: FileTree, context: DiscoveryContext): Promise<Discovery>;
}

export interface DiscoveryContext {
  /** Targets are sought below this folder. What they refer to may be anywhere in the tree. */
  readonly scope: string;
  readonly config: Config;
  readonly options: CheckOptions;
  readonly workspace: Workspace;
  /** The targets of the sources before this one in the registry, whose files are taken. */
  readonly earlier: readonly Target[];
  /** The files that those sources have named in a problem or a note. */
  readonly reported: ReadonlySet<string>;
}

/** What one source finds in one tree. It holds no evaluation, so its size does not grow with theirs. */
export interface Discovery extends Diagnostics {
  readonly targets: readonly Target[];
  /** A fresh evaluation. `tree` is the one that was searched, or one that differs only in literals, as for a fix. */
  load(target: Target, tree: FileTree): LoadedTarget;
  /** Lets the loads from `tree` borrow evaluations from the tree that was searched, which differs only in `edited`. */
  openTrial?(tree: FileTree, edited: ReadonlySet<string>): Borrower;
  /** What this source installs on a cluster, whichever source declares that cluster. */
  installsOn?(cluster: Cluster, context: InstallContext): Installs | undefined;
  /** The folders that this source hands to Flux or Argo CD on a cluster. */
  bootstrapsOf?(cluster: Cluster, context: TargetContext): readonly Bootstrap[];
  /** The charts that this source finds and puts on no cluster. It gives none where no `changed` file can pin a chart. */
  untiedInstalls?(clusters: InstallContext['clusters'], changed?: ReadonlySet<string>): readonly UntiedInstall[];
  /**
   * All that a target leaves unread, whether or not it looks like a cluster, each with `hides`. It is asked where a
   * cluster of the base has gone, so the target may be one that this discovery no longer lists.
   */
  unreadIn?(target: Target): readonly UnreadNote[];
  /** Reads the plans that the user passes, for a source that has plans. */
  bindPlans?(plans: readonly string[]): Promise<BoundPlans>;
  /** Discovers another tree, such as the base, with the parses of this one. Default: the source's `discover`. */
  reopen?(tree: FileTree, context: DiscoveryContext): Promise<Discovery>;
}

export interface Borrower {
  /** True where a borrowed evaluation has come to read an edited file, so that what was loaded must be loaded again. */
  forgetIfStale(): boolean;
}

/** What is evaluated as one: a root module in one environment, an env file, or the YAML files of a cluster. Plain data. */
export interface Target {
  /** Unique over all sources, and the same in base and head. */
  readonly id: string;
  /** What the ids of its clusters start with: the root's folder, or the main file. */
  readonly path: string;
  /** The folder that is or holds `path`. */
  readonly root: string;
  /** Null where there is only one. */
  readonly environment: string | null;
  /** What the environment is called, even where it is the only one. */
  readonly name?: string;
  /** The files that feed this environment, the lowest precedence first. */
  readonly inputs: readonly string[];
  /** Tells apart environments that the same files feed. */
  readonly workspace?: string;
  /** Set where it holds only upgrade objects. */
  readonly upgrades?: UpgradeRole;
  /** The targets of upgrade objects that have joined its clusters, by each cluster's address or label. The engine sets it. */
  readonly upgradedBy?: Readonly<Record<string, Target>>;
}

/** Evaluation is lazy, so the reads, problems and notes are complete only once the rules have run. */
export interface LoadedTarget extends Diagnostics {
  readonly inventory: Inventory;
  readonly reads: RecordingTree;
}

export interface TargetContext {
  readonly tree: FileTree;
  /** The target that declares the cluster. */
  readonly target: Target;
  /** That target's evaluation. Whatever decides the installs must be recorded in its `reads`. */
  readonly loaded: LoadedTarget;
}

export interface InstallContext extends TargetContext {
  /** Of one of the target's clusters, from all sources. */
  readonly bootstrapsOf: (cluster: Cluster) => readonly Bootstrap[];
  /** Every cluster of the repository. The first call evaluates all targets. */
  readonly clusters: () => readonly ClusterSummary[];
}

/** As much of a cluster as tells it from the others, with no hold on its evaluation. */
export interface ClusterSummary extends Pick<Cluster, 'label' | 'platform' | 'address' | 'ephemeral'> {
  readonly target: Target;
  /** Its name in the cloud, where that is known. */
  readonly name: string | undefined;
  /** As in the report. */
  readonly id: string;
  readonly bootstraps: readonly Bootstrap[];
}

export interface UntiedInstall {
  readonly addon: Addon;
  /** A clause. */
  readonly reason: string;
  /** No check is missing: it is on no cluster here, or another that shares its version is checked. */
  readonly isSettled?: boolean;
}

export interface BoundPlans {
  /** The source's targets, with those that only a plan brings, and without those whose place a plan takes. */
  readonly targets: readonly Target[];
  /** By the id of their target. */
  readonly plans: ReadonlyMap<string, PlannedTarget>;
}

export interface PlannedTarget {
  /** The plan's file, for the report. */
  readonly file: string;
  /** `join` adds what the rest of the repository gives to an evaluation, such as installs. */
  load(join: (loaded: LoadedTarget) => LoadedTarget): LoadedPlan;
}

export interface LoadedPlan {
  /** The files, with the plan's values laid over them. */
  readonly after: LoadedTarget;
  /** What is running. */
  readonly before: Inventory;
  /** Undefined for a cluster that no resource of the plan declares. */
  historyOf(cluster: Cluster): History | undefined;
}
