import { bootstrapsIn } from '../../addons/from-terraform/bootstraps.ts';
import { terraformInstalls } from '../../addons/from-terraform/installs.ts';
import { installationsOn } from '../../addons/from-terraform/targeting.ts';
import type { Cluster } from '../../model/cluster.ts';
import { REFUSED_INPUTS } from '../../platforms/common/refused-inputs.ts';
import { UNREAD_SCREEN } from '../../platforms/unread-module/inputs.ts';
import { readEnvFile } from '../../readers/env/reader.ts';
import { LIMITS, limitOf } from '../../readers/terraform/limits.ts';
import { isVariableFile } from '../../readers/terraform/modules/files.ts';
import { isTerraformFile, openTerraform } from '../../readers/terraform/reader.ts';
import type { ReaderOptions, RootEnvironment, TerraformReader } from '../../readers/terraform/root-environment.ts';
import type { RootInstance } from '../../readers/terraform/root-instance.ts';
import type { FileTree } from '../../tree/file-tree.ts';
import { isEnvFile } from '../../util/env-files.ts';
import { remember } from '../../util/maps.ts';
import { isBelow } from '../../util/paths.ts';
import { declarationOf } from '../declaration.ts';
import type { Discovery, DiscoveryContext, LoadedTarget, Source, Target, TargetContext } from '../source.ts';
import { openWithModules } from './fetch-modules.ts';
import { readGiven, refuseUnused } from './given-variables.ts';
import { ADAPTERS, CLUSTER_TYPES, readInventory, readWithPresumed, rootOf, WANTED_TYPES } from './inventory.ts';
import { targetOf } from './target.ts';
import { unreadCallsIn } from './unread-calls.ts';
import { isUnreadClusterType, unreadResourceNotes } from './unread-resources.ts';
import { notesOnAtmosStacks, notesOnLonePools } from './unread-roots.ts';

/** Terraform, OpenTofu and Terragrunt, and their plans. A target is a root module in one environment. */
export const terraform: Source = {
  claims: (path) => /\.(tf|tofu|tfvars|(?<!\.lock\.)hcl)$/i.test(path),
  roleOf: (path) =>
    isVariableFile(path) ? 'feeds' : isTerraformFile(path) && !path.endsWith('.lock.hcl') ? 'declares' : undefined,

  async discover(tree, context) {
    const options = readerOptions(context);
    const reader = await openWithModules(openTerraform, tree, options, context);
    if (options.given) refuseUnused(options.given, reader);
    return discoveryOf(reader, tree, context);
  },
};

function readerOptions({ scope, config, options, workspace }: DiscoveryContext): ReaderOptions {
  const { isExcluded, modules, mappingTree, roots, env } = config;
  const types = new Set(WANTED_TYPES);
  return {
    scope,
    isExcluded,
    isWantedType: (type) => types.has(type) || isUnreadClusterType(type),
    isWantedVariable: (name) => ADAPTERS.some((adapter) => adapter.isAnchorVariable?.(name)),
    standIns: () => ADAPTERS.flatMap((adapter) => adapter.standIns()),
    modules,
    mappingTree,
    roots,
    env,
    unreadScreen: UNREAD_SCREEN,
    refusedInputs: REFUSED_INPUTS,
    given: readGiven(options, workspace),
    isEnvFile,
    readEnvFile: (from, path) => readEnvFile(from, path).variables,
  };
}

async function discoveryOf(
  reader: TerraformReader,
  searched: FileTree,
  { workspace, scope, options }: DiscoveryContext,
): Promise<Discovery> {
  const readers = new WeakMap([[searched, reader]]);
  const readerOf = (tree: FileTree): TerraformReader => remember(readers, tree, () => reader.withEdits(tree));
  const targets = reader.rootEnvs.map(targetOf);
  const hasPlans = (options.plans ?? []).length > 0;
  // A sparse checkout leaves out folders that Git tracks.
  const tracked = reader.missingModules.length > 0 ? [...((await workspace.trackedFiles?.()) ?? [])] : [];
  const missing = reader.missingModules.filter(({ folder }) => !tracked.some((path) => isBelow(path, folder)));
  return {
    targets,
    problems: [...reader.problems, ...missing],
    notes: [
      ...reader.notes,
      ...notesOnLonePools(reader, hasPlans),
      ...(hasPlans ? [] : notesOnAtmosStacks(reader, searched, scope)),
    ],
    load: (target, tree) => loadTarget(readerOf(tree), target),
    openTrial(tree, edited) {
      const trial = reader.withEdits(tree, edited);
      readers.set(tree, trial);
      return trial;
    },
    installsOn(cluster, context) {
      const root = installingRoot(cluster, context, readerOf(context.tree));
      return root && terraformInstalls(cluster, context.loaded.inventory.clusters, root, CLUSTER_TYPES);
    },
    bootstrapsOf(cluster, context) {
      const root = installingRoot(cluster, context, readerOf(context.tree));
      return root ? bootstrapsIn(installationsOn(cluster, context.loaded.inventory.clusters, root, CLUSTER_TYPES)) : [];
    },
    unreadIn: (target) => unreadCallsIn(reader, target),
    bindPlans: async (plans) => (await import('./plans/open.ts')).openPlans(plans, workspace, reader, targets),
    reopen: async (tree, context) =>
      discoveryOf(await openWithModules(reader.reopen, tree, readerOptions(context), context), tree, context),
  };
}

function loadTarget(reader: TerraformReader, target: Target): LoadedTarget {
  const loaded = reader.load(target);
  const { inventory, notes } = readWithPresumed(loaded);
  const unreadResources = unreadResourceNotes(loaded.rootInstance);
  const surplus = inventory.clusters[LIMITS.clusters];
  const message = `The root has more clusters than ${limitOf('clusters')}, so the rest were not checked.`;
  return {
    inventory: { ...inventory, clusters: inventory.clusters.slice(0, LIMITS.clusters) },
    reads: loaded.reads,
    problems: surplus ? [...loaded.problems, { ...declarationOf(surplus, target), message }] : loaded.problems,
    get notes() {
      return [...unreadResources, ...loaded.notes, ...notes];
    },
  };
}

/** A cluster of another source gets the charts of the Terraform files in its folder, unless they declare a cluster. */
function installingRoot(
  cluster: Cluster,
  { target, loaded: { reads } }: TargetContext,
  reader: TerraformReader,
): RootInstance | undefined {
  const own = rootOf(cluster);
  if (own) return own;

  const { root } = target;
  if (!reads.list(root)?.files.some(isTerraformFile)) return undefined;
  const alone: RootEnvironment = { root, environment: null, inputs: [] };
  const beside = reader.load(reader.rootEnvs.find((rootEnv) => rootEnv.root === root) ?? alone);
  reads.dependOn(beside.reads);
  const hasCluster = readInventory(beside.rootInstance).clusters.length > 0;
  return hasCluster ? undefined : beside.rootInstance;
}
