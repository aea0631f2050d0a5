import { posix } from 'node:path';
import type { Diagnostics, Problem, UnreadNote } from '../../core/diagnostics.ts';
import type { ManifestAdapter, ManifestGroup, ManifestReader } from '../../platforms/adapter.ts';
import { adaptersFor } from '../../platforms/registry.ts';
import { isManifestFile } from '../../readers/manifests/paths.ts';
import { mayHoldVariables, versionFilesOf, versionsFrom } from '../../readers/manifests/version-variables.ts';
import type { FileTree, Unreadable } from '../../tree/file-tree.ts';
import { RecordingTree } from '../../tree/recording-tree.ts';
import { isEnvFile } from '../../util/env-files.ts';
import { once } from '../../util/once.ts';
import { isBelow } from '../../util/paths.ts';
import { candidatesIn } from '../candidates.ts';
import { NOTHING_FOUND } from '../nothing-found.ts';
import type { Discovery, DiscoveryContext, Source, Target } from '../source.ts';
import { passedOverNote, passedOverPath } from './passed-over.ts';

/** Clusters that are declared in YAML. Each tool's adapter knows its own files. */
export const manifests: Source = {
  claims: isScreened,

  async discover(tree, context) {
    const { screened, passedOver, unread } = screen(tree, context);
    const isSought = (path: string): boolean =>
      isBelow(path, context.scope) && !context.config.isExcluded(path) && !passedOverPath(path, tree, context);
    const discovery = screened.size > 0 ? await discoverGroups(tree, screened, isSought) : NOTHING_FOUND;
    const { problems, notes } = diagnosticsOf(unread);
    return {
      ...discovery,
      problems: [...discovery.problems, ...problems],
      notes: [...discovery.notes, ...notes, ...[...passedOver].map(passedOverNote)],
    };
  },
};

/** Whether a target is one that this source found for an adapter's tool. */
export function isOfTool({ id, path }: Target, tool: string): boolean {
  return id.startsWith(`${tool} ${path}\n`);
}

/** An env file with a range is left to the source that can check it. */
const RANGE = /\.\d{1,3}\/\d/;
const OTHER_FILES = adaptersFor('manifests').flatMap(({ alsoScreens }) => alsoScreens ?? []);

function isScreened(path: string): boolean {
  return isManifestFile(path) || OTHER_FILES.some((isOwn) => isOwn(path));
}

/** The files that pass each adapter's screen, in the order of the registry, the folders and samples that are passed over, and those that cannot be read. */
function screen(
  tree: FileTree,
  context: DiscoveryContext,
): { screened: Map<ManifestAdapter, string[]>; passedOver: Set<string>; unread: Map<string, Unreadable> } {
  const screened = new Map(adaptersFor('manifests').map((adapter): [ManifestAdapter, string[]] => [adapter, []]));
  const passedOver = new Set<string>();
  const unread = new Map<string, Unreadable>();
  for (const path of candidatesIn(tree, context, isScreened)) {
    const content = tree.read(path);
    const text = typeof content === 'string' ? content : content?.peek?.();
    if (text === undefined) continue;
    const isYaml = isManifestFile(path);
    for (const [adapter, paths] of screened) {
      if (!isYaml && !adapter.alsoScreens?.(path)) continue;
      if (!adapter.screen(path, text) || tree.realPath(path) !== path) continue;
      const skipped = passedOverPath(path, tree, context);
      if (skipped) passedOver.add(skipped);
      else if (typeof content === 'object') unread.set(path, content);
      else paths.push(path);
    }
  }
  return {
    screened: new Map([...screened].filter(([, paths]) => paths.length > 0)),
    passedOver,
    unread,
  };
}

/** The tools themselves read UTF-16, so such a file is no fault and fails no gate. One past a limit does. */
function diagnosticsOf(unread: ReadonlyMap<string, Unreadable>): Diagnostics {
  const problems: Problem[] = [];
  const notes: UnreadNote[] = [];
  for (const [file, { unreadable, isOversized }] of unread) {
    const message = `The file ${unreadable}.`;
    if (isOversized) problems.push({ file, line: 1, message });
    else notes.push({ file, message, hides: { subject: file, paths: [file] } });
  }
  return { problems, notes };
}

async function discoverGroups(
  tree: FileTree,
  screened: ReadonlyMap<ManifestAdapter, string[]>,
  isSought: (path: string) => boolean,
): Promise<Discovery> {
  const { ManifestFiles } = await import('../../readers/manifests/files.ts');
  const files = new ManifestFiles(tree);
  const found = new Map<
    string,
    { target: Target; group: ManifestGroup; reader: ManifestReader; versionFiles: string[] }
  >();
  const variableFiles = once(() => tree.walk('.').filter((path) => mayHoldVariables(path) && isSought(path)));
  const taken = new Set<string>();
  const discoveries = [];
  for (const [adapter, paths] of screened) {
    const reader = await adapter.load();
    const discovery = reader.discover(
      paths.filter((path) => !taken.has(path)),
      files,
      isSought,
    );
    discoveries.push(discovery);
    for (const group of discovery.groups) {
      const { path, environment, upgrades } = group;
      const versionFiles = versionFilesOf(group, variableFiles, tree);
      const inputs = [
        ...versionFiles.filter((file) => !RANGE.test(String(tree.read(file))) || !isEnvFile(file)),
        ...group.inputs,
      ];
      const id = `${adapter.tool} ${path}\n${environment ?? ''}`;
      const root = tree.list(path) ? path : posix.dirname(path);
      found.set(id, { target: { id, path, root, environment, inputs, upgrades }, group, reader, versionFiles });
      for (const input of group.inputs) taken.add(input);
    }
  }
  return {
    targets: [...found.values()].map(({ target }) => target),
    problems: [...files.problems, ...discoveries.flatMap(({ problems }) => problems)],
    notes: [...files.notes, ...discoveries.flatMap(({ notes }) => notes)],
    load(target, from) {
      const declared = found.get(target.id);
      if (!declared) return NOTHING_FOUND.load(target, from);
      const reads = new RecordingTree(from);
      const { versionFiles } = declared;
      const own = new ManifestFiles(reads, versionFiles.length > 0 ? versionsFrom(versionFiles, reads) : undefined);
      return { inventory: declared.reader.read(declared.group, own), reads, problems: own.problems, notes: own.notes };
    },
  };
}
