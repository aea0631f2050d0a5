import { expect, test } from 'vitest';
import { run, written } from './support.ts';

const names = {
  m: '{\n  dev = 1.30\n  prod = "1.31"\n}',
  l: '[\n  "x",\n  "y",\n]',
  deep: '<<-E\n        a: 1\n        b: 2\n        c: 3\n        last: 4\nE\n',
  doc: '<<-E\n  k: 1\n  max: 1\n  from: ${m.prod}\nE\n',
};
const files = {
  'c.yaml': 'a:\r\n  v: "1.32"\r\n',
  'c.json': '{\n"v": [1,\n2]}',
  't.tpl': 'a: ${x}\nb: 7\n',
  'o.tpl': 'outer:\n  ${indent(2, inner)}\nlast: 9\n',
};

test.each([
  ['m.prod', 'm:3 "1.31"'],
  ['tostring(m.dev)', 'm:2 1.30'],
  ['tomap(m)["dev"]', 'm:2 1.30'],
  ['trimspace(lookup(merge({ prod = 1 }, m), "prod", 0))', 'm:3 "1.31"'],
  ['element(concat(["w"], l), 2)', 'l:3 "y"'],
  ['[for v in reverse(sort(l)) : v][0]', 'l:3 "y"'],
  ['try(m.none, coalesce(null, "${m.prod}"))', 'm:3 "1.31"'],
  ['max(1, m.dev)', 'm:2 1.30'],
  ['m.dev + 1', '+'],
  ['split(",", "a,b,a")[1]', 'main.tf:1 b'],
  ['csvdecode("k,v\\nx,9")[0].v', 'main.tf:1 9'],
  ['yamldecode(file("c.yaml")).a.v', 'c.yaml:2 "1.32"'],
  ['jsondecode(file("c.json")).v[1]', 'c.json:3 2'],
  ['yamldecode(templatefile("t.tpl", { x = m.prod })).b', 't.tpl:2 7'],
  ['yamldecode(templatefile("t.tpl", { x = m.prod })).a', 'm:3 "1.31"'],
  ['yamldecode(templatefile("t.tpl", { x = u })).b', 't.tpl:2 7'],
  ['yamldecode(templatefile("t.tpl", { x = "eu-prod" })).a', 'main.tf:1 "eu-prod"'],
  ['yamldecode(templatefile("t.tpl", { x = "eu-prod" })).b', 't.tpl:2 7'],
  ['yamldecode(templatefile("o.tpl", { inner = file("c.yaml") })).outer.a.v', 'c.yaml:2 1.32'],
  ['yamldecode(templatefile("o.tpl", { inner = templatefile("t.tpl", { x = u }) })).outer.b', 't.tpl:2 7'],
  ['yamldecode(templatefile("o.tpl", { inner = yamlencode(m) })).last', 'o.tpl:3 9'],
  ['yamldecode("a:\\n  ${indent(2, chomp(deep))}").a.last', 'deep:5 4'],
  ['yamldecode(doc).max', 'doc:3 1'],
  ['yamldecode(<<-E\n  k: 1\n  max: 1\nE\n).max', 'main.tf:3 1'],
  ['yamldecode(yamlencode({ k = l, z = u })).k[0]', 'l:2 "x"'],
])('%s was written at %s', (text, place) => {
  expect(written(run(text, { names, files }))).toBe(place);
});

test('an element takes the steps of its collection, and records the key that chose it', () => {
  const { origin } = run('m[key]', { names: { ...names, key: '"prod"' } });
  expect([origin.label, origin.from.label, origin.from.from.role]).toEqual(['m[key]', 'm', 'literal']);
  expect(written({ origin: origin.chosenBy })).toBe('key:1 "prod"');
});

test('a branch records its condition', () => {
  expect(written({ origin: run('on ? 1 : 2', { names: { on: 'true' } }).origin.chosenBy })).toBe('on:1 true');
});

test.each([
  'jsonencode(yamldecode(sensitive("a: { b: 1 }")))',
  'jsonencode(yamldecode(nonsensitive("a: { b: ${sensitive("x")} }")))',
  'jsonencode([jsondecode(sensitive(file("c.json")))])',
])('what is made of all of a secret document is secret: %s', (text) => {
  expect(run(text, { files }).sensitive).toBe(true);
});
