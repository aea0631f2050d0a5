import { posix } from 'node:path';
import { commandsIn, sourcedPathEnds } from '../../readers/env/sourced-paths.ts';
import type { FileTree } from '../../tree/file-tree.ts';
import { isWalked } from '../../tree/overlay.ts';
import { append, remember } from '../../util/maps.ts';
import { once } from '../../util/once.ts';

/** A longer chain of scripts is followed by reading them. */
const MOST_SOURCED = 50;

/**
 * Tells which scripts are worth reading: those in which something of a cluster is mentioned, and those that may source
 * such a file. Where a script runs is not known, so a path may mean any file of its name.
 */
export function screenOf(tree: FileTree, mentionsCluster: (commands: string) => boolean): (path: string) => boolean {
  const namesakes = once(() => {
    const byName = new Map<string, string[]>();
    for (const path of tree.walk('.')) append(byName, path.slice(path.lastIndexOf('/') + 1), path);
    return byName;
  });

  /** Undefined where the file itself has to be read. */
  const findSourced = (path: string): readonly string[] | undefined => {
    const text = tree.read(path);
    const commands = typeof text === 'string' ? commandsIn(text) : '';
    const ends = mentionsCluster(commands) ? undefined : sourcedPathEnds(commands);
    // A script may go into a folder such as `node_modules`, whose files are not listed.
    if (ends?.length && !commands.split(/[^\w.-]+/).every(isWalked)) return undefined;
    const files = ends?.map((end) => {
      const all = namesakes().get(posix.basename(end)) ?? [];
      // The checkout may lack the file, and only reading the script records that it is asked for.
      return all.length <= MOST_SOURCED && all.some((file) => `/${file}`.endsWith(`/${end}`)) ? all : undefined;
    });
    return files?.every((each) => each !== undefined) ? files.flat() : undefined;
  };

  const sourced = new Map<string, readonly string[] | undefined>();
  return (start) => {
    const reached = new Set([start]);
    for (const path of reached) {
      const files = remember(sourced, path, () => findSourced(path));
      if (!files || reached.size > MOST_SOURCED) return true;
      for (const file of files) reached.add(file);
    }
    return false;
  };
}
