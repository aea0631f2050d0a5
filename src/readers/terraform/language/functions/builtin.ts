import type { Problem } from '../../../../core/diagnostics.ts';
import { entriesOf, itemsOf, type MapEntry, opened } from '../access.ts';
import { convert, firstUnknownIn } from '../convert.ts';
import { type EvaluationLimit, LIMITS, stepsToWalk } from '../limits.ts';
import { amended, computed, deeply, gathered, handOn, inherit, spoiledBy } from '../marks.ts';
import { exactNumber, isInteger, toDouble } from '../numbers.ts';
import type { CallContext } from '../scope.ts';
import { describe, NUMBER, STRING, type Type } from '../types.ts';
import {
  boolValue,
  composed,
  errorValue,
  extentOf,
  isUnusable,
  isWhollyKnown,
  type Marks,
  type NumberValue,
  type Numeric,
  overLimit,
  type Piece,
  type StringValue,
  sequence,
  stringValue,
  unknownValue,
  type Value,
} from '../value.ts';

export interface Builtin {
  /** The fewest and the most arguments. */
  readonly arity: readonly [number, number];
  /** It only counts or rearranges members, so neither their marks nor their being unknown affect it. */
  readonly shallow?: boolean;
  run(args: Arguments): Value;
}

export type Builtins = Readonly<Record<string, Builtin>>;

/** Ends a function early with its result. It is no `Error`, since `try` makes it routine and a stack trace is slow. */
class Halt {
  readonly result: Value;

  constructor(result: Value) {
    this.result = result;
  }
}

export function invoke(builtin: Builtin, values: readonly Value[], call: CallContext): Value {
  const args = new Arguments(values, call, builtin.shallow === true);
  try {
    const [fewest, most] = builtin.arity;
    if (values.length < fewest || values.length > most) args.fail('has the wrong number of arguments');
    if (!builtin.shallow) for (const value of values) args.spend(stepsToWalk(extentOf(value)));
    return builtin.run(args);
  } catch (thrown) {
    if (thrown instanceof Halt) return thrown.result;
    throw thrown;
  }
}

/**
 * The arguments of one call. A reader that meets an unknown, or the wrong type, ends the call with that as its result,
 * so that each function need only say what it does with good input.
 */
export class Arguments {
  readonly values: readonly Value[];
  readonly call: CallContext;
  readonly label: string;
  /** Of a result that is worked out from the arguments. */
  readonly marks: Marks;

  constructor(values: readonly Value[], call: CallContext, shallow: boolean) {
    this.values = values;
    this.call = call;
    this.label = `${call.name}()`;
    this.marks = computed(this.label, call.span, shallow ? values : deeply(values));
  }

  /** `what` follows the function's name, and never quotes a value. */
  fail(what: string, problem?: Problem): never {
    throw new Halt(errorValue(`\`${this.label}\` ${what}`, this.marks, problem));
  }

  /** For what Terraform can do and we cannot. */
  giveUp(reason: string): never {
    throw new Halt(unknownValue(reason, this.marks));
  }

  exceed(limit: EvaluationLimit): never {
    throw new Halt(overLimit(limit, this.marks.origin));
  }

  spend(steps: number): void {
    const { budget } = this.call.scope;
    if (!budget.spend(steps)) this.exceed(budget.limit);
  }

  /** To be called before making something of this size. */
  reserve(size: { elements?: number; characters?: number }): void {
    if ((size.elements ?? 0) > LIMITS.elements) this.exceed('elements');
    if ((size.characters ?? 0) > LIMITS.characters) this.exceed('characters');
    this.spend((size.elements ?? 0) + stepsToWalk({ characters: size.characters }));
  }

  /** An argument by its position, or any other value as it is. */
  any(which: number | Value): Value {
    const value = typeof which === 'number' ? this.values[which] : which;
    if (!value) return this.fail('needs another argument');
    if (value.kind === 'error')
      throw new Halt(amended(value, inherit(value.origin, [value, this.marks], value.target)));
    return value;
  }

  /** Neither unknown nor null, though its members may be. */
  known(which: number | Value): Value {
    const value = this.any(which);
    if (isUnusable(value)) throw new Halt(spoiledBy(value));
    return value.kind === 'null' ? this.fail('is given null') : value;
  }

  whollyKnown(which: number | Value): Value {
    const value = this.any(which);
    return isWhollyKnown(value) ? value : this.known(firstUnknownIn(value));
  }

  as(type: Type, which: number | Value): Value {
    return this.any(convert(this.any(which), type));
  }

  stringValue(which: number | Value): StringValue {
    return this.known(this.as(STRING, which)) as StringValue;
  }

  /** A string that may be unknown. */
  piece(which: number | Value): Piece {
    const value = this.as(STRING, which);
    return value.kind === 'unknown' ? value : this.stringValue(value);
  }

  string(which: number | Value): string {
    return this.stringValue(which).value;
  }

  numberValue(which: number | Value): NumberValue {
    return this.known(this.as(NUMBER, which)) as NumberValue;
  }

  number(which: number | Value): Numeric {
    return this.numberValue(which).value;
  }

  integer(which: number | Value): number {
    const value = this.number(which);
    const fits = isInteger(value) && Math.abs(toDouble(value)) <= 2 ** 63;
    return fits ? toDouble(value) : this.fail('needs a whole number');
  }

  /** The items of a list, set or tuple, or of only the kinds given. */
  items(which: number | Value, ...kinds: Value['kind'][]): readonly Value[] {
    const value = this.known(which);
    const items = kinds.length === 0 || kinds.includes(value.kind) ? itemsOf(value)?.items : undefined;
    if (!items) return this.fail(`cannot take ${describe(value)}`);
    this.spend(stepsToWalk({ elements: items.length }));
    return items;
  }

  /** The entries of a map or object, sorted by key. */
  entries(which: number | Value): readonly MapEntry[] {
    const value = this.known(opened(this.any(which)));
    const entries = entriesOf(value)?.items ?? this.fail(`cannot take ${describe(value)}`);
    this.spend(entries.length);
    return entries;
  }

  /** A value that is only handed on, with whatever chose it. */
  pass(value: Value, choosers: readonly Marks[] = []): Value {
    const { label, call } = this;
    return choosers.length > 0
      ? handOn(value, label, call.span, computed(label, call.span, choosers))
      : handOn(value, label, call.span);
  }

  /** Of a new collection: only its shape depends on the arguments, as its members have marks of their own. */
  gather(members: readonly Value[]): Marks {
    const { origin } = gathered(this.label, this.call.span, [...this.values.slice(0, 8), ...members.slice(0, 56)]);
    return inherit(origin, [this.marks]);
  }

  list(items: readonly Value[], element?: Type): Value {
    return sequence('list', items, this.gather(items), element);
  }

  tuple(items: readonly Value[]): Value {
    return sequence('tuple', items, this.gather(items));
  }

  text(value: string): StringValue {
    this.reserve({ characters: value.length });
    return stringValue(composed(value), this.marks);
  }

  /** A changed string. One that comes out as it went in is only handed on, so it can still be edited. */
  edited(subject: StringValue, value: string): Value {
    return value === subject.value ? this.pass(subject, this.values.slice(1)) : this.text(value);
  }

  bool(value: boolean): Value {
    return boolValue(value, this.marks);
  }

  numeric(value: Numeric | bigint): Value {
    return Number.isNaN(value) ? this.fail('has no answer here') : exactNumber(value, this.marks);
  }
}
