import { expect, test } from 'vitest';
import { cluster, load, sizeOf } from './support.ts';

const filesOf = (items, expression) => ({
  'locals.tf': `locals {\n  m = {\n    ${items.join('\n    ')}\n  }\n  key = "a"\n}`,
  'main.tf': cluster(expression),
  'b.txt': '2',
});

test.each([
  ['by name', ['a = 1', 'b = 2'], 'local.m.b', '2 at locals.tf:4'],
  ['by index', ['a = 1', 'b = 2'], 'local.m[local.key]', '1 at locals.tf:3'],
  ['by a number', ['"1" = 5'], 'local.m[1]', '5 at locals.tf:3'],
  ['whose key is written twice', ['a = 1', '"a" = 3'], 'local.m.a', '3 at locals.tf:4'],
  ['that a computed key replaces', ['a = 1', '(local.key) = 4'], 'local.m.a', '4 at locals.tf:4'],
  ['beside one that fails', ['a = 1', 'b = [][0]'], 'local.m.a', '1 at locals.tf:3'],
  ['that is not there, with a fallback', ['a = 1'], 'try(local.m.z, 6)', '6 at main.tf:2'],
  ['where a loop has taken the name', ['a = 1'], '[for local in [{ m = { a = 7 } }] : local.m.a][0]', '7 at main.tf:2'],
  ['that fails', ['a = [][0]'], 'try(local.m.a, 6)', /^unknown: `local.m` cannot be evaluated/],
  ['that refers to itself', ['a = local.m.a'], 'local.m.a', /^unknown: .* depends on itself/],
])('reads an item of a local map %s', (_, items, expression, expected) => {
  expect(sizeOf(filesOf(items, expression))).toMatch(expected);
});

test.each([
  ['local.m.a', false],
  ['local.m.b', true],
  ['length(local.m)', true],
])('%s reads the file behind another item: %s', (expression, isRead) => {
  const { rootInstance, reads } = load(filesOf(['a = 1', 'b = file("b.txt")'], expression));
  expect(rootInstance.resources('x_cluster')[0].body.get('size').number().known).toBe(true);
  expect(reads.askedFor('b.txt')).toBe(isRead);
});
