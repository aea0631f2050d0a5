import type { Problem, UnreadNote } from '../../core/diagnostics.ts';
import type { Cluster } from '../../model/cluster.ts';
import { adaptersFor } from '../../platforms/registry.ts';
import type { EnvFile } from '../../readers/env/env-file.ts';
import { MAX_DEPTH, MAX_STEPS, RATIONED_STEPS, RUNAWAY_FILES } from '../../readers/env/limits.ts';
import { readEnvFile } from '../../readers/env/reader.ts';
import { type EnvNames, mentionsAny, renamed } from '../../readers/env/renaming.ts';
import type { FileTree } from '../../tree/file-tree.ts';
import { figure } from '../../util/words.ts';
import { screenOf } from './screen.ts';

const ADAPTERS = adaptersFor('env');

/** All that is kept of a file while the others are read. */
interface EnvFileSummary {
  readonly path: string;
  readonly sourced: readonly string[];
  /** The files that its settings come from. */
  readonly behind: string;
}

/** Of these env files and scripts, those that each declare a cluster. A file that another sources is no second one. */
export function findEnvClusters(
  tree: FileTree,
  candidates: readonly string[],
  names: EnvNames,
): { paths: string[]; problems: Problem[]; notes: UnreadNote[] } {
  const screens = ADAPTERS.flatMap(({ screen }) => screen ?? []);
  const isWorthReading = screenOf(
    tree,
    (commands) => screens.some((screen) => screen.mentionsCluster(commands)) || mentionsAny(commands, names),
  );
  const problems: Problem[] = [];
  const notes: UnreadNote[] = [];
  const found: EnvFileSummary[] = [];
  let runaways = 0;
  for (const path of candidates) {
    const text = tree.read(path);
    if (text === undefined || tree.realPath(path) !== path) continue;
    // A script may be a large binary with a header, but an env file that cannot be read may well hide a cluster.
    if (typeof text === 'object' && !path.endsWith('.sh') && !text.encrypted) {
      problems.push({ file: path, line: 1, message: `The file ${text.unreadable}.` });
    } else if (typeof text === 'object' && !text.encrypted) {
      notes.push({ file: path, line: 1, message: `The script ${text.unreadable}, so it was not read.` });
    }
    if (typeof text === 'object') continue;
    if (!isWorthReading(path)) continue;
    const maxSteps = runaways < RUNAWAY_FILES ? MAX_STEPS : RATIONED_STEPS;
    const file = renamed(readEnvFile(tree, path, maxSteps), names);
    const failures = screens.flatMap((screen) => screen.problemsOf(file));
    problems.push(...failures);
    const [cause] = file.problems;
    if (cause && failures.length === 0 && file.commands.length + file.variables.size === 0) {
      notes.push({ file: cause.file, line: cause.line, message: cause.message });
    }
    if (file.exceeded) {
      if (file.exceeded === 'steps') runaways++;
      const excess =
        file.exceeded === 'steps'
          ? `the file takes more than the limit of ${figure(maxSteps)} steps`
          : `commands and sourced files nest deeper than the limit of ${MAX_DEPTH} levels`;
      const message = `Not all was read, as ${excess}.`;
      if (failures.length === 0) (clusterOfEnvFile(file) ? problems : notes).push({ file: path, line: 1, message });
      continue;
    }
    if (!clusterOfEnvFile(file)) continue;
    // A line that cannot be read is a problem where it may set a name that a platform knows, and otherwise a note.
    for (const { lost, ...fault } of failures.length === 0 ? file.problems : []) {
      (lost.some((name) => screens.some((screen) => screen.knowsName(name))) ? problems : notes).push(fault);
    }
    const behind = screens.flatMap((screen) => screen.filesBehind(file)).join('\n');
    found.push({ path, sourced: file.sourced, behind });
  }
  // Ten scripts that source the same libraries and add nothing are one cluster.
  const declaring = found.filter((file) => found.find(({ behind }) => behind === file.behind) === file);
  const absorbs = (outer: EnvFileSummary, inner: EnvFileSummary): boolean =>
    outer !== inner &&
    outer.sourced.includes(inner.path) &&
    (!inner.sourced.includes(outer.path) || outer.path < inner.path);
  const sourcing = declaring.filter((file) => file.sourced.length > 0);
  const paths = declaring.filter((file) => !sourcing.some((other) => absorbs(other, file))).map((file) => file.path);
  return { paths, problems, notes };
}

export function clusterOfEnvFile(file: EnvFile): Cluster | undefined {
  for (const adapter of ADAPTERS) {
    const cluster = adapter.read(file);
    if (cluster) return cluster;
  }
  return undefined;
}
