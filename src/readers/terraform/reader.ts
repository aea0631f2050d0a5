import type { UnreadNote } from '../../core/diagnostics.ts';
import type { FileTree } from '../../tree/file-tree.ts';
import { pathFrom } from '../../util/paths.ts';
import { code } from '../../util/words.ts';
import { BorrowedRoots } from './borrowed-roots.ts';
import { Declarations } from './declarations.ts';
import { discover, type RootDiscovery } from './discovery/discover.ts';
import { passedOverNote } from './discovery/paths.ts';
import { isLeftover } from './discovery/roots.ts';
import { loadWithUnreadCalls } from './load.ts';
import { ExternalModules } from './modules/external.ts';
import { isModuleFile, isVariableFile, Parser } from './modules/files.ts';
import { pathInTree } from './modules/source.ts';
import { type Loan, Neighbourhood } from './neighbours.ts';
import { Repository } from './repository.ts';
import type { ReaderOptions, RootEnvironment, TerraformReader } from './root-environment.ts';
import { RootIndex } from './root-index.ts';

export function openTerraform(tree: FileTree, options: ReaderOptions): TerraformReader {
  return open(new Repository(tree, options, new ExternalModules(options, new Parser())), new Declarations());
}

/** Whether a file is written in the language. Of `.hcl` files, only those that Terragrunt names are read. */
export function isTerraformFile(path: string): boolean {
  return isModuleFile(path) || isVariableFile(path) || path.endsWith('.hcl');
}

/** What a reader shares with those that try edits. */
interface Discovered {
  readonly discovery: RootDiscovery;
  readonly rootEnvs: readonly RootEnvironment[];
  readonly index: RootIndex;
  readonly declarations: Declarations;
}

function open(repository: Repository, declarations: Declarations): TerraformReader {
  const discovery = discover(repository);
  const index = new RootIndex(discovery.roots);
  declarations.add(index);
  const rootEnvs = discovery.roots.filter((root) => root.isWanted).flatMap((root) => root.rootEnvs());
  return readerOf(repository, { discovery, rootEnvs, index, declarations });
}

function readerOf(repository: Repository, discovered: Discovered, loan?: Loan): TerraformReader {
  const { options, externalModules } = repository;
  const { discovery, rootEnvs, index, declarations } = discovered;
  const neighbourhood = new Neighbourhood(repository, index, declarations, loan);
  return {
    roots: discovery.roots,
    rootEnvs,
    problems: discovery.problems,
    missingModules: discovery.missingModules,
    get notes() {
      return notesOn(discovery, repository);
    },
    load(rootEnv, supplied) {
      const { rootInstance, unreadCalls } = loadWithUnreadCalls(repository, rootEnv, neighbourhood, supplied);
      const { reads, problems, notes, environmentGuesses } = rootInstance.instance.context.log;
      return { rootInstance, unreadCalls, reads, problems, notes, environmentGuesses };
    },
    supply: (rootEnv, supplied) => neighbourhood.supply(rootEnv, supplied),
    withEdits: (tree, edited) =>
      readerOf(
        new Repository(tree, options, externalModules),
        discovered,
        edited && { lender: neighbourhood, borrowed: new BorrowedRoots(edited) },
      ),
    forgetIfStale: () => neighbourhood.forgetIfStale(),
    reopen: (tree, others) =>
      open(new Repository(tree, others, new ExternalModules(others, externalModules.parser)), declarations),
  };
}

function notesOn({ spare, passedOver, notes }: RootDiscovery, { graph, options }: Repository): UnreadNote[] {
  const wanted = spare.filter((folder) => [...graph.reachOf(folder).types].some(options.isWantedType));
  // Such a folder may be applied after all, so an edit to it gets no tick.
  const leftovers = wanted.filter(({ module, path }) => isLeftover(module, pathFrom(options.scope, path)));
  const outside = options.modules.flatMap(({ source, standIn, path = standIn }) =>
    path !== undefined && pathInTree('.', path) === undefined
      ? {
          message: `The mapping of ${code(source)} in \`.underkeel.yml\` has no effect: it leads outside the repository, where nothing is read. Put the module inside it, in a folder that Git may ignore.`,
        }
      : [],
  );
  return [
    ...outside,
    ...notes,
    ...(options.fetched?.notes ?? []),
    ...passedOverNote(
      wanted.filter((folder) => !leftovers.includes(folder)).map(({ path }) => path),
      'modules that nothing calls',
    ),
    ...leftovers.flatMap(({ path, files }) =>
      passedOverNote([path], 'a module that nothing calls').map((note) => ({
        ...note,
        hides: { subject: path, paths: files.map(({ source }) => source.path) },
      })),
    ),
    ...passedOverNote(passedOver, 'vendored code or test fixtures'),
  ];
}
