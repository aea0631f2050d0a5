import { checkNesting } from '../limits.ts';
import { refuse } from '../result.ts';
import { codeAt, END, endOfMatch, endOfName, HASH, NEWLINE, RETURN, SLASH, SPACE, STAR, TAB } from './characters.ts';

/** Characters that come in by pasting or by habit from other languages, and are hard to spot. */
const STRAY_CHARACTERS: readonly (readonly [characters: string, hint: string])[] = [
  ["'`", 'Strings take double quotes.'],
  ['\u2018\u2019\u201c\u201d', 'Curly quotes must be replaced with straight double quotes.'],
  ['\u00a0\u200b\ufeff', 'There is an invisible character here, such as a no-break space.'],
  ['\r', 'A carriage return must be followed by a line feed.'],
  [';', 'HCL has no semicolons.'],
];

const SPACES = /[ \t]+/y;

/** A cursor over the text. There are no tokens: the parser looks at the next character and takes what it needs. */
export class Scanner {
  readonly text: string;
  /** Whether the looser punctuation of Terraform 0.11 is accepted. */
  readonly legacy: boolean;
  offset = 0;
  /** Where the last thing taken ended; `offset` may have moved on over blanks since. */
  takenEnd = 0;
  /** A newline ends an item of a body or an object, and is a blank inside any other bracket. */
  newlinesMatter = true;
  private peekedAt = -1;
  private peeked = END;
  private depth = 0;
  /** The depth of the deepest node under the one being read. */
  private deepest = 0;

  constructor(text: string, legacy = false) {
    this.text = text;
    this.legacy = legacy;
  }

  /** Moves past blanks and comments, and gives the next character without taking it. */
  peek(): number {
    // After each term, several rules ask in turn.
    return this.offset === this.peekedAt ? this.peeked : this.skipBlanks();
  }

  private skipBlanks(): number {
    const { text } = this;
    const { length } = text;
    let offset = this.offset;
    let code = offset < length ? text.charCodeAt(offset) : END;
    // No blank or comment starts with a character above the slash.
    while (code <= SLASH) {
      const second = offset + 1 < length ? text.charCodeAt(offset + 1) : END;
      if (code === SPACE || code === TAB) {
        offset = second > SPACE ? offset + 1 : endOfMatch(SPACES, text, offset);
      } else if ((code === NEWLINE && !this.newlinesMatter) || (code === RETURN && second === NEWLINE)) {
        offset++;
      } else if (code === HASH || (code === SLASH && second === SLASH)) {
        const newline = text.indexOf('\n', offset);
        offset = newline < 0 ? length : newline;
      } else if (code === SLASH && second === STAR) {
        const close = text.indexOf('*/', offset + 2);
        if (close < 0) this.fail('This comment is never closed.', offset);
        offset = close + 2;
      } else break;
      code = offset < length ? text.charCodeAt(offset) : END;
    }
    this.offset = offset;
    this.peekedAt = offset;
    this.peeked = code;
    return code;
  }

  peekPastNewlines(): number {
    let code = this.peek();
    while (code === NEWLINE) {
      this.offset++;
      code = this.peek();
    }
    return code;
  }

  /** The character at a distance from the cursor, blank or not. */
  ahead(distance: number): number {
    return codeAt(this.text, this.offset + distance);
  }

  /** The offset of the next thing to take. */
  nextStart(): number {
    this.peek();
    return this.offset;
  }

  takeTo(end: number): void {
    this.offset = end;
    this.takenEnd = end;
  }

  take(length = 1): void {
    this.offset += length;
    this.takenEnd = this.offset;
  }

  accept(code: number): boolean {
    if (this.peek() !== code) return false;
    this.take();
    return true;
  }

  acceptSymbol(symbol: string): boolean {
    if (this.peek() !== symbol.charCodeAt(0) || !this.text.startsWith(symbol, this.offset)) return false;
    this.take(symbol.length);
    return true;
  }

  acceptKeyword(keyword: string): boolean {
    const start = this.nextStart();
    if (!this.text.startsWith(keyword, start) || endOfName(this.text, start) !== start + keyword.length) return false;
    this.take(keyword.length);
    return true;
  }

  expect(code: number, expected: string): void {
    if (!this.accept(code)) this.unexpected(expected);
  }

  name(expected: string): string {
    const start = this.nextStart();
    const end = endOfName(this.text, start);
    if (end === start) this.unexpected(expected);
    this.takeTo(end);
    return this.text.slice(start, end);
  }

  /** Sets whether newlines matter, and gives the former setting for the caller to put back. */
  switchNewlines(matter: boolean): boolean {
    const former = this.newlinesMatter;
    this.newlinesMatter = matter;
    this.peekedAt = -1;
    return former;
  }

  /** Starts a child node. Pass the result to `ascend` when the child is read. */
  descend(): number {
    const outer = this.deepest;
    this.deepest = ++this.depth;
    checkNesting(this.deepest, this.offset);
    return outer;
  }

  ascend(outer: number): void {
    this.depth--;
    if (outer > this.deepest) this.deepest = outer;
  }

  /** What has been read of this node becomes the child of a new one, as `a` does in `a + b`: a loop deepens the tree. */
  wrap(): void {
    checkNesting(++this.deepest, this.offset);
  }

  unexpected(expected: string): never {
    if (this.peek() === END) this.fail(`Expected ${expected}, but the text ends.`);
    const found = this.text.charAt(this.offset);
    const hint = STRAY_CHARACTERS.find(([characters]) => characters.includes(found))?.[1];
    this.fail(hint ? `Expected ${expected}. ${hint}` : `Expected ${expected}.`);
  }

  fail(message: string, offset = this.offset): never {
    refuse({ offset, message });
  }
}

const NONE: readonly never[] = [];

/** An array that grew by `push` keeps spare room, which would be most of a tree's memory. */
export function compact<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items.slice();
}
