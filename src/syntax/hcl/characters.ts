/** What the scanner sees past the last character. */
export const END = -1;
export const TAB = 0x09;
export const NEWLINE = 0x0a;
export const RETURN = 0x0d;
export const SPACE = 0x20;
export const BANG = 0x21;
export const QUOTE = 0x22;
export const HASH = 0x23;
export const DOLLAR = 0x24;
export const PERCENT = 0x25;
export const AMPERSAND = 0x26;
export const OPEN_PAREN = 0x28;
export const CLOSE_PAREN = 0x29;
export const STAR = 0x2a;
export const PLUS = 0x2b;
export const COMMA = 0x2c;
export const MINUS = 0x2d;
export const DOT = 0x2e;
export const SLASH = 0x2f;
export const COLON = 0x3a;
export const LESS = 0x3c;
export const EQUALS = 0x3d;
export const GREATER = 0x3e;
export const QUESTION = 0x3f;
export const OPEN_BRACKET = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSE_BRACKET = 0x5d;
export const OPEN_BRACE = 0x7b;
export const PIPE = 0x7c;
export const CLOSE_BRACE = 0x7d;
export const TILDE = 0x7e;

const LAST_ASCII = 0x7f;
const ASCII_NAME = /[A-Za-z_][\w-]*/y;
const NAME_START = /[\p{ID_Start}_]/uy;
const NAME_STOP = /[^\p{ID_Continue}-]/gu;

export function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** Reading past the end gives `END`, not NaN, which keeps the hot loops on integers. */
export function codeAt(text: string, offset: number): number {
  return offset < text.length ? text.charCodeAt(offset) : END;
}

/** Where a sticky pattern ends; `start` if it does not match. A check is over before a loop of ours would be as fast. */
export function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** Where the identifier at `start` ends; `start` if there is none. */
export function endOfName(text: string, start: number): number {
  const end = endOfMatch(ASCII_NAME, text, start);
  if (codeAt(text, end) <= LAST_ASCII) return end;
  NAME_START.lastIndex = start;
  if (!NAME_START.test(text)) return start;
  // Searching for the stop, unlike matching the name, cannot overflow the regular expression's stack.
  NAME_STOP.lastIndex = NAME_START.lastIndex;
  return NAME_STOP.exec(text)?.index ?? text.length;
}
