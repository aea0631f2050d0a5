import type { ParsedScript, Statement } from 'unbash';
import { endsLinesInCrAlone, SourceFile, type Span } from '../../core/source-file.ts';
import { remembering } from '../../syntax/remembering.ts';
import { remember } from '../../util/maps.ts';
import { figure } from '../../util/words.ts';
import { dotenvAsShell } from './dotenv.ts';
import type { EnvProblem } from './env-file.ts';
import { MAX_FILE_LENGTH, MAX_HERE_DOCUMENTS } from './limits.ts';
import { isShellOnly } from './paths.ts';

export interface Located {
  readonly pos: number;
  readonly end: number;
}

/** Parsed text, whose offsets lead to a file. */
export interface Passage {
  readonly source: SourceFile;
  readonly statements: readonly Statement[];
  spanOf(node: Located): Span;
  /** Whether nothing else, not even a comment, is on the node's lines. */
  standsAlone(node: Located): boolean;
}

/** Shell text that starts at `pos` of another passage. It has no statements where it does not parse. */
export function passageIn(outer: Passage, pos: number, text: string): Passage {
  const { commands, errors } = parse(text);
  return {
    source: outer.source,
    statements: errors?.length ? [] : commands,
    spanOf: (node) => outer.spanOf({ pos: pos + node.pos, end: pos + node.end }),
    standsAlone: () => false,
  };
}

function parse(text: string): ParsedScript {
  // Loaded on first use: most checks meet no script that concerns them.
  const unbash: typeof import('unbash') = require('unbash');
  return unbash.parse(text);
}

/** By text, and then by path. Many scripts source the same few. */
const scriptsWith = remembering(() => new Map<string, Script>());

export function scriptOf(path: string, text: string): Script {
  return remember(scriptsWith(text), path, () => new Script(path, text));
}

/** One parsed file. The parser sees it with LF line ends, so its offsets are mapped back to the text as saved. */
export class Script implements Passage {
  readonly source: SourceFile;
  /** Those before the first fault. */
  readonly statements: readonly Statement[];
  readonly problem: EnvProblem | undefined;
  readonly #parsed: SourceFile;

  constructor(path: string, text: string) {
    this.source = new SourceFile(path, text, 'env');
    // Joining two files that Windows saved leaves a byte order mark at the start of a line.
    const unix = text.replace(/\r{1,2}(?=\n|$)/g, '').replace(/^\ufeff/gm, ' ');
    const refusal = refusalOf(text);
    if (refusal) {
      this.#parsed = this.source;
      this.statements = [];
      this.problem = this.problemFrom(0, refusal);
      return;
    }
    const isShell = isShellOnly(path) || text.startsWith('#!');
    this.#parsed = new SourceFile(path, isShell ? unix : dotenvAsShell(unix, parse), 'env');
    const { commands, errors = [] } = parse(this.#parsed.text);
    // A dotenv library passes over a line that is no assignment.
    const faults = errors.filter(({ message }) => isShell || !message.startsWith('unexpected token'));
    const fault = faults.toSorted((a, b) => a.pos - b.pos)[0];
    const broken = fault && commands.findLast(({ pos }) => pos <= fault.pos);
    if (!fault) {
      this.statements = commands;
      return;
    }
    const from = broken && broken.end >= fault.pos - 1 ? broken.pos : fault.pos;
    const start = this.#runawayQuote(commands, fault.message, from) ?? from;
    this.statements = commands.filter(({ pos }) => pos < start);
    this.problem = this.problemFrom(start, describe(fault.message));
  }

  spanOf({ pos, end }: Located): Span {
    return { source: this.source, start: this.#offsetOf(pos), end: this.#offsetOf(end) };
  }

  standsAlone({ pos, end }: Located): boolean {
    const parsed = this.#parsed;
    const before = parsed.text.slice(parsed.startOfLine(parsed.lineAt(pos)), pos);
    const after = parsed.text.slice(end, parsed.startOfLine(parsed.lineAt(end) + 1));
    return before.trim() === '' && after.trim() === '';
  }

  problemFrom(pos: number, message: string): EnvProblem {
    const rest = this.#parsed.text.slice(pos).replace(/^[ \t]*#.*$/gm, '');
    const lost = new Set(Array.from(rest.matchAll(/(?<![\w-])[A-Za-z_]\w*(?=:?=)/g), ([name]) => name));
    return { file: this.source.path, line: this.#parsed.lineAt(pos), message, lost: [...lost] };
  }

  /** One missing quote turns all later ones inside out, so the parser complains of the last. This finds the first. */
  #runawayQuote(statements: readonly Statement[], fault: string, before: number): number | undefined {
    if (!fault.endsWith('quote')) return undefined;
    const swallowsAssignment = /^[^\n]*=["'][^"'\n]*\n(?:[^"']*\n)?[ \t]*(?:export[ \t]+)?\w+=["']/;
    return statements.find(({ pos, end }) => pos < before && swallowsAssignment.test(this.#parsed.text.slice(pos, end)))
      ?.pos;
  }

  #offsetOf(pos: number): number {
    return this.source.startOfLine(this.#parsed.lineAt(pos)) + this.#parsed.columnAt(pos) - 1;
  }
}

function refusalOf(text: string): string | undefined {
  if (text.length > MAX_FILE_LENGTH)
    return `The file is longer than the limit of ${figure(MAX_FILE_LENGTH)} characters.`;
  if (text.split('<<', MAX_HERE_DOCUMENTS + 2).length > MAX_HERE_DOCUMENTS + 1)
    return `The file has more here-documents than the limit of ${figure(MAX_HERE_DOCUMENTS)}.`;
  if (endsLinesInCrAlone(text)) return 'The lines end in CR alone, so a shell would read them as one.';
  return undefined;
}

/** The parser's own message may quote the file, so it is never passed on whole. */
function describe(fault: string): string {
  const unclosed = /^unterminated ([\w -]+)$/.exec(fault)?.[1];
  if (unclosed) return `The ${unclosed} that opens here is never closed, so the rest of the file cannot be read.`;
  if (fault.startsWith('maximum')) return 'The command here nests too deeply, so the rest of the file cannot be read.';
  return 'The command here is not valid shell syntax, so the rest of the file cannot be read.';
}
