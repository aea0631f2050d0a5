import { type Data, mapMembers } from './data.ts';
import type { Fact, Known, Unknown } from './fact.ts';
import type { Origin } from './origin.ts';

/** Settings that are not read until something asks for them. */
export function lazy<T extends Data>(read: () => T): T {
  let data: T | undefined;
  return forwarding(() => (data ??= read()), {});
}

/** `child` answers for one step of a path, and `get` is built on it. */
export type Overrides<T extends Data> = Partial<Omit<T, 'get'>> & { child?(step: string | number): Data };

/** The same settings with some answers replaced. All else, a Terraform field's own methods too, comes from `base`. */
export function view<T extends Data>(base: T, overrides: Overrides<T>): T {
  const get = (...[step, ...below]: (string | number)[]): Data =>
    step === undefined ? whole : (overrides.child?.(step) ?? base.get(step)).get(...below);
  const whole = forwarding(() => base, { get, ...overrides });
  return whole;
}

/** The overrides that pass each child, element and entry of `base` through `convert`. */
export function convertingMembers<T extends Data>(base: T, convert: (member: T) => T) {
  // The members of a subtype of `Data`, such as a Terraform field, are of that subtype.
  const converted = (member: Data): T => convert(member as T);
  return {
    child: (step: string | number) => converted(base.get(step)),
    list: () => mapMembers(base.list(), converted),
    entries: () => mapMembers(base.entries(), ([name, member]) => [name, converted(member)] as const),
  };
}

/** The same settings, with every known value at any depth passed through `mark`. */
export function withFacts(base: Data, mark: <T>(fact: Known<T>) => Known<T>): Data {
  const marked = <T>(fact: Fact<T> | undefined): Fact<T> | undefined => (fact?.known ? mark(fact) : fact);
  return view(base, {
    string: () => marked(base.string()),
    number: () => marked(base.number()),
    boolean: () => marked(base.boolean()),
    ...convertingMembers(base, (member) => withFacts(member, mark)),
  });
}

/** A proxy, because subtypes of `Data` have methods that this layer does not know. */
function forwarding<T extends Data>(baseOf: () => T, own: object): T {
  return new Proxy(own as T, {
    has: (_, name) => Object.hasOwn(own, name) || name in baseOf(),
    get(_, name) {
      if (Object.hasOwn(own, name)) return Reflect.get(own, name);
      const base = baseOf();
      const member: unknown = Reflect.get(base, name);
      return typeof member === 'function' ? member.bind(base) : member;
    },
  });
}

/** Settings that exist, and cannot be read. */
export function unknownData(why: Unknown, origin: Origin): Data {
  return emptyData(origin, why);
}

/** Settings that are not there. `origin` is that of the nearest enclosing thing that is. */
export function omittedData(origin: Origin): Data {
  return emptyData(origin, undefined);
}

function emptyData(origin: Origin, why: Unknown | undefined): Data {
  const members = why ? { items: [], rest: why } : { items: [] };
  const data: Data = {
    presence: why ? 'unknown' : 'omitted',
    origin,
    get: () => data,
    string: () => why,
    number: () => why,
    boolean: () => why,
    list: () => members,
    entries: () => members,
  };
  return data;
}
