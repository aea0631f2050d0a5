import { compareNumbers, numberText } from './numbers.ts';
import { sameType, typeOf } from './types.ts';
import { isMapping, isSequence, isWhollyKnown, type UnknownValue, type Value } from './value.ts';

/** In the order of UTF-8 bytes, which differs from JavaScript's beyond the basic plane. */
export function compareText(left: string, right: string): number {
  let at = 0;
  const shared = Math.min(left.length, right.length);
  while (at < shared && left.charCodeAt(at) === right.charCodeAt(at)) at++;
  return at < shared ? (left.codePointAt(at) ?? 0) - (right.codePointAt(at) ?? 0) : left.length - right.length;
}

export function byKey<T>(left: readonly [string, T], right: readonly [string, T]): number {
  return compareText(left[0], right[0]);
}

/** Terraform's `==`, which converts nothing. Undefined where an unknown part could decide it. */
export function equal(left: Value, right: Value): boolean | undefined {
  if (left.kind === 'null' && right.kind === 'null') return true;
  const result = equalContents(left, right);
  return result && isWhollyKnown(left) ? sameType(typeOf(left), typeOf(right)) : result;
}

function equalContents(left: Value, right: Value): boolean | undefined {
  if (left.kind === 'unknown') return equalToUnknown(left, right);
  if (right.kind === 'unknown') return equalToUnknown(right, left);
  if (left.kind === 'lazy' || right.kind === 'lazy') {
    if (left.kind === 'lazy' && right.kind === 'lazy' && left.get === right.get) return true;
    return [left, right].every((side) => side.kind === 'lazy' || isMapping(side)) && undefined;
  }
  if (left.kind !== right.kind) return false;
  if (left.kind === 'number' && right.kind === 'number') return compareNumbers(left.value, right.value) === 0;
  if (isSequence(left) && isSequence(right)) {
    return left.items.length === right.items.length && allEqual(left.items, (index) => right.items[index]);
  }
  if (isMapping(left) && isMapping(right)) {
    const keys = [...left.entries.keys()];
    const theirs = keys.map((key) => right.entries.get(key));
    return keys.length === right.entries.size && allEqual([...left.entries.values()], (index) => theirs[index]);
  }
  return 'value' in left && 'value' in right ? left.value === right.value : true;
}

function allEqual(ours: readonly Value[], theirs: (index: number) => Value | undefined): boolean | undefined {
  let result: true | undefined = true;
  for (const [index, member] of ours.entries()) {
    const other = theirs(index);
    const same = other !== undefined && equalContents(member, other);
    if (same === false) return false;
    result &&= same;
  }
  return result;
}

function equalToUnknown(unknown: UnknownValue, other: Value): boolean | undefined {
  if (other.kind === 'null') return unknown.notNull ? false : undefined;
  if (other.kind === 'string' && other.value === '') return isFilled(unknown) ? false : undefined;
  if (other.kind !== 'unknown' || !unknown.identifies || unknown.identifies !== other.identifies) return undefined;
  if (unknown.target === other.target) return unknown.target?.uncertain ? undefined : true;
  // A data source may be a second name for anything.
  return unknown.target?.mode === 'managed' && other.target?.mode === 'managed' ? false : undefined;
}

/** Certainly neither null nor the empty string. */
export function isFilled(value: UnknownValue): boolean {
  if (!value.notNull) return false;
  if (value.identifies || value.holds || value.encodes) return true;
  return value.pieces?.some((piece) => (piece.kind === 'string' ? piece.value !== '' : isFilled(piece))) ?? false;
}

/** Equal for equal wholly known values of one type. Terraform orders sets of collections by this same text. */
export function fingerprint(value: Value): string {
  const each = (parts: readonly string[]): string => parts.map((part) => `${part};`).join('');
  if (value.kind === 'string') return JSON.stringify(value.value);
  if (value.kind === 'number') return numberText(value.value);
  if (value.kind === 'bool') return value.value ? 'T' : 'F';
  if (isSequence(value)) {
    const items = each(value.items.map(fingerprint));
    return value.kind === 'tuple' ? `<${items}>` : `[${items}]`;
  }
  if (!isMapping(value)) return '~';
  const entries = [...value.entries].sort(byKey);
  if (value.kind === 'object') return `<${each(entries.map(([, member]) => fingerprint(member)))}>`;
  return `{${each(entries.map(([key, member]) => `${JSON.stringify(key)}:${fingerprint(member)}`))}}`;
}

export function inSetOrder(items: readonly Value[]): Value[] {
  const keyed = items.map((item) => ({ item, key: item.kind === 'string' ? item.value : fingerprint(item) }));
  keyed.sort(({ item: left, key: leftKey }, { item: right, key: rightKey }) => {
    if (left.kind === 'null' || right.kind === 'null')
      return Number(left.kind === 'null') - Number(right.kind === 'null');
    if (left.kind === 'number' && right.kind === 'number') return compareNumbers(left.value, right.value);
    return compareText(leftKey, rightKey);
  });
  return keyed.map(({ item }) => item);
}

/** The first of each run of equal values. `certain` is false where some that remain may yet be equal. */
export function withoutRepeats(items: readonly Value[]): { items: Value[]; certain: boolean } {
  const seen = new Map<unknown, Value>();
  for (const item of items) {
    const key = isWhollyKnown(item) ? fingerprint(item) : isPlainId(item) ? item.target : item;
    const earlier = seen.get(key);
    if (!earlier) seen.set(key, item);
    else if (!isWhollyKnown(item) && !equal(earlier, item)) seen.set(item, item);
  }
  const kept = [...seen.values()];
  const allIds = kept.every(isPlainId) && new Set(kept.map((item) => item.target)).size === kept.length;
  return { items: kept, certain: kept.length <= 1 || allIds || kept.every(isWhollyKnown) };
}

function isPlainId(value: Value): boolean {
  return value.kind === 'unknown' && value.identifies !== undefined;
}
