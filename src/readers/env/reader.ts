import type { FileTree } from '../../tree/file-tree.ts';
import type { EnvFile } from './env-file.ts';
import { Interpreter } from './interpreter.ts';
import { MAX_STEPS } from './limits.ts';
import { scriptOf } from './script.ts';
import { factOf } from './text.ts';

/** What an env file or script sets and would run. A missing file is an empty one. */
export function readEnvFile(tree: FileTree, path: string, maxSteps = MAX_STEPS): EnvFile {
  const content = tree.read(path) ?? '';
  const script = scriptOf(path, typeof content === 'string' ? content : '');
  const interpreter = new Interpreter(tree, path, maxSteps);
  interpreter.runScript(script);

  const { shell, commands, writtenTexts, sourced, problems } = interpreter;
  if (typeof content !== 'string') {
    problems.push({ file: path, line: 1, message: `The file ${content.unreadable}.`, lost: [] });
  }
  const values = [...shell.variables.all()];
  const { source } = script;
  return {
    path,
    origin: { role: 'computed', label: path, span: { source, start: 0, end: source.lineText(1).length }, inputs: [] },
    variables: new Map(values.map(([name, { text, origin }]) => [name, factOf(text, origin)])),
    texts: new Map(values.map(([name, { text }]) => [name, text])),
    commands,
    writtenTexts,
    sourced: [...new Set(sourced.flat())],
    sourcedByLine: sourced,
    ...(shell.unfollowed && { unfollowed: shell.unfollowed }),
    problems,
    exceeded: shell.steps > maxSteps ? 'steps' : shell.wentTooDeep ? 'depth' : undefined,
  };
}
