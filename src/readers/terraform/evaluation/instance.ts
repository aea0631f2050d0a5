import { type Unknown, unknown } from '../../../core/fact.ts';
import { beginningOf } from '../../../core/origin.ts';
import type { Span } from '../../../core/source-file.ts';
import { amended, assume, computed, handOn } from '../language/marks.ts';
import { lazyObject, type Marks, unknownValue, type Value } from '../language/value.ts';
import { type Definition, literalOf, nameSpan, settingOf } from '../modules/definition.ts';
import type { ResolvedModule, StandInUse } from '../modules/external.ts';
import { FetchedCache } from '../modules/fetched.ts';
import { type Resolution, whyUnread } from '../modules/graph.ts';
import type { ModuleFolder } from '../modules/module.ts';
import { anchorOf, argumentOf, type Caller, resolveCall, unreadOutputs } from './calls.ts';
import { type RootContext, tooManyInstances } from './context.ts';
import { circular, Memo } from './memo.ts';
import { lookUp, standInFunctions } from './names.ts';
import { concealed } from './private-text.ts';
import { inputsOfCall } from './refused-inputs.ts';
import { expand, type Repetition } from './repetition.ts';
import { ResourceInstance } from './resource.ts';
import { type EvaluationScope, evaluateItem, evaluateSetting, writtenItem } from './setting.ts';
import { type ModuleInputs, variableValue } from './variables.ts';

/** The place in the repository that answers for a module kept elsewhere: its call. */
export interface Anchor {
  readonly label: string;
  readonly span: Span;
  /** Its `source` and `version`, which choose all that the module gives: a finding of a bump belongs on them. */
  readonly chosenBy?: readonly Marks[];
}

/** An instance of a `module` block, with the module's own where that can be read. */
export interface Child {
  readonly caller: Caller;
  readonly resolution: Resolution;
  readonly instance?: ModuleInstance;
}

/** The instances of one block, and what a reference to it gives. */
interface Instances<T> {
  readonly all: readonly T[];
  readonly value: Value;
}

/** One use of a module. Each name in it is evaluated when first asked for. */
export class ModuleInstance {
  readonly context: RootContext;
  readonly folder: ModuleFolder;
  readonly standIn: StandInUse | undefined;
  readonly anchor: Anchor | undefined;
  readonly caller: Caller | undefined;
  /** Of the addresses in it: `module.net.` */
  readonly prefix: string;
  readonly uncertain: Unknown | undefined;
  readonly around: EvaluationScope;
  readonly #inputs: ModuleInputs;
  /** It was fetched with a token. */
  readonly isPrivate: boolean;
  readonly #values = new Memo<Value>();
  readonly #resources = new Memo<Instances<ResourceInstance>>();
  readonly #children = new Memo<Instances<Child>>();

  constructor(
    context: RootContext,
    { folder, standIn }: ResolvedModule,
    inputs: ModuleInputs,
    anchor?: Anchor,
    caller?: Caller,
  ) {
    this.context = context;
    this.folder = folder;
    const isWithinCaller = caller?.instance.folder.moduleCache === folder.moduleCache;
    this.standIn = standIn ?? (isWithinCaller ? caller.instance.standIn : undefined);
    this.anchor = folder.moduleCache.externalName ? anchor : undefined;
    this.caller = caller;
    this.prefix = caller ? `${caller.address}.` : '';
    this.uncertain = caller?.instance.uncertain ?? caller?.uncertain;
    this.#inputs = inputs;
    const fetched = folder.moduleCache instanceof FetchedCache ? folder.moduleCache : undefined;
    this.isPrivate = fetched?.isPrivate ?? false;
    // Terragrunt adds a unit's own files to the module, and those could read any of its files or values.
    const isShared =
      this.isPrivate && [...folder.files, ...folder.overrides].some(({ source }) => source.kind !== 'external');
    const files = context.log.filesFrom(context.workingFolder);
    this.around = {
      budget: context.budget,
      lookup: (name, span) => {
        const value = lookUp(this, name, span);
        return value && isShared && span.source.kind !== 'external' ? concealed(value) : value;
      },
      functions: this.standIn && standInFunctions(this.standIn),
      files: fetched && !isShared ? { ...files, tree: fetched.laidOver(files.tree) } : files,
    };
  }

  variable(name: string): Value | undefined {
    const block = this.folder.module.variables.get(name);
    const compute = (variable: Definition): Value =>
      variableValue(variable, this.#inputs, this.around, this.standIn?.assumption);
    return block && this.#once(`var.${name}`, block.header, () => compute(block));
  }

  local(name: string): Value | undefined {
    const setting = this.folder.module.locals.get(name);
    const label = `local.${name}`;
    return setting && this.#once(label, nameSpan(setting), () => evaluateSetting(setting, this.around, label));
  }

  /** Undefined unless the local is written as a map that has the key, and the item is no error. */
  itemOfLocal(name: string, key: string): Value | undefined {
    const setting = this.folder.module.locals.get(name);
    const item = setting && writtenItem(setting, key);
    if (!item) return undefined;
    const label = `local.${name}`;
    const value = this.#once(`${label}[${JSON.stringify(key)}]`, nameSpan(setting), () =>
      evaluateItem(setting, item, this.around, label),
    );
    return value.kind === 'error' ? undefined : value;
  }

  /** What the caller sees. */
  outputs(): Value {
    const { outputs } = this.folder.module;
    const label = this.anchor?.label ?? this.caller?.address ?? this.folder.path;
    const marks = computed(label, this.anchor?.span ?? this.caller?.block.header, []);
    const gap = this.standIn ? 'is not covered by its stand-in' : this.folder.problems[0] && 'cannot be read';
    const get = (name: string): Value | undefined =>
      this.#output(name) ?? (gap && unknownValue(`output \`${name}\` of \`${label}\` ${gap}`, marks));
    const rest = gap && unknown(`an output of \`${label}\` ${gap}`, marks.origin);
    return lazyObject({ get, keys: () => [...outputs.keys()], rest }, marks);
  }

  /** `type` begins with `data.` for a data source. */
  resources(type: string): ResourceInstance[] {
    const blocks = this.folder.module.resources.get(type)?.values() ?? [];
    return [...blocks].flatMap((block) => this.#resourcesOf(block).all);
  }

  resourceValue(type: string, name: string): Value | undefined {
    const block = this.folder.module.resources.get(type)?.get(name);
    return block && this.#resourcesOf(block).value;
  }

  children(block: Definition): readonly Child[] {
    return this.#childrenOf(block).all;
  }

  callValue(name: string): Value | undefined {
    const block = this.folder.module.calls.get(name);
    return block && this.#childrenOf(block).value;
  }

  /** A place that the author of a change can see. */
  place(span: Span): Span {
    if (span.source.kind !== 'external') return span;
    return this.context.generators?.get(span.source) ?? this.anchor?.span ?? span;
  }

  /** What comes out of a module kept elsewhere passes through its call, so that a finding has a line to sit on. */
  leaving(value: Value): Value {
    if (!this.anchor) return value;
    const beginning = beginningOf(value.origin);
    const isDefault = beginning.role === 'literal' && beginning.span.source.kind === 'external';
    const assumption = isDefault && this.standIn?.assumption;
    const { label, span, chosenBy = [] } = this.anchor;
    return handOn(assumption ? assume(value, assumption) : value, label, span, ...chosenBy);
  }

  noteLimit(name: string, block: Definition, excess: string): void {
    this.context.log.note(this.place(block.header), `\`${name}\` ${excess}, so they were not read one by one.`);
  }

  #once(label: string, span: Span, compute: () => Value): Value {
    return this.#values.get(label, compute, () => circular(label, span));
  }

  #output(name: string): Value | undefined {
    const block = this.folder.module.outputs.get(name);
    const setting = block && settingOf(block, 'value');
    if (!setting) return undefined;
    const label = `output.${name}`;
    return this.#once(label, block.header, () => {
      const given = this.leaving(evaluateSetting(setting, this.around, label));
      const value = this.isPrivate && !this.caller?.instance.isPrivate ? concealed(given) : given;
      return literalOf(block, 'sensitive') === 'true' ? amended(value, { sensitive: true }) : value;
    });
  }

  #resourcesOf(block: Definition): Instances<ResourceInstance> {
    const name = [...(block.type === 'data' ? ['data'] : []), ...block.labels].join('.');
    return this.#instancesOf(this.#resources, name, block, (repetition) => {
      const resource = new ResourceInstance(this, block, repetition);
      return [resource, resource.asValue()];
    });
  }

  #childrenOf(block: Definition): Instances<Child> {
    const name = `module.${block.labels[0]}`;
    return this.#instancesOf(this.#children, name, block, (repetition): [Child, Value] => {
      const { suffix, around, uncertain } = repetition;
      const caller = { suffix, around, uncertain, instance: this, block, address: this.prefix + name + suffix };
      const resolution = resolveCall(this, block);
      if ('unread' in resolution || whyUnread(resolution))
        return [{ caller, resolution }, unreadOutputs(caller, resolution)];
      const anchor = this.anchor ?? anchorOf(caller, resolution);
      const instance = new ModuleInstance(
        this.context,
        resolution,
        inputsOfCall((input) => argumentOf(caller, input), resolution, block, this.context),
        anchor,
        caller,
      );
      return [{ caller, resolution, instance }, instance.outputs()];
    });
  }

  #instancesOf<T>(
    memo: Memo<Instances<T>>,
    name: string,
    block: Definition,
    make: (repetition: Repetition) => [T, Value],
  ): Instances<T> {
    const compute = (): Instances<T> => {
      const { log } = this.context;
      const tooMany = (): Instances<T> => ({
        all: [],
        value: unknownValue(tooManyInstances(), computed(name, block.header, [])),
      });
      if (log.isFull) return tooMany();
      const { repetitions, gather } = expand(block, this.around, (excess) => this.noteLimit(name, block, excess));
      if (!log.admit(repetitions.length, this.place(block.header))) return tooMany();
      const made = repetitions.map(make);
      return { all: made.map(([instance]) => instance), value: gather(made.map(([, value]) => value)) };
    };
    return memo.get(name, compute, () => ({ all: [], value: circular(name, block.header) }));
  }
}
