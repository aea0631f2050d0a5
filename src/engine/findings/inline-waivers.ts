import type { Note } from '../../api/report.ts';
import { isRulePattern } from '../../config/rule-pattern.ts';
import type { Waiver } from '../../config/waiver.ts';
import { SOURCES } from '../../sources/registry.ts';
import { isDay } from '../../util/date.ts';
import { remember } from '../../util/maps.ts';

const MARKER = /(?:#|\/\/|\/\*)[^\S\n]*underkeel[^\S\n]*:[^\S\n]*ignore\b:?/i;
/** Editors turn two hyphens into a dash. */
const REASON_MARK = /\s(?:--|\u2014|\u2013)/;
const EXPIRY = /\b(?:until|expires)\b\s*[:=]?\s*(\S*)/i;
const COMMENT_OR_BLANK = /^\s*(?:#|\/\/|\/?\*|$)/;
const OPENING = /[{[(]\s*(?:$|#|\/[/*])/;
const YAML_COMMENT_OR_BLANK = /^\s*(?:#|$)/;
/** A key with no value on its line, but for an anchor or a tag. Its list may stand at the key's own indentation. */
const YAML_OPENING = /^\s*[^\s#-][^#]*:(?:\s+[&!]\S*)*\s*(?:\s#|$)/;
const YAML_ITEM = /^\s*-(?:\s|$)/;

/** Not JSON, nor a file that `file()` reads whole, where a comment would become part of the value. */
export function takesComments(path: string): boolean {
  return SOURCES.some((source) => source.claims(path));
}

/** `# underkeel:ignore RULE[, RULE] [until YYYY-MM-DD] -- reason`, at the end of a line or above it. */
export function readInlineWaivers(file: string, text: string): { waivers: Waiver[]; malformed: Note[] } {
  const waivers: Waiver[] = [];
  const malformed: Note[] = [];
  const lines = /underkeel/i.test(text) ? text.split('\n') : [];
  const isYaml = /\.ya?ml(?:\.\w+)?$/i.test(file);
  const ends = new Map<number, number>();
  let nextCode = lines.length;
  for (let index = lines.length - 1; index >= 0; index -= 1) {
    const content = lines[index] ?? '';
    if (!(isYaml ? YAML_COMMENT_OR_BLANK : COMMENT_OR_BLANK).test(content)) nextCode = index;
    const marker = MARKER.exec(content);
    if (!marker) continue;
    const [line, read] = [index + 1, readWords(content.slice(marker.index + marker[0].length))];
    const last = remember(ends, nextCode, () => (isYaml ? endOfYamlBlock : endOfBlock)(lines, nextCode)) + 1;
    if (typeof read === 'string')
      malformed.push({ kind: 'waiver', file, line, message: `This waiver is not applied: ${read}.` });
    else waivers.push({ ...read, file, line, covers: { first: nextCode + 1, last } });
  }
  return { waivers: waivers.reverse(), malformed: malformed.reverse() };
}

/** A line that opens a block or a list stands for all of it, up to the next line that is indented no further. */
function endOfBlock(lines: readonly string[], start: number): number {
  const opening = lines[start] ?? '';
  if (!OPENING.test(opening)) return start;
  return endOfRun(lines, start, (line) => COMMENT_OR_BLANK.test(line) || indentOf(line) > indentOf(opening));
}

/** In YAML, all that is indented below a key or an item belongs to it. */
function endOfYamlBlock(lines: readonly string[], start: number): number {
  const opening = lines[start] ?? '';
  const [indent, opens] = [indentOf(opening), YAML_OPENING.test(opening)];
  const isOwnItem = (line: string): boolean => opens && indentOf(line) === indent && YAML_ITEM.test(line);
  return endOfRun(
    lines,
    start,
    (line) => YAML_COMMENT_OR_BLANK.test(line) || indentOf(line) > indent || isOwnItem(line),
  );
}

function endOfRun(lines: readonly string[], start: number, isInside: (line: string) => boolean): number {
  let end = start;
  while (end + 1 < lines.length && isInside(lines[end + 1] ?? '')) end += 1;
  return end;
}

function indentOf(line: string): number {
  return line.search(/\S/);
}

/** What follows the marker, or what is wrong with it. */
function readWords(words: string): Pick<Waiver, 'rules' | 'reason' | 'expires'> | string {
  const mark = REASON_MARK.exec(words);
  const reason = mark ? (words.slice(mark.index + mark[0].length).split('*/')[0] ?? '').trim() : '';
  if (!mark || reason === '') return 'it needs a reason, after ` -- `';
  const head = words.slice(0, mark.index).toLowerCase();
  const expires = EXPIRY.exec(head)?.[1];
  if (expires !== undefined && !isDay(expires)) return 'its expiry must be written as `until YYYY-MM-DD`';
  const rules = head
    .replace(EXPIRY, '')
    .split(/[\s,"'`]+/)
    .filter(Boolean);
  return rules.length > 0 && rules.every(isRulePattern) ? { rules, reason, expires } : 'it names no rule that exists';
}
