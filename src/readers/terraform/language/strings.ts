import type { Members } from '../../../core/data.ts';
import { known, partOf } from '../../../core/fact.ts';
import { beginningOf, type Literal, type Origin, reroot } from '../../../core/origin.ts';
import { indexAt, type Span, textOf } from '../../../core/source-file.ts';
import { LIMITS } from './limits.ts';
import { amended, computed, gathered, handOn, inherit, MOST_INPUTS, marksOf, takenFrom } from './marks.ts';
import { STRING } from './types.ts';
import {
  asUnknown,
  isUnusable,
  type Marks,
  overLimit,
  type Piece,
  type StringValue,
  stringValue,
  unknownValue,
  type Value,
} from './value.ts';

/** A string of more pieces forgets them. */
const MOST_PIECES = 5_000;
/** `partOf` searches the text from its start, which is too slow for each part of a long one. */
const LONGEST_SEARCHED = 500;

export function piecesOf(value: Piece): readonly Piece[] {
  return value.pieces?.map((piece) => takenFrom(value, piece)) ?? [value];
}

/** The parts end to end. `choosers` decided which parts there are. */
export function joined(parts: readonly Piece[], label: string, span: Span, choosers: readonly Marks[] = []): Value {
  const filled = parts.filter((part) => part.kind === 'unknown' || part.value !== '');
  const only = filled.length === 1 ? filled[0] : undefined;
  if (only) {
    const others = [...parts.filter((part) => part !== only), ...choosers];
    const value = handOn(only, label, span, ...(others.length > 0 ? [computed(label, span, others)] : []));
    return value.kind === 'unknown' ? amended(value, { type: STRING }) : value;
  }

  const marks = computed(label, span, choosers.length > 0 ? [...parts, ...choosers] : parts);
  const pieces = piecesOfAll(filled);
  let length = 0;
  for (const piece of pieces ?? filled) if (piece.kind === 'string') length += piece.value.length;
  if (length > LIMITS.characters) return overLimit('characters', marks.origin);

  const first = filled.find((part) => part.target)?.target;
  const target = first && filled.every((part) => !part.target || part.target === first) ? first : undefined;
  let text = '';
  for (const part of filled) {
    if (part.kind === 'unknown')
      return unknownValue(part.reason, inherit(part.origin, [marks], target), { type: STRING, notNull: true, pieces });
    text += part.value;
  }
  return stringValue(text, inherit(marks.origin, [marks], target), { pieces });
}

function piecesOfAll(parts: readonly Piece[]): Piece[] | undefined {
  const pieces: Piece[] = [];
  for (const part of parts) {
    if (pieces.length + (part.pieces?.length ?? 1) > MOST_PIECES) return undefined;
    if (part.pieces) pieces.push(...piecesOf(part));
    else pieces.push(part);
  }
  return pieces;
}

/** The known stretches of a string, seen through `base64encode`; `rest` is set where some of it is unknown. */
export function fragmentsOf(value: Value): Members<StringValue> {
  if (value.kind !== 'string' && value.kind !== 'unknown') {
    return isUnusable(value) ? { items: [], rest: asUnknown(value) } : { items: [] };
  }
  let text: Piece = value;
  while (text.encodes?.format === 'base64') text = takenFrom(text, text.encodes.value as Piece);
  if (text.kind === 'string') return { items: [text] };

  const runs: StringValue[][] = [[]];
  for (const piece of piecesOf(text)) {
    if (piece.kind === 'string') runs.at(-1)?.push(piece);
    else runs.push([]);
  }
  return { items: runs.filter((run) => run.length > 0).map(runOf), rest: asUnknown(text) };
}

function runOf(pieces: readonly StringValue[]): StringValue {
  const [first] = pieces;
  if (first && pieces.length === 1) return first;
  const marks = computed('template', first && beginningOf(first.origin).span, pieces);
  return stringValue(pieces.map((piece) => piece.value).join(''), marks, { pieces });
}

/** The marks of a stretch of a string: they point at where that stretch was written. */
type Locator = (start: number, end: number) => Marks;

export function locatorOf(whole: StringValue): Locator {
  if (whole.pieces) return locatorAcross(whole, whole.pieces as readonly StringValue[]);
  const literal = beginningOf(whole.origin);
  const marks = marksOf(whole);
  if (literal.role !== 'literal') return () => marks;
  const locate = locatorWithin(whole.value, literal);
  return (start, end) =>
    end - start === whole.value.length
      ? marks
      : inherit(reroot(whole.origin, locate(start, end)), [marks], marks.target);
}

/** The stretch from `start` to `end` as a string of its own. */
export function slicer(whole: StringValue): (start: number, end: number) => StringValue {
  const locate = locatorOf(whole);
  return (start, end) => stringValue(whole.value.slice(start, end), locate(start, end));
}

function startsOf(texts: readonly string[], gap: number): number[] {
  let next = 0;
  return texts.map((text) => {
    const start = next;
    next += text.length + gap;
    return start;
  });
}

function locatorAcross(whole: StringValue, pieces: readonly StringValue[]): Locator {
  const starts = startsOf(
    pieces.map((piece) => piece.value),
    0,
  );
  const taken = new Array<StringValue>(pieces.length);
  const take = (piece: StringValue, at: number): StringValue => (taken[at] ??= takenFrom(whole, piece));
  const locators = new Array<Locator>(pieces.length);
  return (start, end) => {
    const first = indexAt(starts, start);
    const last = Math.max(first, indexAt(starts, end - 1));
    const piece = pieces[first];
    if (!piece) return marksOf(whole);
    if (last > first) {
      const spanned = pieces
        .slice(first, Math.min(last + 1, first + MOST_INPUTS))
        .map((each, at) => take(each, first + at));
      return inherit(gathered('template', whole.origin.span, spanned).origin, [whole]);
    }
    locators[first] ??= locatorOf(take(piece, first));
    const offset = starts[first] ?? 0;
    const marks = locators[first](start - offset, end - offset);
    return inherit(marks.origin, [marks, whole], marks.target);
  };
}

/** A heredoc loses indentation and `indent` adds some, so each line is found again in what was typed. */
function locatorWithin(text: string, literal: Literal): (start: number, end: number) => Origin {
  const typed = textOf(literal.span);
  const lines = text.split('\n');
  const starts = startsOf(lines, 1);
  const places: (number | undefined)[] = [];
  let cursor = typed.startsWith('<<') && !text.startsWith('<<') ? typed.indexOf('\n') + 1 : 0;
  for (const line of lines) {
    const lineEnd = typed.indexOf('\n', cursor);
    const words = line.trimStart();
    const at = typed.slice(cursor, lineEnd < 0 ? undefined : lineEnd).indexOf(words);
    places.push(at < 0 ? undefined : cursor + at - (line.length - words.length));
    cursor = lineEnd < 0 ? typed.length : lineEnd + 1;
  }

  const offsetOf = (offset: number, line: number): number | undefined => {
    const place = places[line];
    if (place === undefined) return undefined;
    return Math.min(literal.span.start + Math.max(0, place + offset - (starts[line] ?? 0)), literal.span.end);
  };
  const isShort = Math.min(text.length, typed.length) <= LONGEST_SEARCHED;

  return (start, end) => {
    const from = offsetOf(start, indexAt(starts, start));
    const part = text.slice(start, end);
    if (from === undefined)
      return isShort ? partOf(known(text, literal), part, start).origin : { ...literal, locked: true };
    const to = offsetOf(end, indexAt(starts, Math.max(start, end - 1))) ?? literal.span.end;
    const span = { source: literal.span.source, start: from, end: Math.max(from, to) };
    const isLocked = literal.locked || textOf(span) !== part;
    return isLocked
      ? { role: 'literal', span, embedded: true, locked: true }
      : { role: 'literal', span, embedded: true };
  };
}
