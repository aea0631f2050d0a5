import { type Members, mapMembers } from '../../../core/data.ts';
import { type Fact, type Known, type Unknown, unknown } from '../../../core/fact.ts';
import type { Origin } from '../../../core/origin.ts';
import { remember } from '../../../util/maps.ts';
import { entriesOf, itemsOf, memberOf, unlistedOf } from '../language/access.ts';
import { convert } from '../language/convert.ts';
import { decode, type Syntax } from '../language/documents.ts';
import { marksOf } from '../language/marks.ts';
import { toDouble } from '../language/numbers.ts';
import { fragmentsOf } from '../language/strings.ts';
import { BOOL, NUMBER, STRING } from '../language/types.ts';
import { asUnknown, isSequence, type Marks, unknownValue, type Value } from '../language/value.ts';
import type { Field, Resource } from '../root-instance.ts';
import type { EvaluatedBody } from './body.ts';

export function fieldOf(value: Value): BaseField {
  if (value.kind === 'null') return omitted(value.origin);
  return new ValueField(value.kind === 'error' ? unknownValue(value.reason, marksOf(value)) : value);
}

export function omitted(origin: Origin): BaseField {
  return new OmittedField(origin);
}

export function bodyField(body: EvaluatedBody): BaseField {
  return new BodyField(body);
}

export function unknownField({ reason, origin }: Unknown, beside: Origin): BaseField {
  return fieldOf(unknownValue(reason, { origin: origin ?? beside }));
}

function factOf<T>(value: T, { origin, sensitive, assumptions }: Marks): Known<T> {
  return { known: true, value, origin, ...(sensitive && { sensitive }), ...(assumptions && { assumptions }) };
}

/** What all kinds of field share, and the answers of one that holds no single value. */
abstract class BaseField implements Field {
  abstract readonly presence: Field['presence'];
  abstract readonly origin: Origin;
  abstract list(): Members<BaseField>;
  abstract entries(): Members<readonly [string, Field]>;
  abstract child(step: string | number): BaseField;

  get(...path: (string | number)[]): Field {
    let field: BaseField = this;
    for (const step of path) field = field.child(step);
    return field;
  }

  string(): Fact<string> | undefined {
    return this.notA('a string');
  }

  number(): Fact<number> | undefined {
    return this.notA('a number');
  }

  boolean(): Fact<boolean> | undefined {
    return this.notA('true or false');
  }

  target(): Resource | undefined {
    return undefined;
  }

  decoded(_?: Syntax): Field {
    return this;
  }

  fragments(): Members<Fact<string>> {
    return { items: [] };
  }

  protected notA(kind: string): Unknown | undefined {
    const name = this.origin.role === 'literal' ? 'the value' : `\`${this.origin.label}\``;
    return this.presence === 'omitted' ? undefined : unknown(`${name} is not ${kind}`, this.origin);
  }

  protected itemAt(index: number): BaseField {
    const { items, rest } = this.list();
    return rest ? unknownField(rest, this.origin) : (items[index] ?? omitted(this.origin));
  }
}

class OmittedField extends BaseField {
  readonly presence = 'omitted';
  readonly origin: Origin;

  constructor(origin: Origin) {
    super();
    this.origin = origin;
  }

  list(): Members<BaseField> {
    return { items: [] };
  }

  entries(): Members<readonly [string, Field]> {
    return { items: [] };
  }

  child(): BaseField {
    return this;
  }
}

class ValueField extends BaseField {
  readonly presence: Field['presence'];
  readonly origin: Origin;
  readonly #value: Value;
  /** A platform and the rules each read the same manifests. */
  #documents: { [Key in Syntax]?: Field } | undefined;

  constructor(value: Value) {
    super();
    this.#value = value;
    this.origin = value.origin;
    this.presence = value.kind === 'unknown' ? 'unknown' : 'set';
  }

  override string(): Fact<string> | undefined {
    const value = convert(this.#value, STRING);
    return value.kind === 'string' ? factOf(value.value, value) : this.notA('a string');
  }

  override number(): Fact<number> | undefined {
    const value = convert(this.#value, NUMBER);
    if (value.kind !== 'number') return this.notA('a number');
    const number = toDouble(value.value);
    return Math.abs(number) <= Number.MAX_SAFE_INTEGER
      ? factOf(number, value)
      : this.notA('small enough to count with');
  }

  override boolean(): Fact<boolean> | undefined {
    const value = convert(this.#value, BOOL);
    return value.kind === 'bool' ? factOf(value.value, value) : this.notA('true or false');
  }

  list(): Members<BaseField> {
    return mapMembers(itemsOf(this.#value) ?? { items: [this.#value] }, fieldOf);
  }

  entries(): Members<readonly [string, Field]> {
    const entries = entriesOf(this.#lone());
    if (entries) return mapMembers(entries, ([name, value]) => [name, fieldOf(value)] as const);
    const isEmpty = isSequence(this.#value) && this.#value.items.length === 0;
    return isEmpty ? { items: [] } : { items: [], rest: this.notA('a map') };
  }

  override target(): Resource | undefined {
    return this.#value.target;
  }

  unlisted(): readonly Field[] | undefined {
    return unlistedOf(this.#value)?.map(fieldOf);
  }

  override decoded(syntax: Syntax = 'yaml'): Field {
    const { kind } = this.#value;
    if (kind !== 'string' && kind !== 'unknown') return this;
    this.#documents ??= {};
    this.#documents[syntax] ??= fieldOf(decode(this.#value, syntax));
    return this.#documents[syntax];
  }

  override fragments(): Members<Fact<string>> {
    return mapMembers(fragmentsOf(this.#value), (fragment) => factOf(fragment.value, fragment));
  }

  child(step: string | number): BaseField {
    const value = this.#lone();
    if (this.#value.kind === 'unknown' && typeof step === 'number') {
      return fieldOf(unknownValue(this.#value.reason, marksOf(this.#value)));
    }
    if (typeof step === 'number') return this.itemAt(step);
    const member = memberOf(value, step);
    return member ? fieldOf(member) : omitted(this.origin);
  }

  protected override notA(kind: string): Unknown | undefined {
    return this.#value.kind === 'unknown' ? asUnknown(this.#value) : super.notA(kind);
  }

  /** The one item of a list of one, or else the value itself. */
  #lone(): Value {
    const isLone = isSequence(this.#value) && this.#value.items.length === 1;
    return (isLone && itemsOf(this.#value)?.items[0]) || this.#value;
  }
}

class BodyField extends BaseField {
  readonly presence = 'set';
  readonly origin: Origin;
  readonly #body: EvaluatedBody;
  #members: Map<string, BaseField> | undefined;

  constructor(body: EvaluatedBody) {
    super();
    this.#body = body;
    this.origin = body.origin;
  }

  list(): Members<BaseField> {
    return { items: [this] };
  }

  entries(): Members<readonly [string, Field]> {
    return mapMembers({ items: this.#body.names(), rest: this.#body.unmodelled() }, (name) => [name, this.child(name)]);
  }

  child(step: string | number): BaseField {
    if (typeof step === 'number') return this.itemAt(step);
    this.#members ??= new Map();
    return remember(this.#members, step, () => this.#member(step));
  }

  #member(step: string): BaseField {
    const value = this.#body.argument(step);
    if (value) return value.kind === 'null' ? omitted(this.origin) : fieldOf(value);
    const blocks = this.#body.blocks(step);
    if (blocks)
      return blocks.rest || blocks.items.length > 0 ? new BlocksField(blocks, this.origin) : omitted(this.origin);
    const unmodelled = this.#body.unmodelled(step);
    return unmodelled ? unknownField(unmodelled, this.origin) : omitted(this.origin);
  }
}

/** The nested blocks of one name. */
class BlocksField extends BaseField {
  readonly presence: Field['presence'];
  readonly origin: Origin;
  readonly #blocks: Members<EvaluatedBody>;

  constructor(blocks: Members<EvaluatedBody>, beside: Origin) {
    super();
    this.#blocks = blocks;
    this.presence = blocks.items.length > 0 ? 'set' : 'unknown';
    this.origin = blocks.items[0]?.origin ?? beside;
  }

  list(): Members<BaseField> {
    return mapMembers(this.#blocks, bodyField);
  }

  entries(): Members<readonly [string, Field]> {
    return this.#lone().entries();
  }

  child(step: string | number): BaseField {
    return typeof step === 'number' ? this.itemAt(step) : this.#lone().child(step);
  }

  #lone(): BaseField {
    const { items, rest } = this.#blocks;
    if (items.length === 1 && !rest) return this.itemAt(0);
    return unknownField(rest ?? unknown('there are several blocks where one was expected'), this.origin);
  }
}
