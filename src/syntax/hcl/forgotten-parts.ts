import type { Attribute, Block, Body, Expression } from './ast.ts';
import { readAttribute, readBlock } from './body.ts';
import { Scanner } from './scanner.ts';

/** What is dropped of a block: all its body, or the values of its attributes but not their names. */
export type Forgotten = 'body' | 'values';

/** The tree of a shorter value is no larger than what would stand for it. */
const SHORTEST_FORGOTTEN = 40;

/**
 * The tree of a file, less the insides of some of its blocks. A tree takes ten times the memory of its text, and most
 * blocks of a repository are never looked into. Each part is parsed again if it is asked for.
 */
export function forgettingParts(text: string, file: Body, partOf: (block: Block) => Forgotten | undefined): Body {
  const blocks = file.blocks.map((block): Block => {
    const part = partOf(block);
    if (!part) return block;
    const { kind, start, end, type, labels, headerEnd } = block;
    const body = part === 'body' ? new ForgottenBody(text, block) : forgettingValues(text, block.body);
    return { kind, start, end, type, labels, headerEnd, body };
  });
  return { attributes: file.attributes, blocks };
}

function forgettingValues(text: string, { attributes, blocks }: Body): Body {
  const isLong = ({ value }: Attribute): boolean =>
    value.kind !== 'string' && value.end - value.start >= SHORTEST_FORGOTTEN;
  return { attributes: attributes.map((each) => (isLong(each) ? new ForgottenAttribute(text, each) : each)), blocks };
}

/** What has parsed once cannot be refused. */
function scannerAt(text: string, start: number): Scanner {
  const scanner = new Scanner(text);
  scanner.takeTo(start);
  return scanner;
}

class ForgottenBody implements Body {
  readonly #text: string;
  /** Of its block. */
  readonly #start: number;
  readonly #hasBlocks: boolean;
  #body: Body | undefined;

  constructor(text: string, { start, body }: Block) {
    this.#text = text;
    this.#start = start;
    this.#hasBlocks = body.blocks.length > 0;
  }

  get attributes(): readonly Attribute[] {
    return this.#parsed().attributes;
  }

  get blocks(): readonly Block[] {
    return this.#hasBlocks ? this.#parsed().blocks : [];
  }

  #parsed(): Body {
    if (this.#body) return this.#body;
    const scanner = scannerAt(this.#text, this.#start);
    this.#body = readBlock(scanner, scanner.name('a block'), this.#start).body;
    return this.#body;
  }
}

class ForgottenAttribute implements Attribute {
  readonly kind = 'attribute';
  readonly start: number;
  readonly end: number;
  readonly name: string;
  readonly nameEnd: number;
  readonly #text: string;
  #value: Expression | undefined;

  constructor(text: string, { start, end, name, nameEnd }: Attribute) {
    this.start = start;
    this.end = end;
    this.name = name;
    this.nameEnd = nameEnd;
    this.#text = text;
  }

  get value(): Expression {
    this.#value ??= readAttribute(scannerAt(this.#text, this.nameEnd), this.name, this.start).value;
    return this.#value;
  }
}
