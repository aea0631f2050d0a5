import type { Edit } from '../../api/report.ts';
import { beginningOf } from '../../core/origin.ts';
import { type Span, textOf } from '../../core/source-file.ts';
import type { Replacement } from '../../model/policy.ts';
import type { FileTree } from '../../tree/file-tree.ts';

export const LONGEST_EDITED_LINE = 1000;

/** The edited lines, or undefined where a value is not a literal of the repository that may be rewritten. */
export function editsFor(replacements: readonly Replacement[]): Edit[] | undefined {
  const splices: { span: Span; text: string }[] = [];
  for (const { fact, to } of replacements) {
    const literal = beginningOf(fact.origin);
    if (literal.role !== 'literal' || literal.locked || literal.span.source.kind === 'external' || fact.sensitive)
      return undefined;
    const { span } = literal;
    const typed = textOf(span);
    const quote = /^["']/.exec(typed)?.[0] ?? (typeof to === 'string' ? '"' : '');
    const text = literal.embedded ? String(to) : `${quote}${to}${quote}`;
    const twin = splices.find(
      (other) => other.span.source.path === span.source.path && other.span.start === span.start,
    );
    if (typed.includes('\n') || (twin && twin.text !== text)) return undefined;
    if (!twin) splices.push({ span, text });
  }

  const edits = new Map<string, Edit>();
  // From the right, so that an earlier splice on the same line keeps its offsets.
  for (const { span, text } of splices.sort((a, b) => b.span.start - a.span.start)) {
    const { source } = span;
    const line = source.lineAt(span.start);
    const start = source.startOfLine(line);
    const place = `${line}:${source.path}`;
    const before = edits.get(place)?.text ?? source.text.slice(start, source.startOfLine(line + 1)).replace(/\n$/, '');
    if (before.length > LONGEST_EDITED_LINE) return undefined;
    const after = before.slice(0, span.start - start) + text + before.slice(span.end - start);
    edits.set(place, { file: source.path, line, endLine: line, text: after });
  }
  return [...edits.values()].reverse();
}

/** The new text of each file that the edits touch. */
export function editedTexts(tree: FileTree, edits: readonly Edit[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const { file, line, endLine, text } of edits.toSorted((a, b) => b.line - a.line)) {
    const content = files.get(file) ?? tree.read(file);
    if (typeof content === 'string')
      files.set(
        file,
        content
          .split('\n')
          .toSpliced(line - 1, endLine - line + 1, text)
          .join('\n'),
      );
  }
  return files;
}
