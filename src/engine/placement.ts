import { beginningOf, lineage, type Origin } from '../core/origin.ts';
import type { Finding, Place, Related } from '../core/report.ts';
import type { Span } from '../core/source.ts';
import { isEnvFile } from '../env/paths.ts';
import type { Fault } from './assess.ts';
import type { Change } from './change.ts';

const OPERAND = 'part of an expression';
const MOST_RELATED = 20;
const LONGEST_EXCERPT = 300;

/** A line of the repository that leads to a fault. */
export interface Spot {
  readonly span: Span;
  readonly line: number;
  readonly note: string;
  readonly role: Origin['role'];
  /** It only chose among values, as a condition does. */
  readonly isChoice: boolean;
  readonly isWritten: boolean;
}

export type Location = Pick<Finding, 'file' | 'line' | 'column' | 'endColumn' | 'excerpt' | 'related'>;

/** The lines behind a fault: for each blamed value in turn, from the attribute back to the literals. */
export function spotsOf({ blame }: Fault, change: Change | undefined): Spot[][] {
  return blame.map(({ origin }) => {
    const carriers = new Set(lineage([origin]));
    const all = lineage([origin], true);
    const namedBy = new Map(all.flatMap((step) => (step.role === 'step' ? [[step.from, step.label] as const] : [])));
    return all.flatMap((each) => {
      const note = each.role === 'literal' ? (namedBy.get(each) ?? OPERAND) : each.label;
      return spotAt(each, note, !carriers.has(each), change) ?? [];
    });
  });
}

/** A changed line before all others, and a literal before a line that only hands the value on. */
export function locate(fault: Fault, trails: readonly Spot[][], declaration: Origin, preferWritten: boolean): Location {
  const spots = trails.flat();
  const written = preferWritten ? spots.filter((spot) => spot.isWritten) : [];
  const carriers = spots.filter((spot) => !spot.isChoice);
  const isLiteral = (spot: Spot): boolean => spot.role === 'literal';
  // Within one value, a literal that has a name is likelier to be edited than an operand such as an index.
  const editedFirst = trails.flatMap((trail) =>
    trail.filter((spot) => !spot.isChoice).sort((a, b) => Number(a.note === OPERAND) - Number(b.note === OPERAND)),
  );
  const chosen =
    written.find((spot) => isLiteral(spot) && !spot.isChoice) ??
    written.find((spot) => !spot.isChoice) ??
    written.find(isLiteral) ??
    written[0] ??
    (isPlanned(fault) ? trails[0]?.find((spot) => !spot.isChoice) : undefined) ??
    partingLiteral(trails) ??
    editedFirst.find(isLiteral) ??
    carriers.at(0) ??
    spotAt(declaration, '', false, undefined);
  if (!chosen) return { file: declaration.span?.source.path ?? '.', line: 1, column: 1, endColumn: 2, related: [] };

  const { span, line } = chosen;
  const { source } = span;
  const [text, start] = [source.lineText(line), source.startOfLine(line)];
  const column = Math.max(span.start - start, 0) + 1;
  const endColumn = Math.max(Math.min(span.end - start, text.length) + 1, column + 1);
  const isSecret = source.kind === 'env' || isEnvFile(source.path) || fault.blame.some((fact) => fact.sensitive);
  const excerpt = isSecret || text.length > LONGEST_EXCERPT ? undefined : text;
  return { file: source.path, line, column, endColumn, excerpt, related: relatedTo(chosen, trails) };
}

/** Two subnets cut from one range overlap whatever that range is, so the fault lies in the cut. */
function partingLiteral(trails: readonly Spot[][]): Spot | undefined {
  const literals = trails.map((trail) => trail.filter(({ role, isChoice }) => role === 'literal' && !isChoice));
  const isShared = ({ span: { source, start } }: Spot): boolean =>
    literals.every((others) => others.some(({ span }) => span.source === source && span.start === start));
  return literals.length === 2 && literals[0]?.some(isShared)
    ? literals.flat().find((spot) => !isShared(spot))
    : undefined;
}

/** A value that only a plan gives is placed on the argument that takes it, and not on the literal of another. */
function isPlanned({ blame: [first] }: Fault): boolean {
  const beginning = first && beginningOf(first.origin);
  return beginning?.role === 'computed' && beginning.planned === true;
}

function spotAt({ span, role }: Origin, note: string, isChoice: boolean, change: Change | undefined): Spot | undefined {
  if (!span || span.source.kind === 'external') return undefined;
  const { source, start, end } = span;
  const first = source.lineAt(start);
  const last = change && role === 'literal' ? source.lineAt(end) : first;
  for (let line = first; change && line <= last; line += 1) {
    if (change.wrote(source.path, line)) return { span, line, note, role, isChoice, isWritten: true };
  }
  return { span, line: first, note, role, isChoice, isWritten: false };
}

function relatedTo(chosen: Spot, trails: readonly Spot[][]): Related[] {
  const placeOf = ({ span, line }: Spot): string => `${line}:${span.source.path}`;
  const byPlace = new Map<string, Spot>();
  const ownFirst = trails.toSorted((a, b) => Number(b.includes(chosen)) - Number(a.includes(chosen)));
  for (const spot of ownFirst.flatMap((trail) => trail.toReversed())) {
    const isUnnamed = (byPlace.get(placeOf(spot))?.note ?? OPERAND) === OPERAND;
    if ((spot.isWritten || (!spot.isChoice && spot.role !== 'default')) && isUnnamed) byPlace.set(placeOf(spot), spot);
  }
  byPlace.delete(placeOf(chosen));
  const spots = [...byPlace.values()];
  const worth = (spot: Spot): number => Number(spot.isWritten) * 2 + Number(spot.role === 'literal');
  const kept = new Set(spots.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_RELATED));
  return spots.filter((spot) => kept.has(spot)).map(({ span, line, note }) => ({ file: span.source.path, line, note }));
}

export function distinctPlaces(places: readonly Place[]): Place[] {
  return [...new Map(places.map((place) => [`${place.line}:${place.file}`, place])).values()];
}
