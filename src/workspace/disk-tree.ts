import {
  closeSync,
  type Dirent,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import type { FileTree, Listing, Unreadable } from '../tree/file-tree.ts';
import { isWalked } from '../tree/overlay.ts';
import { remember } from '../util/maps.ts';
import { decode, MAX_BYTES, oversized } from './content.ts';

type Resolved = { readonly real: string; readonly kind: 'file' | 'folder' | 'missing' | Unreadable };

// One wording for a link that dangles, loops or leaves, so that a report says nothing about files outside the root.
export const STRAY_LINK: Unreadable = { unreadable: 'is a link that leads to nothing inside the repository' };
const OUTSIDE: Unreadable = { unreadable: 'is outside the repository' };
const GIT_DATA: Unreadable = { unreadable: "is Git's own data, which may hold credentials" };
const IN_GIT_DATA = /(^|\/)\.git(\/|$)/i;
const IRREGULAR: Unreadable = { unreadable: 'is not a regular file' };

/** A path of the machine as a path of the tree; undefined where it lies outside the root. */
export function pathInside(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute).replaceAll(sep, '/');
  return leavesRoot(path) ? undefined : path || '.';
}

export function leavesRoot(path: string): boolean {
  return path === '..' || path.startsWith('../') || isAbsolute(path);
}

/** The files below a folder of this machine. Each is read at most once, so one check sees one state. */
export class DiskTree implements FileTree {
  readonly #root: string;
  readonly #resolved = new Map<string, Resolved>();
  readonly #entries = new Map<string, readonly Dirent[]>();
  readonly #texts = new Map<string, string | Unreadable>();
  readonly #listings = new Map<string, Listing>();
  readonly #walks = new Map<string, readonly string[]>();

  /** `root` is absolute, with its own links resolved. */
  constructor(root: string) {
    this.#root = root;
  }

  realPath(path: string): string {
    return this.#resolve(path).real;
  }

  read(path: string): string | Unreadable | undefined {
    const { real, kind } = this.#resolve(path);
    if (kind === 'missing' || kind === 'folder') return undefined;
    return kind === 'file' ? remember(this.#texts, real, () => readText(this.#root + sep + real)) : kind;
  }

  list(folder: string): Listing | undefined {
    const { real, kind } = this.#resolve(folder);
    if (kind !== 'folder') return undefined;
    return remember(this.#listings, real, () => {
      const files: string[] = [];
      const folders: string[] = [];
      for (const entry of this.#entriesOf(real)) (this.#isFolder(real, entry) ? folders : files).push(entry.name);
      return { files: files.sort(), folders: folders.sort() };
    });
  }

  walk(folder: string): readonly string[] {
    return remember(this.#walks, folder, () => {
      const files: string[] = [];
      const pending = this.#resolve(folder).kind === 'folder' ? [folder] : [];
      for (const current of pending) {
        const prefix = current === '.' ? '' : `${current}/`;
        const isReal = this.realPath(current) === current;
        for (const entry of this.#entriesOf(current)) {
          if (isReal) this.#note(prefix + entry.name, entry);
          if (!this.#isFolder(current, entry)) files.push(prefix + entry.name);
          else if (entry.isDirectory() && isWalked(entry.name)) pending.push(prefix + entry.name);
        }
      }
      return files.sort();
    });
  }

  /** What a listing shows need not be asked of the system again. */
  #note(path: string, entry: Dirent): void {
    const kind = entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : undefined;
    if (kind && !IN_GIT_DATA.test(path)) this.#resolved.set(path, { real: path, kind });
  }

  #isFolder(parent: string, entry: Dirent): boolean {
    if (!entry.isSymbolicLink()) return entry.isDirectory();
    return this.#resolve(posix.join(parent, entry.name)).kind === 'folder';
  }

  #entriesOf(folder: string): readonly Dirent[] {
    return remember(this.#entries, folder, () => {
      try {
        return readdirSync(join(this.#root, folder), { withFileTypes: true }).filter(({ name }) => name !== '.git');
      } catch {
        // Such as another user's data folder: Terraform, run by this user, cannot read it either.
        return [];
      }
    });
  }

  #resolve(path: string): Resolved {
    return remember(this.#resolved, path, () => {
      const normal = posix.normalize(path);
      if (normal === '.') return { real: '.', kind: 'folder' };
      if (leavesRoot(normal) || pathInside(this.#root, join(this.#root, normal)) === undefined) {
        return { real: path, kind: OUTSIDE };
      }
      const parent = this.#resolve(posix.dirname(normal));
      const real = posix.join(parent.real, posix.basename(normal));
      if (parent.kind === 'folder') return this.#inspect(real);
      return { real, kind: parent.kind === GIT_DATA ? GIT_DATA : 'missing' };
    });
  }

  /** What lies at a path whose folders are real. */
  #inspect(path: string): Resolved {
    if (IN_GIT_DATA.test(path)) return { real: path, kind: GIT_DATA };
    const absolute = join(this.#root, path);
    const stats = attempt(() => lstatSync(absolute, { throwIfNoEntry: false }));
    if (!stats) return { real: path, kind: 'missing' };
    if (stats.isSymbolicLink()) {
      const target = attempt(() => pathInside(this.#root, realpathSync.native(absolute)));
      return target === undefined ? { real: path, kind: STRAY_LINK } : this.#inspect(target);
    }
    if (stats.isDirectory()) return { real: path, kind: 'folder' };
    return { real: path, kind: stats.isFile() ? 'file' : IRREGULAR };
  }
}

function readText(absolute: string): string | Unreadable {
  try {
    const refusal = oversized(statSync(absolute).size);
    return refusal
      ? { ...refusal, peek: () => attempt(() => startOf(absolute)) ?? '' }
      : decode(readFileSync(absolute));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A listing puts this mark for bytes that it cannot decode, and no file has the name that results.
    if (code === 'ENOENT' && absolute.includes('\uFFFD'))
      return { unreadable: 'has a name that is not UTF-8; rename it' };
    return { unreadable: `cannot be opened (${code})` };
  }
}

function startOf(absolute: string): string {
  const [descriptor, bytes] = [openSync(absolute, 'r'), Buffer.alloc(MAX_BYTES)];
  try {
    return new TextDecoder().decode(bytes.subarray(0, readSync(descriptor, bytes)));
  } finally {
    closeSync(descriptor);
  }
}

/** Paths come from other people's files, and the system throws on those that are too long, loop or hold a NUL. */
function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
