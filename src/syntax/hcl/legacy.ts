import { DOT, endOfMatch, QUOTE } from './characters.ts';
import type { Scanner } from './scanner.ts';
import { readLabel } from './template.ts';

const DOTTED_TAIL = /[\w.-]*/y;

/** Terraform 0.11 lets the name of an attribute or block be quoted, or hold dots. */
export function readLegacyName(scanner: Scanner): string {
  if (scanner.peek() === QUOTE) return readLabel(scanner);
  const start = scanner.offset;
  scanner.name('an attribute or a block');
  if (scanner.ahead(0) === DOT) scanner.takeTo(endOfMatch(DOTTED_TAIL, scanner.text, scanner.offset));
  return scanner.text.slice(start, scanner.takenEnd);
}
