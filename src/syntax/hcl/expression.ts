import { checkNumber } from '../limits.ts';
import type { BinaryOperator, Call, Expression, NumberLiteral, Splat } from './ast.ts';
import * as Char from './characters.ts';
import { readObject, readTuple } from './collection.ts';
import { compact, type Scanner } from './scanner.ts';
import { readHeredoc, readQuoted } from './template.ts';

/** HashiCorp's scanner takes all of `1.2.3` as one number, and refuses it afterwards. */
const NUMBER_TOKEN = /\d(?:[\d.]*\d)?(?:\.*[eE][-+]?\d(?:[\d.]*\d)?){0,2}/y;
const VALID_NUMBER = /^\d+(?:\.\d*)?(?:[eE][-+]?\d+)?$/;

export function readExpression(scanner: Scanner): Expression {
  const outer = scanner.descend();
  const start = scanner.nextStart();
  let expression = readOperand(scanner);
  // Most expressions are one operand, at the end of a line or before a comma.
  const next = scanner.peek();
  if (next !== Char.NEWLINE && next !== Char.COMMA) expression = readOperations(scanner, expression, start);
  scanner.ascend(outer);
  return expression;
}

function readOperations(scanner: Scanner, first: Expression, start: number): Expression {
  const condition = readBinary(scanner, first, start, 0);
  if (!scanner.accept(Char.QUESTION)) return condition;
  scanner.wrap();
  const whenTrue = readExpression(scanner);
  scanner.expect(Char.COLON, 'a colon and the other result of the conditional');
  const whenFalse = readExpression(scanner);
  return { kind: 'conditional', start, end: scanner.takenEnd, condition, whenTrue, whenFalse };
}

/** Reads operands for as long as the operators between them bind tighter than `floor`. */
function readBinary(scanner: Scanner, first: Expression, start: number, floor: number): Expression {
  let left = first;
  for (;;) {
    const operator = peekOperator(scanner);
    if (operator === undefined || precedence(operator) <= floor) return left;
    scanner.wrap();
    scanner.take(operator.length);
    const outer = scanner.descend();
    const rightStart = scanner.nextStart();
    const right = readBinary(scanner, readOperand(scanner), rightStart, precedence(operator));
    scanner.ascend(outer);
    left = { kind: 'binary', start, end: scanner.takenEnd, operator, left, right };
  }
}

function peekOperator(scanner: Scanner): BinaryOperator | undefined {
  switch (scanner.peek()) {
    case Char.PIPE:
      return scanner.ahead(1) === Char.PIPE ? '||' : undefined;
    case Char.AMPERSAND:
      return scanner.ahead(1) === Char.AMPERSAND ? '&&' : undefined;
    case Char.EQUALS:
      return scanner.ahead(1) === Char.EQUALS ? '==' : undefined;
    case Char.BANG:
      return scanner.ahead(1) === Char.EQUALS ? '!=' : undefined;
    case Char.LESS:
      return scanner.ahead(1) === Char.EQUALS ? '<=' : '<';
    case Char.GREATER:
      return scanner.ahead(1) === Char.EQUALS ? '>=' : '>';
    case Char.PLUS:
      return '+';
    case Char.MINUS:
      return '-';
    case Char.STAR:
      return '*';
    case Char.SLASH:
      return '/';
    case Char.PERCENT:
      return '%';
    default:
      return undefined;
  }
}

function precedence(operator: BinaryOperator): number {
  switch (operator) {
    case '||':
      return 1;
    case '&&':
      return 2;
    case '==':
    case '!=':
      return 3;
    case '<':
    case '<=':
    case '>':
    case '>=':
      return 4;
    case '+':
    case '-':
      return 5;
    default:
      return 6;
  }
}

function readOperand(scanner: Scanner): Expression {
  const code = scanner.peek();
  const start = scanner.offset;
  if (code !== Char.MINUS && code !== Char.BANG) return readSteps(scanner, readTerm(scanner, code), start);
  scanner.take();
  const outer = scanner.descend();
  const operand = readOperand(scanner);
  scanner.ascend(outer);
  return { kind: 'unary', start, end: scanner.takenEnd, operator: code === Char.MINUS ? '-' : '!', operand };
}

function readTerm(scanner: Scanner, first: number): Expression {
  switch (first) {
    case Char.QUOTE:
      return readQuoted(scanner);
    case Char.OPEN_BRACKET:
      return readTuple(scanner);
    case Char.OPEN_BRACE:
      return readObject(scanner);
    case Char.OPEN_PAREN:
      scanner.take();
      return readEnclosed(scanner, Char.CLOSE_PAREN, 'a closing parenthesis');
    case Char.LESS:
      return readHeredoc(scanner);
    default:
      return Char.isDigit(first) ? readNumber(scanner) : readNamed(scanner);
  }
}

function readEnclosed(scanner: Scanner, closer: number, expected: string): Expression {
  const newlines = scanner.switchNewlines(false);
  const expression = readExpression(scanner);
  scanner.expect(closer, expected);
  scanner.switchNewlines(newlines);
  return expression;
}

function readNumber(scanner: Scanner): NumberLiteral {
  const start = scanner.offset;
  const end = Char.endOfMatch(NUMBER_TOKEN, scanner.text, start);
  const text = scanner.text.slice(start, end);
  checkNumber(text, start);
  if (!VALID_NUMBER.test(text)) scanner.fail('This is not a number; a version or an address needs double quotes.');
  scanner.takeTo(end);
  return { kind: 'number', start, end, text };
}

function readNamed(scanner: Scanner): Expression {
  const start = scanner.offset;
  const name = scanner.name('an expression');
  const end = scanner.takenEnd;
  const next = scanner.peek();
  if (next === Char.OPEN_PAREN || (next === Char.COLON && scanner.ahead(1) === Char.COLON)) {
    return readCall(scanner, name, start);
  }
  if (name === 'true' || name === 'false') return { kind: 'bool', start, end, value: name === 'true' };
  return name === 'null' ? { kind: 'null', start, end } : { kind: 'variable', start, end, name };
}

function readCall(scanner: Scanner, firstName: string, start: number): Call {
  let name = firstName;
  while (scanner.acceptSymbol('::')) name += `::${scanner.name('a function name')}`;
  scanner.expect(Char.OPEN_PAREN, 'the arguments of the function');
  const newlines = scanner.switchNewlines(false);
  const args: Expression[] = [];
  let expandsLast = false;
  while (scanner.peek() !== Char.CLOSE_PAREN) {
    args.push(readExpression(scanner));
    expandsLast = scanner.acceptSymbol('...');
    if (expandsLast || !scanner.accept(Char.COMMA)) break;
  }
  scanner.expect(Char.CLOSE_PAREN, expandsLast ? 'a closing parenthesis' : 'a comma or a closing parenthesis');
  scanner.switchNewlines(newlines);
  return { kind: 'call', start, end: scanner.takenEnd, name, args: compact(args), expandsLast };
}

/** Reads the attributes, indexes and splats that follow a term. */
function readSteps(scanner: Scanner, term: Expression, start: number): Expression {
  let target = term;
  for (;;) {
    const next = scanner.peek();
    const stepStart = scanner.offset;
    if (next === Char.DOT && acceptDot(scanner)) {
      scanner.wrap();
      target = scanner.accept(Char.STAR)
        ? readSplat(scanner, target, start, stepStart, readDotSteps)
        : readDotStep(scanner, target, start);
    } else if (next === Char.OPEN_BRACKET) {
      scanner.take();
      scanner.wrap();
      if (scanner.accept(Char.STAR)) {
        scanner.expect(Char.CLOSE_BRACKET, 'a closing bracket after the star');
        target = readSplat(scanner, target, start, stepStart, readSteps);
      } else {
        const key = readEnclosed(scanner, Char.CLOSE_BRACKET, 'a closing bracket after the index');
        target = { kind: 'index', start, end: scanner.takenEnd, target, key };
      }
    } else {
      return target;
    }
  }
}

/** The legacy splat `.*` takes in only the steps that are written with a dot. */
function readDotSteps(scanner: Scanner, item: Expression, start: number): Expression {
  let target = item;
  while (acceptDot(scanner)) {
    scanner.wrap();
    target = readDotStep(scanner, target, start);
  }
  return target;
}

function acceptDot(scanner: Scanner): boolean {
  return scanner.peek() === Char.DOT && scanner.ahead(1) !== Char.DOT && scanner.accept(Char.DOT);
}

function readDotStep(scanner: Scanner, target: Expression, start: number): Expression {
  if (!Char.isDigit(scanner.peek())) {
    const name = scanner.name('an attribute name after the dot');
    return { kind: 'get', start, end: scanner.takenEnd, target, name };
  }
  const key = readNumber(scanner);
  if (key.text.includes('.')) scanner.fail('Indexes in a row need brackets, as in `[0][1]`.', key.start);
  return { kind: 'index', start, end: key.end, target, key };
}

function readSplat(
  scanner: Scanner,
  source: Expression,
  start: number,
  markerStart: number,
  readEach: typeof readSteps,
): Splat {
  const outer = scanner.descend();
  const each = readEach(scanner, { kind: 'splat-item', start: markerStart, end: scanner.takenEnd }, markerStart);
  scanner.ascend(outer);
  return { kind: 'splat', start, end: scanner.takenEnd, source, each };
}
