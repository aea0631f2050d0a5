/** Why a file that is there gives no text: too large, or a link that leaves the repository. */
export interface Unreadable {
  /** A clause that follows the file's name: "is 61 MB, over the limit of 10 MB". */
  readonly unreadable: string;
  /** Kept secret on purpose, so it is no fault of the change. */
  readonly encrypted?: true;
  readonly isOversized?: true;
  /** Its text in the encoding that is refused, or up to the limit. It serves only to tell whether the file matters. */
  readonly peek?: () => string;
}

export interface Listing {
  /** Names, sorted. A link counts as what it points to; one that leaves the tree, as a file. */
  readonly files: readonly string[];
  readonly folders: readonly string[];
}

/**
 * The only way to the repository. Paths run from its root, normalised, with forward slashes; the root is `.`.
 * Nothing outside the root can be reached, by `..`, an absolute path or a link.
 */
export interface FileTree {
  /** The text without its byte order mark, with line endings as saved; undefined where there is no such file. */
  read(path: string): string | Unreadable | undefined;
  /** Undefined where there is no such folder. */
  list(folder: string): Listing | undefined;
  /** The path with its links resolved: where an edit must be made, and what a change is recorded against. */
  realPath(path: string): string;
  /** Every file below a folder, sorted, without linked folders, `.git`, `.terraform`, caches and `node_modules`. */
  walk(folder: string): readonly string[];
}

/** The files before a change. */
export interface Baseline {
  readonly tree: FileTree;
  /** Every path that the change adds, edits or removes; both names of a renamed file. */
  readonly changed: ReadonlySet<string>;
  /** From a file's present path to its former one. */
  readonly renamedFrom: ReadonlyMap<string, string>;
  /** What the change edits and the checkout lacks, so that neither side can be read. */
  readonly missing?: readonly MissingPath[];
}

export interface MissingPath {
  readonly path: string;
  readonly kind: 'submodule' | 'sparse';
  /** For a file that a sparse checkout leaves out, the tracked files in its folder and in those above. */
  readonly neighbours: readonly string[];
}
