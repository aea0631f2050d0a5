import type { FileTree } from '../core/file-tree.ts';
import type { Remark } from '../core/problem.ts';
import { code, listed } from '../core/words.ts';
import { type Discovery, discover, type Root } from './discovery/discover.ts';
import { loadUnit } from './load.ts';
import { isModuleFile, isVariableFile, Parser } from './modules/files.ts';
import { Library } from './modules/library.ts';
import { Neighbourhood } from './neighbours.ts';
import { Repository } from './repository.ts';
import type { ReaderOptions, TerraformReader, Unit } from './unit.ts';
import { mayHandOnVersion, remarkOnUnreadClusters } from './version-hints.ts';

export function openTerraform(tree: FileTree, options: ReaderOptions): TerraformReader {
  return open(new Repository(tree, options, new Library(options, new Parser())));
}

/** Whether a file is written in the language. Of `.hcl` files, only those that Terragrunt names are read. */
export function isTerraformFile(path: string): boolean {
  return isModuleFile(path) || isVariableFile(path) || path.endsWith('.hcl');
}

function open(repository: Repository): TerraformReader {
  const discovery = discover(repository);
  const units = discovery.roots.filter((root) => isWanted(root, repository.options)).flatMap((root) => root.units());
  return readerOf(repository, discovery, units);
}

function readerOf(repository: Repository, discovery: Discovery, units: readonly Unit[]): TerraformReader {
  const { options, library } = repository;
  const neighbourhood = new Neighbourhood(repository, discovery.roots);
  return {
    roots: discovery.roots,
    units,
    problems: discovery.problems,
    remarks: remarksOn(discovery, repository),
    load(unit, supplied) {
      const deployment = loadUnit(repository, unit, neighbourhood, supplied);
      remarkOnUnreadClusters(deployment);
      const { reads, problems, remarks } = deployment.instance.context.journal;
      return { deployment, reads, problems, remarks };
    },
    supply: (unit, supplied) => neighbourhood.supply(unit, supplied),
    withEdits: (tree) => readerOf(new Repository(tree, options, library), discovery, units),
    reopen: (tree) => open(new Repository(tree, options, library)),
  };
}

function remarksOn({ spare, passedOver, remarks }: Discovery, { graph, options }: Repository): Remark[] {
  const remark = (paths: readonly string[], as: string): Remark[] => {
    const message = `Passed over as ${as}: ${listed(paths.map(code), 4)}. To check a folder, list it under \`roots\` in \`.underkeel.yml\`.`;
    return paths.length > 0 ? [{ message }] : [];
  };
  const wanted = spare.filter((folder) => [...graph.reachOf(folder).types].some(options.isWantedType));
  return [
    ...remarks,
    ...remark(
      wanted.map(({ path }) => path),
      'modules that nothing calls',
    ),
    ...remark(passedOver, 'vendored code or test fixtures'),
  ];
}

function isWanted({ reach, hidesCluster }: Root, { isWantedType, isWantedVariable }: ReaderOptions): boolean {
  return (
    hidesCluster ||
    reach.isOpen ||
    [...reach.types].some((type) => isWantedType(type.replace(/^data\./, ''))) ||
    [...reach.start.module.variables.keys()].some(isWantedVariable) ||
    mayHandOnVersion(reach)
  );
}
