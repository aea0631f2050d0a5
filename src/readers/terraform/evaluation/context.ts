import type { Problem, UnreadNote } from '../../../core/diagnostics.ts';
import type { EnvironmentGuess } from '../../../core/environment-guess.ts';
import type { SourceFile, Span } from '../../../core/source-file.ts';
import { placeOf } from '../../../core/source-file.ts';
import type { RecordingTree } from '../../../tree/recording-tree.ts';
import { Budget, excessOf, type SharedBudget } from '../language/limits.ts';
import type { Files } from '../language/scope.ts';
import type { Marks, Value } from '../language/value.ts';
import { LIMITS, limitOf } from '../limits.ts';
import { isModuleFile } from '../modules/files.ts';
import type { ModuleGraph } from '../modules/graph.ts';
import type { ModuleFolder } from '../modules/module.ts';
import type { Field, Resource, RootInstance } from '../root-instance.ts';
import type { RefusedInputs } from './refused-inputs.ts';
import type { ModuleInputs } from './variables.ts';

/** These choose a call's module, even for a root that evaluates nothing of the call. */
const READ_AS_WRITTEN = new Set(['source', 'version']);

/** What one evaluation has read, and what it could not. */
export class EvaluationLog {
  readonly reads: RecordingTree;
  readonly problems: Problem[] = [];
  readonly notes: UnreadNote[] = [];
  readonly environmentGuesses: EnvironmentGuess[] = [];
  readonly #said = new Set<string>();
  #instances = 0;

  constructor(reads: RecordingTree) {
    this.reads = reads;
  }

  use(folder: ModuleFolder): void {
    this.reads.dependOn(folder.reads);
    for (const problem of folder.problems) this.report(problem);
    for (const { legacy } of folder.files) if (legacy) this.report(legacy);
  }

  report(problem: Problem): void {
    if (this.#isNew(problem)) this.problems.push(problem);
  }

  guessEnvironment(guess: EnvironmentGuess): void {
    if (this.#isNew({ file: guess.folder, message: guess.assumption })) this.environmentGuesses.push(guess);
  }

  filesFrom(folder: string): Files {
    return {
      tree: this.reads,
      folder,
      report: (problem) => this.report(problem),
      onArgument: ({ path, kind }, name, part) => {
        if (kind !== 'external' && !READ_AS_WRITTEN.has(name) && isModuleFile(path))
          this.reads.noteEvaluated(path, part);
      },
    };
  }

  note(span: Span, message: string): void {
    const note = { ...placeOf(span), message };
    if (this.#isNew(note)) this.notes.push(note);
  }

  /** A budget that tells this log of the limits passed. With no steps left, the rest of the root goes unread. */
  openBudget(sharedBudget: SharedBudget): Budget {
    const budget = new Budget(sharedBudget, (limit, span) => {
      if (limit === budget.limit)
        this.report({ ...placeOf(span), message: `Not all was read, as ${excessOf(limit)}.` });
      else this.note(span, `A value here is unknown, as ${excessOf(limit)}.`);
    });
    return budget;
  }

  get isFull(): boolean {
    return this.#instances > LIMITS.instancesOfRoot;
  }

  /** False, with a problem, once there are too many. */
  admit(instances: number, block: Span): boolean {
    if (this.isFull) return false;
    this.#instances += instances;
    if (this.isFull) this.report({ ...placeOf(block), message: `Not all was read, as ${tooManyInstances()}.` });
    return !this.isFull;
  }

  #isNew({ file, line, message }: UnreadNote): boolean {
    const key = `${file}:${line}:${message}`;
    return !this.#said.has(key) && Boolean(this.#said.add(key));
  }
}

export function tooManyInstances(): string {
  return `the root has more instances of blocks than ${limitOf('instancesOfRoot')}`;
}

/** Values that come from outside the files, as those of a plan do. */
export interface ExternalValues {
  /** The strongest layer of the root's variables. */
  readonly inputs: ModuleInputs;
  /** What a data source has read, where the files cannot tell. */
  attribute(source: Resource, name: string, marks: Marks): Value | undefined;
}

/** What all the module instances of one root share. */
export interface RootContext {
  readonly log: EvaluationLog;
  readonly budget: Budget;
  readonly graph: ModuleGraph;
  readonly rootInstance: RootInstance;
  readonly workspace: string;
  readonly refusedInputs: readonly RefusedInputs[];
  readonly supplied?: ExternalValues;
  /** For each text that Terragrunt generates, the block that makes it. */
  readonly generators?: ReadonlyMap<SourceFile, Span>;
  /** Where Terraform would run, and relative paths start. */
  readonly workingFolder: string;
  /** What a `terraform_remote_state` block reads, where that is another root of the repository. */
  readonly remoteOutputs: (state: Field) => Value | undefined;
}
