import type { Members } from '../../../core/data.ts';
import { type Unknown, unknown } from '../../../core/fact.ts';
import type { Origin } from '../../../core/origin.ts';
import { amended, computed } from '../language/marks.ts';
import { holding, lazyObject, sequence, unknownValue, type Value } from '../language/value.ts';
import { addressOf, blocksOf, type Definition, nameSpan, settingOf, settingsOf } from '../modules/definition.ts';
import type { Resource } from '../root-instance.ts';
import { tooManyInstances } from './context.ts';
import type { ModuleInstance } from './instance.ts';
import { circular, Memo } from './memo.ts';
import { iteratorOf, membersOf } from './repetition.ts';
import { type EvaluationScope, evaluateSetting, withName } from './setting.ts';

/** Whose body it is. */
export interface BodyOwner {
  readonly instance: ModuleInstance;
  /** For reasons: `aws_eks_cluster.main`. */
  readonly label: string;
  readonly resource?: Resource;
}

const META = new Set(['count', 'for_each', 'provider', 'depends_on', 'lifecycle', 'provisioner', 'connection']);

/** These only hand on what they are given. */
const PASS_THROUGHS = new Set(['terraform_data', 'null_resource', 'time_sleep', 'null_data_source']);
const ECHOES = new Map([
  ['output', 'input'],
  ['outputs', 'inputs'],
]);

/** An argument that names another resource. Any other is about its own, whatever it was made from. */
const POINTER = /(?<!range|display)_(?:id|arn|name)s?$|^(?:network|subnetwork|cluster)$/;

/** The inside of a resource, a provider or a nested block. Each argument is evaluated when first asked for. */
export class EvaluatedBody {
  readonly origin: Origin;
  readonly owner: BodyOwner;
  readonly #definition: Definition;
  readonly #around: EvaluationScope;
  readonly #isNested: boolean;
  readonly #arguments = new Memo<Value>();
  readonly #blocks = new Memo<Members<EvaluatedBody>>();
  #nested: Map<string, Definition[]> | undefined;

  constructor(definition: Definition, around: EvaluationScope, owner: BodyOwner, isNested = false) {
    this.#definition = definition;
    this.#around = around;
    this.owner = owner;
    this.#isNested = isNested;
    const span = owner.instance.place(definition.header);
    this.origin = computed(isNested ? definition.type : owner.label, span, []).origin;
  }

  names(): string[] {
    const names = new Set([...settingsOf(this.#definition).keys(), ...this.#definitions().keys()]);
    return [...names].filter((name) => !this.#isMeta(name));
  }

  argument(name: string): Value | undefined {
    const setting = this.#isMeta(name) ? undefined : settingOf(this.#definition, name);
    if (!setting) return undefined;
    return this.#arguments.get(
      name,
      () => this.owner.instance.leaving(evaluateSetting(setting, this.#around)),
      () => circular(`${this.owner.label}.${name}`, nameSpan(setting)),
    );
  }

  blocks(name: string): Members<EvaluatedBody> | undefined {
    const definitions = this.#isMeta(name) ? undefined : this.#definitions().get(name);
    if (!definitions) return undefined;
    const compute = (): Members<EvaluatedBody> => {
      const groups = definitions.map((block) =>
        block.type === 'dynamic'
          ? this.#dynamic(name, block)
          : { items: [new EvaluatedBody(block, this.#around, this.owner, true)] },
      );
      return { items: groups.flatMap(({ items }) => items), rest: groups.find(({ rest }) => rest)?.rest };
    };
    return this.#blocks.get(name, compute, () => ({ items: [], rest: unknown(`\`${name}\` depends on itself`) }));
  }

  /** Set in a stand-in, which says nothing of what it leaves out. */
  unmodelled(name?: string): Unknown | undefined {
    const { standIn, folder } = this.owner.instance;
    if (this.#definition.source.kind !== 'external') return undefined;
    const what = name ? `\`${name}\`` : 'every setting';
    return (
      standIn && unknown(`the stand-in for ${folder.moduleCache.externalName} does not cover ${what}`, this.origin)
    );
  }

  /** As a reference sees it: what is not written is for the provider to compute. */
  asValue(): Value {
    const { label, resource } = this.owner;
    const rest = unknown(`not all of \`${label}\` is known before it is read or applied`, this.origin);
    const parts = { get: (name: string) => this.#attribute(name), keys: () => this.names(), rest };
    return lazyObject(parts, { origin: this.origin, target: resource });
  }

  #attribute(name: string): Value {
    const { label, resource: target } = this.owner;
    const marks = { origin: this.origin, target };
    const supplied = (): Value | undefined =>
      target?.mode === 'data' && !this.#isNested
        ? this.owner.instance.context.supplied?.attribute(target, name, marks)
        : undefined;
    if (target?.type === 'terraform_remote_state' && name === 'outputs') {
      const unread = (): Value =>
        unknownValue(`\`${label}\` reads a state that no root here is known to keep; pass a plan`, marks);
      return this.#arguments.get(
        name,
        () => this.owner.instance.context.remoteOutputs(target.body) ?? supplied() ?? unread(),
        unread,
      );
    }
    const passesThrough = PASS_THROUGHS.has(target?.type ?? '');
    const value = this.argument((passesThrough && ECHOES.get(name)) || name);
    if (value && value.kind !== 'null') return passesThrough || POINTER.test(name) ? value : amended(value, { target });
    const blocks = this.blocks(name);
    if (blocks && (blocks.rest || blocks.items.length > 0)) {
      const items = blocks.items.map((block) => block.asValue());
      return blocks.rest ? holding(items, false, blocks.rest, marks) : sequence('tuple', items, marks);
    }
    const when = target?.mode === 'data' ? 'is read at plan time' : 'is set by the provider';
    return supplied() ?? unknownValue(`\`${name}\` of \`${label}\` ${when}; pass a plan`, marks);
  }

  #dynamic(name: string, block: Definition): Members<EvaluatedBody> {
    const { instance } = this.owner;
    const forEach = settingOf(block, 'for_each');
    const [content] = blocksOf(block).get('content') ?? [];
    if (!forEach || !content) return { items: [], rest: unknown(`\`dynamic "${name}"\` is not complete`, this.origin) };
    const tooMany = { items: [], rest: unknown(tooManyInstances(), this.origin) };
    if (instance.context.log.isFull) return tooMany;
    const iterator = addressOf(settingOf(block, 'iterator')?.attribute.value) ?? name;
    const { items, rest } = membersOf(evaluateSetting(forEach, this.#around), 'dynamic', (excess) =>
      instance.noteLimit(name, block, excess),
    );
    if (!instance.context.log.admit(items.length, instance.place(block.header))) return tooMany;
    const definition = { ...content, type: name, header: block.header };
    const bodies = items.map(
      (member) => new EvaluatedBody(definition, withName(this.#around, iterator, iteratorOf(member)), this.owner, true),
    );
    return { items: bodies, rest };
  }

  #definitions(): Map<string, Definition[]> {
    this.#nested ??= blocksOf(this.#definition);
    return this.#nested;
  }

  #isMeta(name: string): boolean {
    return !this.#isNested && META.has(name);
  }
}
