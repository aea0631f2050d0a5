import type { Diagnostics, Problem } from '../core/diagnostics.ts';
import type { Cluster } from '../model/cluster.ts';
import type { Inventory } from '../model/inventory.ts';
import type { UpgradeRole } from '../model/upgraded.ts';
import type { EnvFile } from '../readers/env/env-file.ts';
import type { ManifestFiles } from '../readers/manifests/files.ts';
import type { RootInstance } from '../readers/terraform/root-instance.ts';
import type { StandIn } from '../readers/terraform/stand-in.ts';
import type { Day } from '../util/date.ts';
import type { ClusterDeclaration } from './cluster-api/declaration.ts';

export interface Platform {
  /** What known issues call it: its clusters' `platform`, and the distributions that entries may single out. */
  readonly names: readonly string[];
  /** The day on which its support calendar was read. */
  readonly dataDate?: Day;
  /** One for each way in which its clusters are declared. */
  readonly adapters: readonly Adapter[];
}

/** Reads one format into a platform's spec, and gives the cluster that the platform's policy makes of it. */
export type Adapter = TerraformAdapter | EnvAdapter | ManifestAdapter | ClusterApiAdapter;

export interface TerraformAdapter {
  readonly source: 'terraform';
  /** The types that make a root worth evaluating: clusters and networks. A data source does so only as `data.TYPE`. */
  readonly types: readonly string[];
  /** Those of `types` that are clusters, to which a provider of charts can point. */
  readonly clusterTypes: readonly string[];
  /** Types of node pool that are read only in a root that declares one of `clusterTypes`. */
  readonly localPoolTypes?: readonly string[];
  /** Whether a root variable of this name, such as `pod_cidr`, can describe a cluster that no resource declares. */
  readonly isAnchorVariable?: (name: string) => boolean;
  readonly standIns: () => readonly StandIn[];
  /** `found` holds the clusters that the adapters before it in the registry have read, and `clusterTypes` those of all. */
  readonly read: (
    rootInstance: RootInstance,
    found: readonly Cluster[],
    clusterTypes: ReadonlySet<string>,
  ) => Inventory;
}

export interface EnvAdapter {
  readonly source: 'env';
  readonly screen?: EnvScreen;
  /** The first adapter to give a cluster has the file. */
  readonly read: (file: EnvFile) => Cluster | undefined;
}

/** What a platform's vocabulary says of env files and scripts, most of which declare no cluster. */
export interface EnvScreen {
  /** A cheap test of a script's commands. Where it is false of them, and of all that they source, the script is not read. */
  readonly mentionsCluster: (commands: string) => boolean;
  /** Whether a variable of this name is one of its settings. */
  readonly knowsName: (name: string) => boolean;
  /** The file's errors that cost a setting. */
  readonly problemsOf: (file: EnvFile) => readonly Problem[];
  /** The files in which its settings are written. */
  readonly filesBehind: (file: EnvFile) => readonly string[];
}

export interface ManifestAdapter {
  readonly source: 'manifests';
  /** The tool whose files it reads, such as `eksctl`. */
  readonly tool: string;
  /** A cheap test on the text of every YAML file, so that only those that may declare a cluster are parsed. */
  readonly screen: (path: string, text: string) => boolean;
  /** Files that are screened too, although their names do not say that they are YAML. They must take `#` comments. */
  readonly alsoScreens?: (path: string) => boolean;
  /** Called only where a file passes the screen. */
  readonly load: () => Promise<ManifestReader>;
}

export interface ManifestReader {
  /**
   * Sorts the files that passed the screen into groups, each of which declares clusters.
   * `isSought` says whether another file may start a group: it is in scope, not excluded and not passed over.
   */
  discover(
    candidates: readonly string[],
    files: ManifestFiles,
    isSought: (path: string) => boolean,
  ): { groups: readonly ManifestGroup[] } & Diagnostics;
  /** Reads only through `files`, whose record of reads tells which changes reach the clusters. */
  read(group: ManifestGroup, files: ManifestFiles): Inventory;
}

/** Files that declare clusters together. It is plain data, so that base and head can be compared. */
export interface ManifestGroup {
  /** The main file, or the folder of a group that has none. */
  readonly path: string;
  /** Null where the files describe one environment. */
  readonly environment: string | null;
  /** The files that declare the clusters, the lowest precedence first. */
  readonly inputs: readonly string[];
  /** Set for upgrade objects. They join the cluster that other files create, and are one of their own only where there is none. */
  readonly upgrades?: UpgradeRole;
}

/** Reads the clusters of Cluster API whose control plane is of this platform. */
export interface ClusterApiAdapter {
  readonly source: 'cluster-api';
  /** The kinds of control plane. The kind is empty where the files do not say. */
  readonly controlPlanes: RegExp;
  readonly load: () => Promise<(declaration: ClusterDeclaration) => Inventory>;
}
