import type { RE2JS } from 're2js';

/** A pattern for a value, a list of alternatives, or a map from paths and operators to what must hold of each. */
export type Condition = string | readonly Condition[] | { readonly [key: string]: Condition };

/** The names with which a path of a trigger may begin. */
export const ROOTS = [
  'addon',
  'before',
  'chart',
  'cluster',
  'inputs',
  'inputs-before',
  'kubernetes',
  'max-nodes',
  'platform',
  'pool',
  'resource',
  'values',
  'version',
  'workload',
] as const;

export type ConditionRoot = (typeof ROOTS)[number];

export function isList(condition: Condition): condition is readonly Condition[] {
  return Array.isArray(condition);
}

/** A lone item is a list of one. */
export function itemsOf(condition: Condition): readonly Condition[] {
  return isList(condition) ? condition : [condition];
}

/** Split at dots. As in Helm, `\.` is a dot within a key. */
export function stepsOf(path: string): string[] {
  return (path.match(/(?:\\.|[^.\\])+/g) ?? []).map((step) => step.replace(/\\(.)/g, '$1'));
}

export function kindOfPattern(pattern: string): 'present' | 'range' | 'expression' | 'text' {
  if (pattern === '*') return 'present';
  if (pattern[0] === '<' || pattern[0] === '>') return 'range';
  return pattern[0] === '/' && pattern.length > 2 && pattern.endsWith('/') ? 'expression' : 'text';
}

/** RE2 takes linear time, whatever a team's pattern and a stranger's text are. It throws where the pattern is wrong. */
export function compileExpression(pattern: string): RE2JS {
  const library: typeof import('re2js') = require('re2js');
  return library.RE2JS.compile(pattern.slice(1, -1));
}
