import { amended, inherit } from '../marks.ts';
import { joined, piecesOf, slicer } from '../strings.ts';
import { STRING } from '../types.ts';
import { extentOf, type Piece, stringValue, type Value } from '../value.ts';
import type { Arguments, Builtin, Builtins } from './builtin.ts';

/** Each of these is one character on its own. */
const PLAIN = /^[\t\n -~]*$/;
/** Segmenting takes time in proportion to the whole text for each character, so it is done in short runs. */
const LONGEST_RUN = 256;

export const stringFunctions: Builtins = {
  upper: editing((text) => text.replace(/\P{Lu}/gu, (letter) => simpleCase(letter, letter.toUpperCase()))),
  lower: editing((text) => text.replace(/\P{Ll}/gu, (letter) => simpleCase(letter, letter.toLowerCase()))),
  title: editing((text) =>
    text.replace(/(?<=^|[\0-/:-@[-^`{-\x7f\p{White_Space}])\p{Ll}/gu, (letter) =>
      simpleCase(letter, letter.toUpperCase()),
    ),
  ),
  strrev: { arity: [1, 1], run: (args) => args.text(charactersOf(args, args.string(0)).toReversed().join('')) },
  chomp: {
    arity: [1, 1],
    run: (args) =>
      trim(
        args,
        () => false,
        (character) => '\r\n'.includes(character),
      ),
  },
  trimspace: { arity: [1, 1], run: (args) => trim(args, isSpace, isSpace) },
  trim: { arity: [2, 2], run: trimCharacters },
  trimprefix: { arity: [2, 2], run: trimprefix },
  trimsuffix: { arity: [2, 2], run: trimsuffix },
  substr: { arity: [3, 3], run: substr },
  startswith: { arity: [2, 2], run: (args) => args.bool(args.string(0).startsWith(args.string(1))) },
  endswith: { arity: [2, 2], run: (args) => args.bool(args.string(0).endsWith(args.string(1))) },
  strcontains: { arity: [2, 2], run: (args) => args.bool(args.string(0).includes(args.string(1))) },
  split: { arity: [2, 2], run: split },
  join: { arity: [2, Infinity], run: join },
  indent: { arity: [2, 2], run: indent },
};

/** As a reader counts them: a letter with its accents is one. */
export function charactersOf(args: Arguments, text: string): readonly string[] {
  args.spend(text.length / 16);
  if (PLAIN.test(text)) return text.split('');
  args.spend(text.length);
  const segmenter = new Intl.Segmenter();
  const characters: string[] = [];
  for (let at = 0; at < text.length; at += LONGEST_RUN) {
    const run = (characters.pop() ?? '') + text.slice(at, at + LONGEST_RUN);
    if (run.length > 2 * LONGEST_RUN) args.spend(run.length);
    for (const { segment } of segmenter.segment(run)) characters.push(segment);
  }
  return characters;
}

function editing(edit: (text: string) => string): Builtin {
  return {
    arity: [1, 1],
    run(args) {
      const subject = args.stringValue(0);
      args.spend(subject.value.length / 16);
      return args.edited(subject, edit(subject.value));
    },
  };
}

/** Terraform changes case one letter for one, so `ß` stays as it is. */
function simpleCase(letter: string, changed: string): string {
  return changed.length === letter.length ? changed : letter;
}

function isSpace(character: string): boolean {
  return /\p{White_Space}/u.test(character);
}

/** A stretch of the first argument, which points at where that stretch was written. */
function part(args: Arguments, start: number, end: number): Value {
  const subject = args.stringValue(0);
  const whole = end - start === subject.value.length;
  return args.pass(whole ? subject : slicer(subject)(start, end), args.values.slice(1));
}

function trim(args: Arguments, leads: (character: string) => boolean, trails: (character: string) => boolean): Value {
  const subject = args.piece(0);
  // Space around a document or a script changes nothing that is read from it, and there is none around an id.
  if (subject.kind === 'unknown' && args.values.length === 1)
    return amended(subject, { notNull: Boolean(subject.identifies) });
  const text = args.string(subject);
  let [start, end] = [0, text.length];
  const characterAt = (at: number): string => String.fromCodePoint(text.codePointAt(at) ?? 0);
  const characterBefore = (at: number): string =>
    (text.codePointAt(at - 2) ?? 0) > 0xffff ? text.slice(at - 2, at) : text.charAt(at - 1);
  while (start < end && leads(characterAt(start))) start += characterAt(start).length;
  while (end > start && trails(characterBefore(end))) end -= characterBefore(end).length;
  return part(args, start, end);
}

function trimCharacters(args: Arguments): Value {
  const unwanted = new Set(args.string(1));
  const isUnwanted = (character: string): boolean => unwanted.has(character);
  return trim(args, isUnwanted, isUnwanted);
}

function trimprefix(args: Arguments): Value {
  const [text, prefix] = [args.string(0), args.string(1)];
  return part(args, text.startsWith(prefix) ? prefix.length : 0, text.length);
}

function trimsuffix(args: Arguments): Value {
  const [text, suffix] = [args.string(0), args.string(1)];
  return part(args, 0, text.length - (text.endsWith(suffix) ? suffix.length : 0));
}

function substr(args: Arguments): Value {
  const characters = charactersOf(args, args.string(0));
  const [offset, length] = [args.integer(1), args.integer(2)];
  const first = offset < 0 ? Math.max(0, characters.length + offset) : offset;
  const start = characters.slice(0, first).join('').length;
  const toEnd = length < 0 || (length === 0 && offset < 0);
  return part(args, start, start + characters.slice(first, toEnd ? undefined : first + length).join('').length);
}

function split(args: Arguments): Value {
  const separator = args.stringValue(0);
  const subject = args.piece(1);
  const undone = subject.kind === 'unknown' ? splitIds(piecesOf(subject), separator.value) : undefined;
  if (undone) return args.list(undone, STRING);

  const text = args.string(subject);
  const texts = separator.value === '' ? [...text] : text.split(separator.value);
  args.reserve({ elements: texts.length });
  const slice = slicer(args.stringValue(subject));
  let next = 0;
  const items = texts.map(({ length }) => {
    const start = next;
    next += length + separator.value.length;
    return slice(start, start + length);
  });
  return args.list(items, STRING);
}

/** Old code passes lists of ids as `join(",", ids)`, and no id holds a comma. */
function splitIds(pieces: readonly Piece[], separator: string): Piece[] | undefined {
  const fits = (piece: Piece, at: number): boolean =>
    piece.kind === 'string'
      ? at % 2 === 1 && piece.value === separator
      : at % 2 === 0 && piece.identifies !== undefined;
  const isList = separator === ',' && pieces.length % 2 === 1 && pieces.every(fits);
  return isList ? pieces.filter((_, at) => at % 2 === 0) : undefined;
}

function join(args: Arguments): Value {
  const separator = args.piece(0);
  const lists = args.values.slice(1).map((list) => args.as({ kind: 'list', element: STRING }, list));
  const items = lists.flatMap((list) => args.items(list)).map((item) => args.piece(item));
  const parts = items.flatMap((item, at) => (at > 0 ? [separator, item] : [item]));
  const text = joined(parts, args.label, args.call.span, [inherit(args.marks.origin, lists)]);
  args.reserve(extentOf(text));
  return text;
}

function indent(args: Arguments): Value {
  const width = args.integer(0);
  const subject = args.piece(1);
  if (width < 0) args.fail('is given a negative width');
  const pieces = piecesOf(subject).map((piece): Piece => {
    if (piece.kind === 'unknown') return piece.identifies ? piece : amended(piece, { encodes: undefined });
    const lines = piece.value.split('\n');
    args.reserve({ elements: lines.length, characters: lines.length * width + piece.value.length });
    const text = lines.length > 1 ? lines.join(`\n${' '.repeat(width)}`) : piece.value;
    return stringValue(text, piece);
  });
  return joined(pieces, args.label, args.call.span, [args.marks]);
}
