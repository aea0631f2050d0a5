import { posix } from 'node:path';
import type { FileTree } from '../core/file-tree.ts';
import type { Problem, Remark } from '../core/problem.ts';
import { RecordingTree } from '../core/recording-tree.ts';
import { isEnvFile } from '../env/paths.ts';
import { readEnvFile } from '../env/reader.ts';
import { type EnvNames, renamed } from '../env/renaming.ts';
import { attachContents } from '../platforms/contents/attach.ts';
import type { Site } from '../platforms/platform.ts';
import { clusterOfEnvFile, readSite } from '../platforms/read-site.ts';
import { PLATFORMS } from '../platforms/registry.ts';
import type { Deployment } from '../terraform/deployment.ts';
import { LIMITS, limitOf } from '../terraform/limits.ts';
import { isTerraformFile, openTerraform } from '../terraform/reader.ts';
import type { TerraformReader, Unit } from '../terraform/unit.ts';
import { declarationOf } from './cluster-report.ts';
import type { Config } from './config/config.ts';
import { findEnvClusters } from './env-clusters.ts';
import type { Given } from './given-variables.ts';

/** A root in one environment, or an env file that declares a cluster. */
export interface SiteKey extends Unit {
  /** The same in base and head. */
  readonly id: string;
  readonly envFile?: string;
}

export interface LoadedSite {
  readonly site: Site;
  readonly deployment: Deployment | undefined;
  /** Evaluation is lazy, so these three are complete only once the rules have run. */
  readonly reads: RecordingTree;
  readonly problems: readonly Problem[];
  readonly remarks: readonly Remark[];
}

/** All the sites of one tree. It holds no evaluation, so its size does not grow with theirs. */
export interface Estate {
  readonly tree: FileTree;
  /** The folder in which its sites were sought. */
  readonly scope: string;
  readonly keys: readonly SiteKey[];
  readonly problems: readonly Problem[];
  readonly remarks: readonly Remark[];
  readonly terraform: TerraformReader;
  load(key: SiteKey): LoadedSite;
  /** The same sites in a tree that differs only in literals. */
  withEdits(tree: FileTree): Estate;
  /** The sites of another tree, such as the base. */
  reopen(tree: FileTree): Estate;
}

export function openEstate(tree: FileTree, scope: string, config: Config, given?: Given): Estate {
  const types = new Set(PLATFORMS.flatMap((platform) => platform.types));
  const { isExcluded, modules, mappingTree, roots, envNames } = config;
  const discover = (over: FileTree, reader: TerraformReader): Estate => {
    const feedsTerraform = new Set(reader.units.flatMap((unit) => unit.inputs));
    const env = findEnvClusters(
      over,
      over.walk(scope).filter((path) => isEnvFile(path) && !isExcluded(path) && !feedsTerraform.has(path)),
      envNames,
    );
    const keys = [
      ...reader.units.map((unit) => ({ ...unit, id: `${unit.root}\n${unit.environment ?? ''}` })),
      ...env.paths.map((path) => ({
        id: path,
        root: posix.dirname(path),
        environment: null,
        inputs: [path],
        envFile: path,
      })),
    ];
    const problems = [...reader.problems, ...env.problems];
    return estateOf(over, reader, { keys, problems, remarks: [...reader.remarks, ...env.remarks] });
  };
  const estateOf = (
    over: FileTree,
    reader: TerraformReader,
    found: Pick<Estate, 'keys' | 'problems' | 'remarks'>,
  ): Estate => ({
    tree: over,
    scope,
    terraform: reader,
    ...found,
    load: (key) => (key.envFile ? loadEnvSite(over, reader, key.envFile, envNames) : loadTerraformSite(reader, key)),
    withEdits: (edited) => estateOf(edited, reader.withEdits(edited), found),
    reopen: (other) => discover(other, reader.reopen(other)),
  });

  return discover(
    tree,
    openTerraform(tree, {
      scope,
      isExcluded,
      isWantedType: (type) => types.has(type),
      isWantedVariable: (name) => PLATFORMS.some((platform) => platform.isAnchorVariable?.(name)),
      standIns: () => PLATFORMS.flatMap((platform) => platform.standIns()),
      modules,
      mappingTree,
      roots,
      given,
      isEnvFile,
      readEnvFile: (from, path) => readEnvFile(from, path).variables,
    }),
  );
}

function loadTerraformSite(reader: TerraformReader, key: SiteKey): LoadedSite {
  const unit = reader.load(key);
  const site = readSite(unit.deployment);
  const surplus = site.clusters[LIMITS.clusters];
  if (!surplus) return { ...unit, site };
  const message = `The root has more clusters than ${limitOf('clusters')}, so the rest were not checked.`;
  return {
    ...unit,
    site: { ...site, clusters: site.clusters.slice(0, LIMITS.clusters) },
    problems: [...unit.problems, { ...declarationOf(surplus, key), message }],
  };
}

/** Charts and workloads in Terraform files beside an env file belong to its cluster, unless they have one of their own. */
function loadEnvSite(tree: FileTree, reader: TerraformReader, path: string, names: EnvNames): LoadedSite {
  const reads = new RecordingTree(tree);
  const cluster = clusterOfEnvFile(renamed(readEnvFile(reads, path), names));
  let clusters = cluster ? [cluster] : [];
  const root = posix.dirname(path);
  if (cluster && reads.list(root)?.files.some(isTerraformFile)) {
    const beside = reader.load(
      reader.units.find((unit) => unit.root === root) ?? { root, environment: null, inputs: [] },
    );
    reads.dependOn(beside.reads);
    if (readSite(beside.deployment).clusters.length === 0) clusters = [...attachContents(beside.deployment, clusters)];
  }
  return { site: { clusters, networks: [] }, deployment: undefined, reads, problems: [], remarks: [] };
}
