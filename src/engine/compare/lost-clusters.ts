import { posix } from 'node:path';
import type { Place } from '../../api/report.ts';
import type { UnreadNote } from '../../core/diagnostics.ts';
import { placeOf } from '../../core/source-file.ts';
import { type Cluster, nameOf } from '../../model/cluster.ts';
import { declarationOf } from '../../sources/declaration.ts';
import type { Target } from '../../sources/source.ts';
import type { Revision } from '../evaluate/revision.ts';
import type { BaseCluster, BaseRevision } from './base-revision.ts';
import type { Change } from './change.ts';
import { editBehind } from './edits-behind.ts';
import { mayStandFor } from './pairing.ts';
import { environmentOf, isFile } from './succession.ts';

/** A cluster of the base that the head no longer shows. */
export interface LostCluster extends BaseCluster {
  /** Where the change removes or hides it. The file may be one that the change deletes. */
  readonly place: Place;
  /** Undefined for a cluster that the change deletes. */
  readonly hiddenBy?: Concealment;
  /** Its root and environment are still there to be applied. */
  readonly isRootKept?: boolean;
}

/**
 * Why a cluster that may still be declared is not seen.
 * - `problem`: one of its files cannot be read, which is reported as such.
 * - `unread`: it is now behind something that is not read, such as a module kept elsewhere.
 * - `unsought`: its files are still there, but not where clusters are sought, or not in a form that is recognised.
 * - `split`: its root now has several environments, and any of them may be the one that runs.
 * - `redescribed`: the change's own configuration hides it, which is reported as such.
 * - `uncertain`: the `count` or `for_each` of its block is no longer known.
 */
export type Concealment =
  | { readonly kind: 'problem' | 'unsought' | 'split' | 'redescribed' }
  | { readonly kind: 'uncertain'; readonly reason: string }
  | { readonly kind: 'unread'; readonly note: UnreadNote };

/** Ask once every target of the head has been compared. `broken` are the head's files that cannot be read. */
export function lostClusters(
  head: Revision,
  { change, baseRevision }: { readonly change: Change; readonly baseRevision: BaseRevision },
  broken: ReadonlySet<string>,
): LostCluster[] {
  const inputs = new Set(head.targets.flatMap((target) => target.inputs));
  const paths = new Set(head.targets.map((target) => target.path));

  return baseRevision.unfollowed().map((lost): LostCluster => {
    const { target, cluster, loaded } = lost;
    const successors = baseRevision.successorsOf(target);
    const declared = declarationOf(cluster, target);
    const read = loaded.reads.files();
    const present = [...new Set([declared.file, ...target.inputs, ...read])].map((path) => change.presentPath(path));
    const moved = present.find((path) => change.formerPath(path) !== path);
    const place = present.map((path) => change.editIn(path)).find(Boolean) ?? {
      file: moved ?? declared.file,
      line: moved ? 1 : declared.line,
    };
    if (present.some((path) => broken.has(path))) return { ...lost, place, hiddenBy: { kind: 'problem' } };
    const file = change.presentPath(declared.file);
    const content = head.tree.read(file);
    if (typeof content === 'object') {
      const note = { file, message: `The file ${content.unreadable}.` };
      return { ...lost, place, hiddenBy: { kind: 'unread', note } };
    }

    const clustersIn = (targets: readonly Target[]): Cluster[] =>
      targets.flatMap((each) => head.load(each).inventory.clusters);
    const doubt = clustersIn(successors).find((each) => mayStandFor(each, cluster))?.uncertain;
    if (doubt) return { ...lost, place, hiddenBy: { kind: 'uncertain', reason: doubt.reason } };
    const isAlike = (each: Cluster): boolean =>
      each.label === cluster.label && [undefined, nameOf(each)].includes(nameOf(cluster));
    const wasAlone = successors.length === 0 && environmentOf(target) === undefined;
    if (wasAlone && clustersIn(head.targets.filter(({ path }) => path === target.path)).some(isAlike))
      return { ...lost, place, hiddenBy: { kind: 'split' } };

    const isEnvironmentGone = successors.length === 0 && paths.has(target.path);
    for (const note of isEnvironmentGone ? [] : head.unreadIn(successors[0] ?? target)) {
      const [call] = note.hides?.spans ?? [];
      const isAround = cluster.address?.startsWith(`${note.hides?.subject}.`) ?? false;
      const isNew = call !== undefined && change.wrote(call.source.path, placeOf(call).line);
      if (isAround || isNew)
        return { ...lost, place: editBehind(note, change) ?? place, hiddenBy: { kind: 'unread', note } };
    }
    if (successors.length > 0) return { ...lost, place, isRootKept: true };

    const isUnused = (path: string): boolean => head.tree.read(path) !== undefined && !inputs.has(path);
    const isRootMoved = moved !== undefined && posix.dirname(change.formerPath(moved)) === target.root;
    const isUnsought = isEnvironmentGone
      ? target.inputs.some((path) => isUnused(change.presentPath(path)))
      : !change.removed(declared.file, declared.line) &&
        (isFile(target) || isRootMoved || !read.some((path) => change.removedFrom(path)));
    const isRootKept =
      !isEnvironmentGone &&
      read.some(
        (path) =>
          posix.dirname(path) === target.root &&
          /\.(tf|tofu)(\.json)?$/.test(path) &&
          head.tree.read(path) !== undefined,
      );
    return { ...lost, place, isRootKept, ...(isUnsought && { hiddenBy: { kind: 'unsought' } }) };
  });
}
