import { lineage } from '../../../core/origin.ts';
import { marksOf } from '../language/marks.ts';
import { mapping, sequence, type Value } from '../language/value.ts';

/** A number, a version or an address range. */
const RECOGNISED =
  /^(?:v?\d{1,6}(?:\.\d{1,4}){0,3}(?:-gke\.\d+|-eksbuild\.\d+)?|[\d.]{7,15}\/\d+|[\da-f:]{2,39}\/\d+|)$/i;

/**
 * A value as it leaves a private module. A caller could hand it to any setting that a finding quotes, so text that the
 * module wrote becomes sensitive, unless it is of a kind that reports are about.
 */
export function concealed(value: Value): Value {
  switch (value.kind) {
    case 'tuple':
    case 'list':
    case 'set':
      return sequence(value.kind, value.items.map(concealed), marksOf(value), value.element);
    case 'object':
    case 'map': {
      const entries = new Map([...value.entries].map(([key, member]) => [key, concealed(member)]));
      return mapping(value.kind, entries, marksOf(value), value.element);
    }
    case 'lazy':
      return {
        ...value,
        itemOf: undefined,
        get(name) {
          const member = value.get(name);
          return member && concealed(member);
        },
      };
    case 'string':
      return RECOGNISED.test(value.value) ? value : hidden(value);
    case 'unknown':
      if (value.holds) return { ...value, holds: { ...value.holds, items: value.holds.items.map(concealed) } };
      return value.pieces || value.encodes ? hidden(value) : value;
    default:
      return value;
  }
}

function hidden(value: Value): Value {
  const isModules = lineage([value.origin]).some(
    ({ role, span }) => role === 'literal' && span.source.kind === 'external',
  );
  return isModules ? { ...value, sensitive: true } : value;
}
