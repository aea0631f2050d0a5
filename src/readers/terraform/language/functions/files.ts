import { posix } from 'node:path';
import { beginningOf, isFromEnvFile } from '../../../../core/origin.ts';
import { SourceFile, type Span } from '../../../../core/source-file.ts';
import type { Expression } from '../../../../syntax/hcl/ast.ts';
import { parseTemplate } from '../../../../syntax/hcl/parse.ts';
import { remembering } from '../../../../syntax/remembering.ts';
import { pathFrom } from '../../../../util/paths.ts';
import { matchInTime } from '../../../../util/time-limit.ts';
import { memberOf } from '../access.ts';
import { setOf } from '../convert.ts';
import { LIMITS } from '../limits.ts';
import { inherit } from '../marks.ts';
import { absolutePath, resolvePath } from '../paths.ts';
import type { Files, Scope } from '../scope.ts';
import { STRING } from '../types.ts';
import { errorValue, isMapping, type StringValue, stringValue, type Value } from '../value.ts';
import type { Arguments, Builtin, Builtins } from './builtin.ts';
import { base64Of, DIGESTS } from './encodings.ts';

/** A template within a template takes about as much stack as this many nested expressions. */
const DEPTH_OF_A_TEMPLATE = 8;

const parseRemembered = remembering(parseTemplate);

const SETTINGS_FILE = /\.(ya?ml|json|csv|hcl|tfvars|txt|sh|toml|tftpl|tpl|tmpl)$|version$/i;

export const fileFunctions: Builtins = {
  basename: { arity: [1, 1], run: (args) => args.edited(args.stringValue(0), basename(args.string(0))) },
  dirname: { arity: [1, 1], run: (args) => args.text(dirname(args.string(0))) },
  abspath: { arity: [1, 1], run: (args) => args.text(absolutePath(filesOf(args).folder, args.string(0))) },
  pathexpand: { arity: [1, 1], run: pathexpand },
  file: { arity: [1, 1], run: contentsOf },
  filebase64: { arity: [1, 1], run: (args) => base64Of(args, exactContentsOf(args)) },
  fileexists: { arity: [1, 1], run: fileexists },
  fileset: { arity: [2, 2], run: fileset },
  templatefile: { arity: [2, 2], shallow: true, run: (args) => render(args, sourceOf(args)) },
  templatestring: { arity: [2, 2], shallow: true, run: templatestring },
  ...Object.fromEntries(
    Object.entries(DIGESTS).map(([name, digest]): [string, Builtin] => [
      `file${name}`,
      { arity: [1, 1], run: (args) => args.text(digest(exactContentsOf(args).value)) },
    ]),
  ),
};

function basename(path: string): string {
  return posix.basename(path) || (path === '' ? '.' : '/');
}

function dirname(path: string): string {
  return posix.normalize(path.slice(0, path.lastIndexOf('/') + 1)).replace(/(?<=.)\/$/, '');
}

function pathexpand(args: Arguments): Value {
  const path = args.stringValue(0);
  return path.value.startsWith('~')
    ? args.giveUp('`pathexpand()` depends on whose machine it runs on')
    : args.pass(path);
}

function filesOf(args: Arguments): Files {
  return args.call.scope.files ?? args.giveUp(`\`${args.label}\` cannot read files from here`);
}

function pathOf(args: Arguments, path = args.string(0)): string {
  return (
    resolvePath(filesOf(args).folder, path) ?? args.giveUp(`\`${args.label}\` is given a path outside the repository`)
  );
}

function sourceOf(args: Arguments): SourceFile {
  const { tree } = filesOf(args);
  const path = pathOf(args);
  const text = tree.read(path);
  const { sensitive, origin } = args.any(0);
  const name = sensitive || isFromEnvFile(origin) ? 'a file' : `\`${path}\``;
  if (text === undefined && args.call.guarded) args.fail(`does not find ${name}`);
  if (text === undefined) args.giveUp(`${name} is not in the repository`);
  if (typeof text !== 'string') args.giveUp(`${name} ${text.unreadable}`);
  args.reserve({ characters: text.length });
  if (/(?:^|\/)\.terraform\/modules\//.test(path)) return new SourceFile(path, text, 'external');
  // Any other file may hold secrets, so its lines are never shown.
  return new SourceFile(tree.realPath(path), text, SETTINGS_FILE.test(path) ? 'code' : 'env');
}

function contentsOf(args: Arguments): StringValue {
  const source = sourceOf(args);
  const span: Span = { source, start: 0, end: source.text.length };
  const contents = stringValue(source.text, { origin: { role: 'literal', span, embedded: true } });
  return args.pass(contents, [args.any(0)]) as StringValue;
}

/** For functions of a file's bytes, which we have only where it is text. */
function exactContentsOf(args: Arguments): StringValue {
  const contents = contentsOf(args);
  return /[\0\ufffd]/.test(contents.value)
    ? args.giveUp(`\`${args.label}\` is not evaluated for binary files`)
    : contents;
}

function fileexists(args: Arguments): Value {
  const { tree } = filesOf(args);
  const path = pathOf(args);
  if (tree.list(path)) args.fail('is given a folder');
  return args.bool(tree.read(path) !== undefined);
}

const picomatch = (): typeof import('picomatch') => require('picomatch');

/** Takes a pattern and then the paths, as a JSON list. The limit on time costs a thread each time. */
const matching = remembering((patternAndPaths) => {
  const [pattern = '', ...paths] = JSON.parse(patternAndPaths) as string[];
  return matchInTime(paths, picomatch()(pattern, { dot: true, nonegate: true, noextglob: true }));
});

function fileset(args: Arguments): Value {
  const folder = pathOf(args);
  const pattern = pathOf(args, posix.join(args.string(0) || '.', args.string(1)));
  if (pattern.length > LIMITS.patternCharacters) args.exceed('patternCharacters');
  const { base, isGlob } = picomatch().scan(pattern);
  const files = filesOf(args).tree.walk(isGlob ? base || '.' : posix.dirname(pattern));
  args.spend(files.length);
  const fitting = matching(JSON.stringify([pattern, ...files]));
  if (!fitting) {
    // Or a loop could wait for the same pattern again and again.
    args.call.scope.budget.spend(LIMITS.steps);
    return args.exceed('matchingSeconds');
  }
  const names = fitting.map((file) => args.text(pathFrom(folder, file)));
  return setOf(names, args.marks, STRING);
}

function templatestring(args: Arguments): Value {
  const template = args.stringValue(0);
  const literal = beginningOf(template.origin);
  const isWholeFile = literal.role === 'literal' && literal.span.source.text === template.value;
  return render(args, isWholeFile ? literal.span.source : new SourceFile(args.label, template.value, 'external'));
}

function render(args: Arguments, source: SourceFile): Value {
  const variables = args.any(1);
  if (variables.kind !== 'unknown' && variables.kind !== 'lazy' && !isMapping(variables))
    args.fail('needs a map of variables');
  if (source.text.length > LIMITS.templateCharacters) args.exceed('templateCharacters');
  args.spend(source.text.length / 16);
  const template = templateOf(args, source);
  const lookup: Scope['lookup'] = (name, span) =>
    memberOf(variables, name) ??
    errorValue(
      `\`${args.label}\` is not given \`${name}\``,
      inherit({ role: 'computed', label: name, span, inputs: [] }, [variables]),
    );

  const { scope, evaluate } = args.call;
  const { budget, functions, files } = scope;
  budget.depth += DEPTH_OF_A_TEMPLATE;
  const result = evaluate(template, { source, budget, lookup, functions, files });
  budget.depth -= DEPTH_OF_A_TEMPLATE;
  return args.pass(result, [args.any(0)]);
}

function templateOf(args: Arguments, source: SourceFile): Expression {
  const result = parseRemembered(source.text);
  if (result.ok) return result.tree;
  const { offset, message, limit } = result.refusal;
  const line = source.lineAt(offset);
  // The fault may be our parser's, so it is not an error for `try` to swallow.
  if (args.call.guarded || limit || source.kind === 'external')
    args.giveUp(`the template \`${source.path}\` could not be read at line ${line}`);
  const problem = { file: source.path, line, message: `Terraform cannot render this template. ${message}` };
  return args.fail(`cannot read line ${line} of \`${source.path}\``, problem);
}
