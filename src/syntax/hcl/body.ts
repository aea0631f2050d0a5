import type { Attribute, Block, Body } from './ast.ts';
import * as Char from './characters.ts';
import { readExpression } from './expression.ts';
import { readLegacyName } from './legacy.ts';
import { compact, type Scanner } from './scanner.ts';
import { readLabel } from './template.ts';

/** Reads up to the end of the text or a closing brace, which it leaves. */
export function readBody(scanner: Scanner): Body {
  const attributes: Attribute[] = [];
  const blocks: Block[] = [];
  const names = new Set<string>();
  for (;;) {
    const next = scanner.peekPastNewlines();
    if (next === Char.END || next === Char.CLOSE_BRACE) break;
    const start = scanner.offset;
    const name = scanner.legacy ? readLegacyName(scanner) : scanner.name('an attribute or a block');
    if (scanner.peek() === Char.EQUALS) {
      if (names.has(name)) scanner.fail(`The attribute \`${name}\` is set twice.`, start);
      names.add(name);
      attributes.push(readAttribute(scanner, name, start));
    } else {
      blocks.push(readBlock(scanner, name, start));
    }
    endItem(scanner);
  }
  return { attributes: compact(attributes), blocks: compact(blocks) };
}

function endItem(scanner: Scanner): void {
  if (scanner.legacy) {
    scanner.accept(Char.COMMA);
    return;
  }
  const next = scanner.peek();
  if (next !== Char.NEWLINE && next !== Char.END) scanner.unexpected('the end of the line');
}

export function readAttribute(scanner: Scanner, name: string, start: number): Attribute {
  const nameEnd = scanner.takenEnd;
  scanner.expect(Char.EQUALS, 'an equals sign');
  const outer = scanner.descend();
  const value = readExpression(scanner);
  scanner.ascend(outer);
  return { kind: 'attribute', start, end: scanner.takenEnd, name, nameEnd, value };
}

export function readBlock(scanner: Scanner, type: string, start: number): Block {
  const labels: string[] = [];
  for (;;) {
    const next = scanner.legacy ? scanner.peekPastNewlines() : scanner.peek();
    if (next === Char.OPEN_BRACE) break;
    const expected = labels.length === 0 ? 'an equals sign or an opening brace' : 'an opening brace';
    labels.push(next === Char.QUOTE ? readLabel(scanner) : scanner.name(expected));
  }
  const headerEnd = scanner.takenEnd;
  const brace = scanner.offset;
  scanner.take();

  const body = readInside(scanner);

  if (scanner.peek() === Char.END) scanner.fail('This brace is never closed.', brace);
  scanner.expect(Char.CLOSE_BRACE, 'a closing brace: a block that starts on one line holds one attribute');
  return { kind: 'block', start, end: scanner.takenEnd, type, labels: compact(labels), headerEnd, body };
}

function readInside(scanner: Scanner): Body {
  const outer = scanner.descend();
  const next = scanner.peek();
  const isOneLine = !scanner.legacy && next !== Char.NEWLINE && next !== Char.CLOSE_BRACE && next !== Char.END;
  const body = isOneLine ? readOneLineBody(scanner) : readBody(scanner);
  scanner.ascend(outer);
  return body;
}

function readOneLineBody(scanner: Scanner): Body {
  const start = scanner.offset;
  return { attributes: [readAttribute(scanner, scanner.name('an attribute'), start)], blocks: [] };
}
