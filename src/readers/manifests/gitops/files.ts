import { posix } from 'node:path';
import type { Data, Members } from '../../../core/data.ts';
import { type Known, type Unknown, unknown } from '../../../core/fact.ts';
import { beginningOf, type Origin, reroot } from '../../../core/origin.ts';
import { SourceFile } from '../../../core/source-file.ts';
import { documentsOf, documentsOfFile, VERBATIM } from '../../../syntax/document-data.ts';
import type { ParseResult } from '../../../syntax/result.ts';
import type { FileTree } from '../../../tree/file-tree.ts';
import { RecordingTree } from '../../../tree/recording-tree.ts';
import { remember } from '../../../util/maps.ts';
import { code, figure } from '../../../util/words.ts';
import { GitopsBudget, LIMITS } from './limits.ts';

/** The documents of each text that a path has had. Environments, the base and the trials of fixes all share them. */
export type Parses = Map<string, Map<string, Members<Data>>>;

/** What a reader wants of the objects that kustomize builds. */
interface Wanted {
  /** The files whose objects are left out. */
  readonly isExcluded: (path: string) => boolean;
  /** Whether `replacements` leave names alone. They rewrite a name alike in all objects, so the old one still links them. */
  readonly keepsNames?: boolean;
}

/** What all the readings of one tree share. */
interface Shared extends Wanted {
  readonly tree: FileTree;
  readonly parses: Parses;
  readonly budget: GitopsBudget;
  readonly results: Map<string, { readonly result: unknown; readonly reads: RecordingTree }>;
}

/** The files of one tree, with a record of those that one piece of work has asked for. */
export class GitopsFiles {
  readonly tree: RecordingTree;
  readonly budget: GitopsBudget;
  readonly isExcluded: Shared['isExcluded'];
  readonly keepsNames: Shared['keepsNames'];
  readonly #shared: Shared;

  private constructor(shared: Shared) {
    this.tree = new RecordingTree(shared.tree);
    this.budget = shared.budget;
    this.isExcluded = shared.isExcluded;
    this.keepsNames = shared.keepsNames;
    this.#shared = shared;
  }

  static open(tree: FileTree, parses: Parses, wanted: Wanted): GitopsFiles {
    return new GitopsFiles({ ...wanted, tree, parses, budget: new GitopsBudget(), results: new Map() });
  }

  /** The same files, with an empty record. */
  fork(): GitopsFiles {
    return new GitopsFiles(this.#shared);
  }

  /** Work that is done once for a tree, however many ask. What it read counts as read by each of them. */
  once<T>(key: string, work: (files: GitopsFiles) => T): T {
    const { result, reads } = remember(this.#shared.results, key, () => {
      const own = this.fork();
      return { result: work(own), reads: own.tree };
    });
    this.tree.dependOn(reads);
    return result as T;
  }

  has(path: string): boolean {
    return this.tree.read(path) !== undefined;
  }

  /** `rest` says why a file gives none. `namedAt` is the setting that names it. */
  documents(path: string, namedAt?: Origin, substitute = VERBATIM): Members<Data> {
    const text = this.tree.read(path);
    if (typeof text !== 'string') {
      return { items: [], rest: unknown(`${code(path)} ${text?.unreadable ?? 'is not in the repository'}`, namedAt) };
    }
    const file = this.tree.realPath(path);
    const parse = (): Members<Data> => {
      const source = new SourceFile(file, text);
      return membersOrWhy(documentsOfFile(source, substitute), (offset, message) => {
        const origin: Origin = { role: 'literal', span: { source, start: offset, end: offset }, locked: true };
        return unknown(`${code(file)} cannot be read (line ${source.lineAt(offset)}: ${message.slice(0, -1)})`, origin);
      });
    };
    if (substitute !== VERBATIM) return parse();
    return remember(
      remember(this.#shared.parses, file, () => new Map()),
      text,
      parse,
    );
  }
}

/** The documents of YAML that is written inside a string. */
export function inlineDocuments(setting: Data, substitute = VERBATIM): Members<Data> {
  const text = setting.string();
  if (!text?.known) return { items: [], rest: text };
  if (text.value.length > LIMITS.inlineCharacters) {
    const file = beginningOf(text.origin).span?.source.path;
    const reason = `YAML inside a string${file ? ` of ${code(file)}` : ''} is longer than the limit of ${figure(LIMITS.inlineCharacters)} characters`;
    return { items: [], rest: unknown(reason, text.origin) };
  }
  return membersOrWhy(documentsOf(text.value, stretchesOf(text), substitute), () =>
    unknown('a string that should hold YAML cannot be read', text.origin),
  );
}

/**
 * Finds each stretch of a string in its literal by its line, which in a block scalar differs only by its indentation.
 * Searching for the text would take time in proportion to the string, for each value of each object that is patched.
 */
function stretchesOf(text: Known<string>): (start: number, end: number) => Known<string> {
  const literal = beginningOf(text.origin);
  if (literal.role !== 'literal') return (start, end) => ({ ...text, value: text.value.slice(start, end) });
  const { source, start: first, end: last } = literal.span;
  const own = new SourceFile(source.path, text.value);
  const isBlock = source.text[first] === '|';
  return (start, end) => {
    const [value, line] = [text.value.slice(start, end), own.lineAt(start)];
    const inFile = source.lineAt(first) + line;
    const indent = source.lineText(inFile).length - own.lineText(line).length;
    const at = isBlock ? source.startOfLine(inFile) + indent + own.columnAt(start) - 1 : first + start;
    const isFound = at + value.length <= last && source.text.startsWith(value, at);
    const span = isFound ? { source, start: at, end: at + value.length } : literal.span;
    return { ...text, value, origin: reroot(text.origin, { ...literal, span, locked: literal.locked || !isFound }) };
  };
}

function membersOrWhy(
  result: ParseResult<readonly Data[]>,
  why: (offset: number, message: string) => Unknown,
): Members<Data> {
  return result.ok ? { items: result.tree } : { items: [], rest: why(result.refusal.offset, result.refusal.message) };
}

/** A path of the tree, from a folder of it. One that starts with a slash runs from the root. */
export function resolve(folder: string, path: string): string {
  return posix.join(path.startsWith('/') ? '.' : folder, path, '.').replace(/(?<=.)\/$/, '');
}

export function isRemote(path: string): boolean {
  return /^(?:[a-z][\w+.-]*:\/\/|git@|git::|(?:github|gitlab)\.com[/:]|bitbucket\.org[/:])/i.test(path);
}
