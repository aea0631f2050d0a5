// Most blocks of a repository are never evaluated, and all that is asked of them is whether they parse. These patterns
// say so without building a tree. They take only the plainest forms, and must take nothing that the parser refuses.
// Each repetition is bounded and has one reading, which keeps a match linear and far from the limits on nesting.
import { endOfMatch } from './characters.ts';

const NAME = String.raw`(?!for\b)[A-Za-z_][\w-]*`;
const LINE_END = String.raw`[ \t]*(?:(?:#|//)[^\n]*|\r?)\n`;
const GAP = String.raw`(?:${LINE_END}){0,20}[ \t]*`;
const REFERENCE = String.raw`${NAME}(?:\.[A-Za-z_][\w-]*|\[\d{1,9}\]){0,10}`;
/** An interpolation, or a dollar or per cent sign that opens nothing. */
const SIGN = String.raw`\$\{${REFERENCE}\}|[$%](?![{$%])`;
const PLAIN = String.raw`[^"\\$%\r\n]*`;
const STRING = String.raw`"${PLAIN}(?:(?:${SIGN}|\\[n"\\])${PLAIN}){0,50}"`;
const ATOM = String.raw`(?:${STRING}|${REFERENCE}|\d{1,15}(?:\.\d{1,15})?)`;
const OPERATION = String.raw`${ATOM}(?: (?:[=!]=|&&|\|\||[-+*/<>]) ${ATOM}){0,9}(?: \? ${ATOM} : ${ATOM})?`;
const CALL = String.raw`${NAME}\((?:${ATOM}(?:, |(?=\)))){0,9}\)`;
const LIST = String.raw`\[${GAP}(?:${ATOM}${GAP}(?:,${GAP}|(?=\]))){0,50}\]`;
const ITEM = String.raw`(?:${NAME}|"${PLAIN}")[ \t]*[=:][ \t]*(?:${ATOM}|${LIST})`;
const OBJECT = String.raw`\{${GAP}(?:${ITEM}(?:(?:[ \t]*,|${LINE_END})${GAP}|[ \t]*(?=\}))){0,100}\}`;
/** The third group of `LINE` is the marker. */
const HEREDOC_LINE = String.raw`(?![^\n]*\3)[^$%\r\n]*(?:(?:${SIGN})[^$%\r\n]*){0,20}\r?\n`;
const HEREDOC = String.raw`<<-?([A-Za-z_]\w{0,30})\r?\n(?:${HEREDOC_LINE}){0,5000}[ \t]*\3(?=[ \t]*\r?\n)`;
const VALUE = [OPERATION, CALL, LIST, OBJECT, HEREDOC].join('|');

const LINE_ENDS = new RegExp(`(?:${LINE_END}){1,100}`, 'y');
/** A block's header, an attribute or a closing brace. The groups are the opening brace and the attribute's name. */
const LINE = new RegExp(
  String.raw`[ \t]*(?:${NAME}(?: "${PLAIN}")? (\{)|(${NAME})[ \t]*=[ \t]*(?:${VALUE})|\})${LINE_ENDS.source}`,
  'y',
);
const DEEPEST_BLOCK = 20;

export interface Skimmed {
  /** The offset of the closing brace. */
  readonly end: number;
  readonly hasBlocks: boolean;
}

/** Passes over the body that starts at `start`, just after its brace. Undefined where only the parser can judge it. */
export function skimBody(text: string, start: number): Skimmed | undefined {
  LINE.lastIndex = endOfMatch(LINE_ENDS, text, start);
  if (LINE.lastIndex === start) return undefined;
  const outer: Set<string>[] = [];
  let names: Set<string> | undefined = new Set();
  let hasBlocks = false;
  for (let line = LINE.exec(text); line && outer.length < DEEPEST_BLOCK; line = LINE.exec(text)) {
    const name = line[2];
    if (name) {
      if (names.has(name)) return undefined;
      names.add(name);
    } else if (line[1]) {
      outer.push(names);
      names = new Set();
      hasBlocks = true;
    } else {
      names = outer.pop();
      if (!names) return { end: text.indexOf('}', line.index), hasBlocks };
    }
  }
  return undefined;
}
