import { posix } from 'node:path';
import type { AndOr, Command, CompoundList, If, PipelineNode, Statement, Word } from 'unbash';
import { unknown } from '../../core/fact.ts';
import type { FileTree } from '../../tree/file-tree.ts';
import { remember } from '../../util/maps.ts';
import { code, figure } from '../../util/words.ts';
import { assignedValue, DECLARERS, declare, isLoneAssignment } from './assignments.ts';
import { type CarriedScript, scriptsCarriedBy } from './carried.ts';
import type { EnvProblem, Invocation } from './env-file.ts';
import { assign, expand } from './expand.ts';
import { type Frame, originAt, type Shell, within } from './frame.ts';
import { CHARACTERS_A_STEP, MAX_DEPTH, MAX_LOST_NAMES } from './limits.ts';
import { absolute, inTree, ROOT } from './paths.ts';
import { type Located, type Passage, passageIn, type Script, scriptOf } from './script.ts';
import { fileListedBy } from './substitution.ts';
import { slice, startOf, stringOf, type Text, unnamed, wordsOf } from './text.ts';
import { ShellVariables } from './variables.ts';

type ShellNode = PipelineNode | AndOr | CompoundList;

/** The last three are direnv's. */
const SOURCERS = new Set(['source', '.', 'source_env', 'dotenv', 'dotenv_if_exists']);
const INERT = new Set([':', 'echo', 'printf', 'set', '[', 'test']);
const WRAPPERS = new Set(['sudo', 'env', 'exec', 'nohup', 'eval']);
/** `sudo -u root`. */
const OPTIONS_WITH_VALUE = /^(-[A-Za-z]*[ug]|--(user|group|unset))$/;

/** Follows a script from top to bottom, noting what it sets and would run. It runs nothing. */
export class Interpreter {
  readonly shell: Shell;
  readonly commands: Invocation[] = [];
  readonly writtenTexts: Text[] = [];
  readonly problems: EnvProblem[] = [];
  /** For each `source` line of the entry, the files that it is sure to bring in. */
  readonly sourced: string[][] = [];
  readonly #tree: FileTree;
  readonly #scripts = new Map<string, Script>();
  readonly #functions = new Map<string, { body: ShellNode; script: Passage }>();
  /** The files being sourced and the functions being called, so that neither is entered again from inside. */
  readonly #open = new Set<Script | ShellNode>();
  readonly #maxSteps: number;
  #sourceDepth = 0;

  constructor(tree: FileTree, path: string, maxSteps: number) {
    this.#tree = tree;
    this.#maxSteps = maxSteps;
    const entry = absolute(path);
    this.shell = { variables: new ShellVariables(), entry, folder: posix.dirname(entry), steps: 0 };
  }

  runScript(script: Script, depth = 0): void {
    if (this.#open.has(script)) return;
    this.#scripts.set(script.source.path, script);
    this.#open.add(script);
    const frame = { shell: this.shell, script, depth };
    let { problem } = script;
    for (const statement of script.statements) {
      this.#run(statement.command, frame);
      if (this.shell.steps <= this.#maxSteps) continue;
      problem = script.problemFrom(
        statement.pos,
        `Reading stops here, at the limit of ${figure(this.#maxSteps)} steps.`,
      );
      break;
    }
    this.#open.delete(script);
    if (problem) this.#lose(problem, frame);
  }

  #lose(problem: EnvProblem, frame: Frame): void {
    if (!this.problems.some(({ file }) => file === problem.file)) this.problems.push(problem);
    const { source } = frame.script;
    const start = source.startOfLine(problem.line);
    const origin = { role: 'computed', label: 'unread text', span: { source, start, end: start }, inputs: [] } as const;
    const why = unknown(`${code(problem.file)} cannot be read from line ${problem.line} on`, origin);
    this.shell.unfollowed ??= why;
    this.shell.steps += problem.lost.length;
    const { variables } = this.shell;
    for (const [index, name] of problem.lost.entries()) {
      if (index < MAX_LOST_NAMES || variables.get(name)) variables.forget(name, why, origin);
    }
  }

  #run(node: ShellNode, outer: Frame): void {
    if (++this.shell.steps > this.#maxSteps) return;
    if (outer.depth > MAX_DEPTH) {
      this.shell.wentTooDeep = true;
      this.shell.unfollowed ??= unknown(`commands nest past the limit of ${MAX_DEPTH} levels`);
      return;
    }
    const frame = within(outer, { depth: outer.depth + 1 });
    const { variables } = this.shell;
    const arm = (body: ShellNode) => (): void => this.#run(body, frame);
    switch (node.type) {
      case 'Command':
        this.#command(node, within(frame, { editable: isLoneAssignment(node) && frame.script.standsAlone(node) }));
        break;
      case 'CompoundList':
        for (const { command } of node.commands) this.#run(command, frame);
        break;
      case 'Pipeline':
        for (const command of node.commands)
          this.#run(command, command === node.commands.at(-1) ? frame : within(frame, { piped: true }));
        break;
      case 'Redirected':
        this.#run(node.command, frame);
        break;
      case 'BraceGroup':
      case 'Subshell':
        this.#run(node.body, frame);
        break;
      case 'Function':
        this.#functions.set(node.name.value, { body: node.body, script: frame.script });
        break;
      case 'AndOr':
        this.#andOr(node, frame);
        break;
      case 'If':
        this.#if(node, frame);
        break;
      case 'Case':
        variables.inBranches(node.items.map(({ body }) => arm(body)));
        break;
      case 'For':
      case 'Select':
        this.#forget(node.name.value, 'is set by a loop', node.name, frame);
        variables.inBranches([arm(node.body)]);
        break;
      case 'While':
        this.#run(node.clause, frame);
        variables.inBranches([arm(node.body)]);
        break;
      case 'ArithmeticFor':
        variables.inBranches([arm(node.body)]);
    }
  }

  #andOr({ commands, operators }: AndOr, frame: Frame): void {
    const [first, ...rest] = commands;
    if (!first) return;
    this.#run(first, frame);
    const runRest = (): void => {
      for (const command of rest) this.#run(command, frame);
    };
    if (operators.every((operator) => operator === '&&') && this.#findsFile(first, frame)) runRest();
    else this.shell.variables.inBranches([runRest]);
  }

  #if(node: If, frame: Frame): void {
    this.#run(node.clause, frame);
    const [test, ...more]: readonly Statement[] = node.clause.commands;
    if (test && more.length === 0 && this.#findsFile(test.command, frame)) {
      this.#run(node.then, frame);
      return;
    }
    const bodies = [node.then, ...node.elif.map((elif) => elif.then), ...(node.else ? [node.else] : [])];
    this.shell.variables.inBranches(bodies.map((body) => () => this.#run(body, frame)));
  }

  /** `[ -f cluster.env ]`, of a file that the repository holds. */
  #findsFile(node: ShellNode, frame: Frame): boolean {
    let test: readonly [string | undefined, Word | undefined] = [undefined, undefined];
    if (node.type === 'TestCommand' && node.expression.type === 'TestUnary') {
      test = [node.expression.operator, node.expression.operand];
    } else if (node.type === 'Command' && /^(\[|test)$/.test(node.name?.value ?? '') && node.args.length <= 3) {
      const [operator, operand] = node.args;
      test = [operator?.text, operand?.type === 'Word' ? operand : undefined];
    }
    const [operator = '', operand] = test;
    return /^-[efrs]$/.test(operator) && !!operand && this.#locate(expand(operand, frame), frame) !== undefined;
  }

  #command(command: Command, frame: Frame): void {
    const { variables } = this.shell;
    const prefix = command.prefix.filter((item) => item.type === 'Assignment');
    for (const { value } of [...prefix, ...command.args.filter((item) => item.type === 'Assignment')]) {
      if (value.type === 'Word') this.#captured(value, frame);
    }
    if (!command.name) {
      for (const assignment of prefix) variables.set(assignment.name, assignedValue(assignment, frame));
      return;
    }
    for (const assignment of prefix) variables.setInPassing(assignment.name, assignedValue(assignment, frame));
    const name = command.name.value;
    if (DECLARERS.has(name)) {
      const [argument] = command.args;
      const file = name === 'export' && argument?.type === 'Word' ? fileListedBy(argument) : undefined;
      if (file) this.#source(expand(file, frame), command, frame);
      declare(command, frame);
      return;
    }
    const words = command.args.filter((argument) => argument.type === 'Word');
    if (name === 'echo' && (frame.piped || command.redirects.length > 0)) {
      for (const word of words) this.writtenTexts.push(expand(word, frame));
      return;
    }
    // Most of a long script's text is messages. They matter only where one assigns, as `${A:=1}` does.
    if (INERT.has(name) && !words.some(({ text }) => /\$\{\w+:?=/.test(text))) return;
    const operands = words.map((word) => expand(word, frame));
    const called = this.#functions.get(name);
    if (called) this.#call(called.body, within(frame, { script: called.script, parameters: operands }));
    else if (SOURCERS.has(name)) this.#source(operands[0], command, frame);
    else if (!frame.parameters && /^"?\$\{?[1@*]\}?"?$/.test(command.name.text)) this.#callAny(frame);
    else if (!this.#builtIn(name, operands, command, frame)) {
      const carried = scriptsCarriedBy(command);
      const own = operands.filter((_, index) => !carried.some(({ word }) => word === words[index]));
      this.#invoke(command.name, own, frame);
      for (const script of carried) this.#carry(script, frame);
      if (carried.length === 0) this.#keepHereDocuments(command, frame);
    }
  }

  #keepHereDocuments({ redirects }: Command, frame: Frame): void {
    for (const redirect of redirects) {
      if (redirect.type !== 'HereDoc') continue;
      const { pos, end, text, parts } = redirect.body;
      this.writtenTexts.push(expand({ pos, end, parts, value: text }, within(frame, { editable: true })));
    }
  }

  /** `LOG=$(tool …)` runs the tool too. */
  #captured({ parts = [] }: Word, frame: Frame): void {
    const [part] = parts[0]?.type === 'DoubleQuoted' ? parts[0].parts : parts;
    if (part?.type === 'CommandExpansion')
      this.#inSubshell(part.script?.commands ?? [], within(frame, { captured: true }));
  }

  #carry({ pos, text }: CarriedScript, frame: Frame): void {
    this.shell.steps += text.length / CHARACTERS_A_STEP;
    const script = passageIn(frame.script, pos, text);
    this.#inSubshell(script.statements, within(frame, { script }));
  }

  #inSubshell(statements: readonly Statement[], frame: Frame): void {
    const { folder } = this.shell;
    this.shell.variables.inSubshell(() => {
      for (const { command } of statements) this.#run(command, frame);
    });
    this.shell.folder = folder;
  }

  /** A script that ends in `"$@"` runs whichever of its functions it is asked for. */
  #callAny(frame: Frame): void {
    const parameters = [[unnamed('depends on an argument of the script')]];
    const functions = [...this.#functions.values()].filter(({ script }) => script === frame.script);
    this.shell.variables.inBranches(
      functions.map(
        ({ body }) =>
          () =>
            this.#call(body, within(frame, { parameters })),
      ),
    );
  }

  #builtIn(name: string, operands: readonly Text[], at: Located, frame: Frame): boolean {
    const words = operands.map(stringOf);
    const names = words.filter((word): word is string => /^[A-Za-z_]\w*$/.test(word ?? ''));
    if (name === 'unset') for (const variable of names) this.shell.variables.set(variable, undefined);
    else if (name === 'read') for (const variable of names) this.#forget(variable, 'is read as input', at, frame);
    else if (name === 'cd' && words[0]) this.shell.folder = posix.resolve(this.shell.folder, words[0]);
    else return INERT.has(name);
    return true;
  }

  #forget(name: string, why: string, at: Located, frame: Frame): void {
    const origin = originAt(frame, at, name);
    this.shell.variables.forget(name, unknown(`${code(name)} ${why}`, origin), origin);
  }

  #call(body: ShellNode, frame: Frame): void {
    if (this.#open.has(body)) return;
    this.#open.add(body);
    this.shell.variables.inFunction(() => this.#run(body, frame));
    this.#open.delete(body);
  }

  #invoke(program: Word, operands: readonly Text[], frame: Frame): void {
    const all = [expand(program, frame), ...operands];
    let first = 0;
    let isValue = false;
    for (const word of WRAPPERS.has(program.value) ? all : []) {
      const start = startOf(word);
      const name = /^[A-Za-z_]\w*(?==)/.exec(start)?.[0];
      if (!isValue && !name && !WRAPPERS.has(start) && !start.startsWith('-')) break;
      if (name) {
        this.shell.variables.setInPassing(name, assign(name, { text: slice(word, name.length + 1) }, program, frame));
      }
      isValue = OPTIONS_WITH_VALUE.test(start);
      first += 1;
    }
    const words = all.slice(first).flatMap(wordsOf);
    this.shell.steps += words.length;
    const origin = originAt(frame, program, 'a command');
    this.commands.push({ words, origin, captured: frame.captured === true });
  }

  #source(operand: Text | undefined, at: Located, frame: Frame): void {
    const target = operand ?? [{ known: true, value: '.env', origin: originAt(frame, at, 'a path') }];
    const script = this.#locate(target, frame);
    if (!script) {
      // The system's own files, such as /etc/os-release, hold no settings of the repository's.
      if (/^\/(etc|usr)\/(os-release|lsb-release|profile|bash|share\/)/.test(startOf(target))) return;
      const reason = `${code(frame.script.source.path)} sources a file that is not in the repository`;
      this.shell.unfollowed ??= unknown(reason, originAt(frame, at, 'source'));
      return;
    }
    if (this.#sourceDepth === 0) this.sourced.push([]);
    if (!this.shell.variables.inBranch && !this.#open.has(script)) this.sourced.at(-1)?.push(script.source.path);
    this.#sourceDepth += 1;
    this.runScript(script, frame.depth);
    this.#sourceDepth -= 1;
  }

  /** Where a script is run from is not known, so its own folder is tried first, and the root last. */
  #locate(target: Text, frame: Frame): Script | undefined {
    const written = stringOf(target);
    if (!written) return undefined;
    for (const folder of [this.shell.folder, posix.dirname(absolute(frame.script.source.path)), ROOT]) {
      const path = inTree(folder, written);
      if (path === undefined || path.includes('\0')) continue;
      const text = this.#tree.read(path);
      if (typeof text !== 'string') continue;
      return remember(this.#scripts, path, () => scriptOf(path, text));
    }
    return undefined;
  }
}
