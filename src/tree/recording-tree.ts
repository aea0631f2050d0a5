import { remember } from '../util/maps.ts';
import { isBelow } from '../util/paths.ts';
import type { FileTree, Listing, Unreadable } from './file-tree.ts';

/** Offsets in a file. */
interface Stretch {
  readonly start: number;
  readonly end: number;
}

const NO_FOLDERS: ReadonlySet<string> = new Set();

/** Notes what one evaluation asks of a tree, misses included, which tells whether a change can reach it. */
export class RecordingTree implements FileTree {
  readonly #tree: FileTree;
  readonly #files = new Set<string>();
  readonly #listed = new Set<string>();
  readonly #walked = new Set<string>();
  readonly #evaluated = new Map<string, Set<Stretch>>();
  readonly #borrowed = new Set<RecordingTree>();
  /** The last change that was found not to reach it. Each root borrows a search of all the others, so it is kept. */
  #unreachedBy: { readonly edited: ReadonlySet<string>; readonly relisted: ReadonlySet<string> } | undefined;
  /** The borrowers whose `#unreachedBy` holds only until this one asks for more. */
  #trustedBy: Set<RecordingTree> | undefined;

  constructor(tree: FileTree) {
    this.#tree = tree;
  }

  read(path: string): string | Unreadable | undefined {
    this.#note(this.#files, path);
    this.#note(this.#files, this.#tree.realPath(path));
    return this.#tree.read(path);
  }

  list(folder: string): Listing | undefined {
    this.#note(this.#listed, folder);
    this.#note(this.#listed, this.#tree.realPath(folder));
    return this.#tree.list(folder);
  }

  realPath(path: string): string {
    return this.#tree.realPath(path);
  }

  walk(folder: string): readonly string[] {
    this.#note(this.#walked, folder);
    return this.#tree.walk(folder);
  }

  /** Notes a part of a file, such as an argument, whose literals matter only to the evaluations that note it. */
  noteEvaluated(path: string, stretch: Stretch): void {
    remember(this.#evaluated, path, () => new Set()).add(stretch);
  }

  hasEvaluated(path: string, offset: number): boolean {
    return this.#all().some((tree) =>
      [...(tree.#evaluated.get(path) ?? [])].some(({ start, end }) => start <= offset && offset < end),
    );
  }

  /** Counts all that another evaluation reads, now or later, as read by this one. */
  dependOn(other: RecordingTree): void {
    this.#note(this.#borrowed, other);
  }

  /**
   * Whether editing the files `edited`, and adding or removing files in the folders `relisted`, can alter the result.
   * Neither set may be changed afterwards.
   */
  isReachedBy(edited: ReadonlySet<string>, relisted = NO_FOLDERS): boolean {
    if (edited.size + relisted.size === 0) return false;
    const open = new Set<RecordingTree>();
    const visit = (tree: RecordingTree): void => {
      if (tree.#unreachedBy?.edited !== edited || tree.#unreachedBy.relisted !== relisted) open.add(tree);
    };
    visit(this);
    for (const tree of open) {
      if (tree.#isItselfReachedBy(edited, relisted)) return true;
      tree.#borrowed.forEach(visit);
    }
    const change = { edited, relisted };
    for (const tree of open) {
      tree.#unreachedBy = change;
      for (const other of tree.#borrowed) other.#trustedBy = (other.#trustedBy ?? new Set()).add(tree);
    }
    return false;
  }

  /** The files that were asked for, whether or not they are there. */
  files(): string[] {
    return [...new Set(this.#all().flatMap((tree) => [...tree.#files]))];
  }

  /** Whether this path, or one below it, was read or listed. A walk asks for no path in particular, and does not count. */
  askedFor(path: string): boolean {
    return this.#all().some((tree) =>
      [...tree.#files, ...tree.#listed].some((asked) => asked === path || isBelow(asked, path)),
    );
  }

  listed(folder: string): boolean {
    return this.#all().some((tree) => tree.#listed.has(folder));
  }

  #note<T>(record: Set<T>, item: T): void {
    if (this.#unreachedBy && !record.has(item)) {
      const stale = new Set<RecordingTree>([this]);
      for (const tree of stale) {
        for (const borrower of tree.#trustedBy ?? []) stale.add(borrower);
        tree.#unreachedBy = tree.#trustedBy = undefined;
      }
    }
    record.add(item);
  }

  #isItselfReachedBy(edited: ReadonlySet<string>, relisted: ReadonlySet<string>): boolean {
    return (
      overlap(this.#files, edited) ||
      overlap(this.#listed, relisted) ||
      [...this.#walked].some((top) => [...relisted].some((folder) => folder === top || isBelow(folder, top)))
    );
  }

  #all(): RecordingTree[] {
    const trees = new Set<RecordingTree>([this]);
    for (const tree of trees) for (const other of tree.#borrowed) trees.add(other);
    return [...trees];
  }
}

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
  for (const path of fewer) if (more.has(path)) return true;
  return false;
}
