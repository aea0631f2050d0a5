import type { Unknown } from '../../../core/fact.ts';
import type { Origin } from '../../../core/origin.ts';
import type { Value } from '../language/value.ts';
import { addressOf, blocksOf, type Definition, nameSpan, settingOf, traversalOf } from '../modules/definition.ts';
import type { Field, Refactoring, Resource, RootInstance } from '../root-instance.ts';
import { EvaluatedBody } from './body.ts';
import { bodyField, omitted } from './field.ts';
import type { ModuleInstance } from './instance.ts';
import { formerAddresses, lifecycleOf, moveBetween, refactoringAround } from './moves.ts';
import { providerBody } from './providers.ts';
import type { Repetition } from './repetition.ts';

export class ResourceInstance implements Resource {
  readonly mode: Resource['mode'];
  readonly type: string;
  readonly address: string;
  readonly label: string;
  readonly origin: Origin;
  readonly uncertain: Unknown | undefined;
  readonly rootInstance: RootInstance;
  readonly body: Field;
  readonly #instance: ModuleInstance;
  readonly #definition: Definition;
  readonly #body: EvaluatedBody;

  constructor(instance: ModuleInstance, definition: Definition, { suffix, around, uncertain }: Repetition) {
    this.#instance = instance;
    this.rootInstance = instance.context.rootInstance;
    this.#definition = definition;
    this.mode = definition.type === 'data' ? 'data' : 'managed';
    this.type = definition.labels[0] ?? '';
    this.address = `${instance.prefix}${this.mode === 'data' ? 'data.' : ''}${definition.labels.join('.')}${suffix}`;
    this.label = (definition.source.kind === 'external' && instance.anchor?.label) || this.address;
    this.uncertain = instance.uncertain ?? uncertain;
    this.#body = new EvaluatedBody(definition, around, { instance, label: this.label, resource: this });
    this.origin = this.#body.origin;
    this.body = bodyField(this.#body);
  }

  get formerAddresses(): readonly string[] {
    return formerAddresses(this.address, this.#instance);
  }

  get standInCall(): string | undefined {
    let outermost: ModuleInstance | undefined;
    for (let each: ModuleInstance | undefined = this.#instance; each; each = each.caller?.instance) {
      if (each.standIn) outermost = each;
    }
    return outermost && (outermost.caller?.address ?? '');
  }

  get uncheckedMajor(): number | undefined {
    const { standIn } = this.#instance;
    return standIn?.assumption === undefined ? undefined : standIn.allowed.lowest[0];
  }

  get pin(): Origin | undefined {
    let { caller } = this.#instance;
    if (!this.#instance.anchor) return undefined;
    while (caller?.instance.anchor) caller = caller.instance.caller;
    const setting = caller && (settingOf(caller.block, 'version') ?? settingOf(caller.block, 'source'));
    const span = setting ? nameSpan(setting) : this.#instance.anchor.span;
    return { role: 'computed', label: 'the version of the module', span, inputs: [] };
  }

  lifecycle(name: string): boolean | undefined {
    return lifecycleOf(this.#definition, name);
  }

  covers(...path: string[]): boolean {
    if (!this.#body.unmodelled()) return true;
    let block: Definition | undefined = this.#definition;
    for (const name of path) {
      if (settingOf(block, name)) return true;
      [block] = blocksOf(block).get(name) ?? [];
      if (!block) return false;
      if (block.type === 'dynamic') block = blocksOf(block).get('content')?.[0] ?? block;
    }
    return true;
  }

  refactoring(): Refactoring {
    return refactoringAround(this.#instance);
  }

  moveFrom(address: string): ReturnType<Resource['moveFrom']> {
    return moveBetween(address, this.address, this.#instance, this.#definition);
  }

  asValue(): Value {
    return this.#body.asValue();
  }

  get providerName(): string {
    return this.#providerReference().replace(/\..*/, '');
  }

  provider(): Field {
    return providerBody(this.#instance, this.#providerReference()) ?? omitted(this.origin);
  }

  #providerReference(): string {
    const chosen = addressOf(settingOf(this.#definition, 'provider')?.attribute.value);
    return chosen?.replace(/\[.*/, '') ?? this.type.replace(/_.*/, '');
  }

  ignoresChanges(...path: string[]): boolean {
    const [lifecycle] = blocksOf(this.#definition).get('lifecycle') ?? [];
    const ignored = lifecycle && settingOf(lifecycle, 'ignore_changes')?.attribute.value;
    if (ignored?.kind !== 'tuple') return addressOf(ignored) === 'all';
    return ignored.items.some((item) => {
      const names = traversalOf(item)?.flatMap((part) => {
        if (typeof part === 'string') return part === '*' ? [] : [part];
        return part.key.startsWith('"') ? [part.key.slice(1, -1)] : [];
      });
      return names?.every((name, index) => name === path[index]);
    });
  }
}
