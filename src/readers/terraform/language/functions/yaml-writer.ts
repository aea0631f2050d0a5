import { byKey } from '../compare.ts';
import { LIMITS } from '../limits.ts';
import { isMapping, isSequence, type Value } from '../value.ts';
import type { Arguments } from './builtin.ts';
import { hex, scalarText } from './serialise.ts';

const WIDTH = 80;
const INDENT = 2;
const LONGEST_SIMPLE_KEY = 128;

/** What the emitter counts as printable, which leaves out the tab and all beyond the basic plane. */
const PRINTABLE = /^[\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]*$/;
const NEEDS_ESCAPE = /[^ !#-[\]-~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NAMED_ESCAPES = new Map(
  [...'\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029'].map((character, at) => [character, '0abtnvfre"\\NLP'.charAt(at)]),
);

/**
 * The exact text of `yamlencode`, for a wholly known value. A YAML library would give an equivalent document,
 * but not one that compares, hashes and splits as Terraform's does.
 */
export function yamlText(args: Arguments, value: Value): string {
  const writer = new YamlWriter(args);
  writer.node(value, 0, 'root');
  const isPlain = value.kind === 'null' || value.kind === 'bool' || value.kind === 'number';
  return writer.finish() + (isPlain ? '...\n' : '');
}

class YamlWriter {
  readonly #args: Arguments;
  #text = '';
  #column = 0;

  constructor(args: Arguments) {
    this.#args = args;
  }

  finish(): string {
    if (this.#column > 0) this.#write('\n');
    return this.#text;
  }

  /** A collection that follows a dash starts on the same line; one that follows a key, on the next. */
  node(value: Value, indent: number, after: 'root' | 'dash' | 'key'): void {
    const inner = after === 'root' ? 0 : indent + INDENT;
    if (after === 'dash' || (after === 'key' && isOneLine(value))) this.#write(' ');
    if (isSequence(value) && value.items.length > 0) {
      const margin = after === 'key' ? indent : inner;
      for (const [at, item] of value.items.entries()) {
        if (at > 0 || after === 'key') this.#newLine(margin);
        this.#write('-');
        this.node(item, margin, 'dash');
      }
    } else if (isMapping(value) && value.entries.size > 0) {
      for (const [at, [key, member]] of [...value.entries].sort(byKey).entries()) {
        if (at > 0 || after === 'key') this.#newLine(inner);
        this.#entry(key, member, inner);
      }
    } else if (value.kind === 'string') this.#string(value.value, indent + INDENT);
    else if (isSequence(value) || isMapping(value)) this.#write(isMapping(value) ? '{}' : '[]');
    else this.#write(scalarText(this.#args, value).replace('Inf', '.Inf'));
  }

  #entry(key: string, value: Value, indent: number): void {
    const isSimple = Buffer.byteLength(key) <= LONGEST_SIMPLE_KEY && !/[\n\r\x85\u2028\u2029]/.test(key);
    if (isSimple) this.#quoted(key);
    else {
      this.#write('? ');
      this.#string(key, indent + INDENT);
      this.#newLine(indent);
    }
    this.#write(':');
    this.node(value, indent, isSimple ? 'key' : 'dash');
  }

  #string(text: string, indent: number): void {
    this.#args.spend(text.length / 8);
    if (!text.includes('\n') || !PRINTABLE.test(text) || / (\n|$)/.test(text)) {
      this.#quoted(text, indent);
      return;
    }
    const chomping = !text.endsWith('\n') ? '-' : text === '\n' || text.endsWith('\n\n') ? '+' : '';
    this.#write(`|${/^[ \n]/.test(text) ? INDENT : ''}${chomping}`);
    for (const line of text.split('\n')) {
      this.#write('\n');
      if (line) this.#write(' '.repeat(indent) + line);
    }
  }

  /** With an `indent`, long lines are folded at spaces. */
  #quoted(text: string, indent?: number): void {
    const isUnfolded = indent === undefined || !text.includes(' ');
    if (isUnfolded && !NEEDS_ESCAPE.test(text)) {
      this.#write(`"${text}"`);
      return;
    }
    const characters = [...text];
    this.#write('"');
    for (const [at, character] of characters.entries()) {
      const isInnerSpace = character === ' ' && at > 0 && at < characters.length - 1 && characters[at - 1] !== ' ';
      if (indent !== undefined && isInnerSpace && this.#column > WIDTH) {
        this.#newLine(indent);
        if (characters[at + 1] === ' ') this.#write('\\');
      } else this.#write(NEEDS_ESCAPE.test(character) ? escaped(character) : character);
    }
    this.#write('"');
  }

  #newLine(indent: number): void {
    if (this.#column > 0) this.#write('\n');
    this.#write(' '.repeat(indent));
  }

  #write(text: string): void {
    this.#text += text;
    this.#column = text === '\n' ? 0 : this.#column + text.length;
    if (this.#text.length > LIMITS.characters) this.#args.exceed('characters');
  }
}

function isOneLine(value: Value): boolean {
  return isSequence(value) ? value.items.length === 0 : !isMapping(value) || value.entries.size === 0;
}

function escaped(character: string): string {
  const named = NAMED_ESCAPES.get(character);
  if (named) return `\\${named}`;
  if (character.length > 1) return `\\U${hex(character, 8)}`;
  return character <= '\xff' ? `\\x${hex(character, 2)}` : `\\u${hex(character, 4)}`;
}
