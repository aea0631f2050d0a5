import type { Span } from './source-file.ts';

/** How a value came to be: a graph that leads back from the attribute to what people wrote. */
export type Origin = Literal | Default | OriginStep | Computed;

/** Text that somebody wrote. */
export interface Literal {
  readonly role: 'literal';
  /** Includes the quotes, where there are any. */
  readonly span: Span;
  /** The span is part of a longer string, as the value of a flag is, so a replacement takes no quotes. */
  readonly embedded?: boolean;
  /** No fix may rewrite or quote this line, such as an env line that holds more than this one assignment. */
  readonly locked?: boolean;
}

/** A value that nobody wrote. */
export interface Default {
  readonly role: 'default';
  /** A noun phrase: "the default of kube-up on AWS". */
  readonly label: string;
  /** The block or line beside which the setting would be written. */
  readonly span?: Span;
}

/** A place that hands a value on unchanged: a variable, a local, an argument, an output, an index, a branch. */
export interface OriginStep {
  readonly role: 'step';
  /** As the user would name it: `var.pods`, `local.ranges`, `max_node_count`. */
  readonly label: string;
  /** One line, where possible: the name of the argument rather than all of its value. */
  readonly span?: Span;
  readonly from: Origin;
  /** What chose this value over another: a condition or a key. */
  readonly chosenBy?: Origin;
}

/** A new value made of others: a call, an operator, a template, a collection, a sum. A block has no inputs. */
export interface Computed {
  readonly role: 'computed';
  readonly label: string;
  readonly span?: Span;
  readonly inputs: readonly Origin[];
  /** Only a plan or the command line gives the value, so no literal holds it. */
  readonly planned?: true;
}

/** The origin of a root's variable whose value comes from outside the files. */
export function givenVariable(name: string): Origin {
  return { role: 'computed', label: `var.${name}`, inputs: [], planned: true };
}

/** Where a value began, before it was only handed on. */
export function beginningOf(origin: Origin): Exclude<Origin, OriginStep> {
  let current = origin;
  while (current.role === 'step') current = current instanceof RerootedStep ? current.beginning : current.from;
  return current;
}

/** The same steps, leading back to another beginning: an element takes the way that its collection took. */
export function reroot(way: Origin, beginning: Origin): Origin {
  return way.role === 'step' ? new RerootedStep(way, beginning) : beginning;
}

/** The way of most elements is never read, so the earlier steps are copied on demand. A spread of it lacks `from`. */
class RerootedStep implements OriginStep {
  readonly role = 'step';
  readonly label: string;
  readonly span: Span | undefined;
  readonly chosenBy: Origin | undefined;
  readonly beginning: Origin;
  readonly #way: OriginStep;
  #from: Origin | undefined;

  constructor(way: OriginStep, beginning: Origin) {
    this.label = way.label;
    this.span = way.span;
    this.chosenBy = way.chosenBy;
    this.beginning = beginning;
    this.#way = way;
  }

  get from(): Origin {
    this.#from ??= reroot(this.#way.from, this.beginning);
    return this.#from;
  }
}

/** Every origin that leads to these, each once, nearest first. `choices` also follows conditions and keys. */
export function lineage(origins: readonly Origin[], choices = false): Origin[] {
  const seen = new Set(origins);
  for (const origin of seen) {
    if (origin.role === 'computed') for (const input of origin.inputs) seen.add(input);
    if (origin.role !== 'step') continue;
    seen.add(origin.from);
    if (choices && origin.chosenBy) seen.add(origin.chosenBy);
  }
  return [...seen];
}

/** Whether any part of a value was read from an env file, where any text may be a secret. */
export function isFromEnvFile(origin: Origin): boolean {
  return lineage([origin]).some(({ span }) => span?.source.kind === 'env');
}
