import type { CST, Document, Lexer, YAMLError } from 'yaml';
import { once } from '../util/once.ts';
import { checkNesting } from './limits.ts';
import type { ParseFailure } from './result.ts';

export const yaml = once((): typeof import('yaml') => require('yaml'));

/** The failsafe schema leaves every scalar as text, for us to resolve. */
export function compose(text: string): Iterable<Document.Parsed> {
  const { Composer } = yaml();
  return new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false }).compose(tokens(text));
}

/** The library's composer recurses, so depth is checked on the parser's own stack before it starts. */
function* tokens(text: string): Generator<CST.Token> {
  const parser = new (yaml().Parser)();
  // YAML counts a lone carriage return as a line break, but the library does not.
  for (const lexeme of tolerantLexer().lex(text.replace(/\r(?!\n)/g, '\n'))) {
    yield* parser.next(lexeme);
    checkNesting(parser.stack.length - 1, parser.offset);
  }
  yield* parser.end();
}

interface LexerInternals {
  indentNext: number;
  parseFlowCollection(): Generator<string, unknown>;
  parseQuotedScalar(): Generator<string, unknown>;
}

/**
 * Terraform, Helm and kubectl ignore indentation inside brackets and quotes, and real files rely on it. The library
 * follows the specification and has no option for this, so its minimum indentation is lifted while it reads them.
 */
function tolerantLexer(): Lexer {
  const lexer = new (yaml().Lexer)();
  const internals = lexer as unknown as LexerInternals;
  for (const method of ['parseFlowCollection', 'parseQuotedScalar'] as const) {
    const original = internals[method];
    internals[method] = function* () {
      const { indentNext } = internals;
      internals.indentNext = 0;
      const next = yield* original.call(internals);
      internals.indentNext = indentNext;
      return next;
    };
  }
  return lexer;
}

/** Worded here, because the library's own messages can quote the text. */
export function firstError(errors: readonly YAMLError[]): ParseFailure | undefined {
  // Those tools also take a comment that touches a closing quote or bracket.
  const error = errors.find(({ message }) => !message.startsWith('Comments must be separated'));
  return error && { offset: error.pos[0], message: `Not valid YAML: ${describe(error.code)}.` };
}

function describe(code: string): string {
  switch (code) {
    case 'BAD_INDENT':
      return 'the indentation is wrong, or a bracket is not closed';
    case 'BAD_DQ_ESCAPE':
      return 'a string has a bad escape sequence';
    case 'BLOCK_AS_IMPLICIT_KEY':
    case 'MULTILINE_IMPLICIT_KEY':
      return 'a key is misplaced; check the indentation, and quote any value that holds a colon';
    case 'MISSING_CHAR':
      return 'a quote, colon, comma, dash or space is missing';
    case 'TAB_AS_INDENT':
      return 'tabs cannot indent';
    default:
      return code.toLowerCase().replaceAll('_', ' ');
  }
}
