import { describe, expect, test } from 'vitest';
import { withBlocksAsMaps } from '../../../src/readers/terraform/modules/legacy.ts';
import { forgettingParts } from '../../../src/syntax/hcl/forgotten-parts.ts';
import { parseExpression, parseHcl, parseTemplate } from '../../../src/syntax/hcl/parse.ts';
import { outline, refusalOf, treeOf } from '../support.ts';
import { compareWithOracle } from './oracle.ts';

describe('expressions', () => {
  test.each([
    ['null', ['null null']],
    ['"a\\n"', ['string "a\\n"']],
    ['-1.30', ['unary -1.30', 'number 1.30']],
    ['größe-1', ['variable größe-1']],
    ['[\n1, # one\ntrue,\n]', ['tuple [\n1, # one\ntrue,\n]', 'number 1', 'bool true']],
    ['{a = 1, (b) : 2}', ['object {a = 1, (b) : 2}', 'string a', 'number 1', 'variable b', 'number 2']],
    ['{null = x\n}', ['object {null = x\n}', 'string null', 'variable x']],
    ['(a).b[c]', ['index (a).b[c]', 'get (a).b', 'variable a', 'variable c']],
    ['a.0.b', ['get a.0.b', 'index a.0', 'variable a', 'number 0']],
    ['a[*].b[0]', ['splat a[*].b[0]', 'variable a', 'index [*].b[0]', 'get [*].b', 'splat-item [*]', 'number 0']],
    ['a.*.b[0]', ['index a.*.b[0]', 'splat a.*.b', 'variable a', 'get .*.b', 'splat-item .*', 'number 0']],
    ['a - b - c', ['binary a - b - c', 'binary a - b', 'variable a', 'variable b', 'variable c']],
    ['a + b * c', ['binary a + b * c', 'variable a', 'binary b * c', 'variable b', 'variable c']],
    ['(a + b) * c', ['binary (a + b) * c', 'binary a + b', 'variable a', 'variable b', 'variable c']],
    ['!a.b', ['unary !a.b', 'get a.b', 'variable a']],
    [
      'a ? 1 : b ? 2 : 3',
      [
        'conditional a ? 1 : b ? 2 : 3',
        'variable a',
        'number 1',
        'conditional b ? 2 : 3',
        'variable b',
        'number 2',
        'number 3',
      ],
    ],
    ['f(a, 1...)', ['call f(a, 1...)', 'variable a', 'number 1']],
    ['[for x in y : z if c]', ['for [for x in y : z if c]', 'variable y', 'variable z', 'variable c']],
    ['"v${a}.0"', ['template "v${a}.0"', 'string v', 'interpolation ${a}', 'variable a', 'string .0']],
    [
      '"%{if a}b%{else}c%{endif}"',
      [
        'template "%{if a}b%{else}c%{endif}"',
        'template-if %{if a}b%{else}c%{endif}',
        'variable a',
        'string b',
        'string c',
      ],
    ],
    [
      '"%{for a in b}c%{endfor}"',
      ['template "%{for a in b}c%{endfor}"', 'template-for %{for a in b}c%{endfor}', 'variable b', 'string c'],
    ],
    ['<<E\nx\n  E\n', ['string <<E\nx\n  E']],
    [
      '<<-E\n  x${a}\n  E\n',
      ['template <<-E\n  x${a}\n  E', 'string x', 'interpolation ${a}', 'variable a', 'string \n'],
    ],
  ])('places each node of %j', async (text, nodes) => {
    expect(outline(treeOf(parseExpression(text)), text)).toEqual(nodes);
    expect(await compareWithOracle(`value = ${text}\n`)).toEqual({ valid: true });
  });

  test.each([
    ['1.30', { text: '1.30' }],
    ['010', { text: '010' }],
    ['provider::aws::arn_parse(a)', { name: 'provider::aws::arn_parse', expandsLast: false }],
    ['max(a...)', { expandsLast: true }],
    ['{for k, v in m : v => k...}', { keyName: 'k', valueName: 'v', grouped: true, key: { name: 'v' } }],
    ['[for v in m : v]', { keyName: undefined, valueName: 'v', grouped: false, key: undefined }],
    ['[format]', { kind: 'tuple' }],
  ])('reads the details of %s', (text, details) => {
    expect(treeOf(parseExpression(text))).toMatchObject(details);
  });
});

describe('strings', () => {
  test.each([
    ['escapes', '"\\t\\"\\\\\\u00e9\\U0001F600"', '\t"\\é😀'],
    ['escaped sequences', '"$${a} %%{b} $$ 100% $$${c}"', '${a} %{b} $$ 100% $${c}'],
    ['comment marks', '"# // /*"', '# // /*'],
    ['an empty heredoc', '<<E\nE\n', ''],
    ['a heredoc, with its indentation and backslashes', '<<E\n  a\\n\n E x\n  E\n', '  a\\n\n E x\n'],
    ['an indented heredoc, whose blank lines do not count', '<<-E\n    a\n \n      b\n  E\n', 'a\n \n  b\n'],
    ['a heredoc with CRLF', '<<-E\r\n  a\r\n  E\r\n', 'a\r\n'],
  ])('reads %s', async (_, text, value) => {
    expect(treeOf(parseExpression(text))).toMatchObject({ kind: 'string', value });
    expect(await compareWithOracle(`value = ${text}\n`)).toEqual({ valid: true });
  });

  test.each([
    ['on both sides', '"a \\n ${~ x ~} b"', ['a', 'b']],
    ['and keeps the empty text, which makes the result a string', '"${x ~} "', ['']],
    ['no further than one line of a heredoc', '<<E\na\n  ${~ x ~}  \n  b\nE\n', ['a\n', '  b\n']],
    ['no indentation when a line starts with an interpolation', '<<-E\n  a\n${x}\nE\n', ['  a\n', '\n']],
  ])('strips whitespace %s', async (_, text, literals) => {
    const { parts } = treeOf(parseExpression(text));
    expect(parts.filter((part) => part.kind === 'string').map((part) => part.value)).toEqual(literals);
    expect(await compareWithOracle(`value = ${text}\n`)).toEqual({ valid: true });
  });

  test.each([
    ['', ['string ']],
    ['say "a\\b"\n', ['string say "a\\b"\n']],
    ['${a}', ['template ${a}', 'interpolation ${a}', 'variable a']],
    ['a\nb${c}', ['template a\nb${c}', 'string a\nb', 'interpolation ${c}', 'variable c']],
  ])('reads the bare template %j', (text, nodes) => {
    expect(outline(treeOf(parseTemplate(text)), text)).toEqual(nodes);
  });
});

describe('files', () => {
  const file = '# note\nresource "a" b {\n  size /* c */ = (1) // d\n\n  one { x = 2 }\n  empty {}\n}';

  test.each([
    ['clean', file],
    ['with CRLF', file.replaceAll('\n', '\r\n')],
    ['with a BOM', `\ufeff${file}`],
    ['with tabs', file.replaceAll('  ', '\t')],
  ])('places headers and names in a file that is %s', (_, text) => {
    const [block] = treeOf(parseHcl(text)).blocks;
    const [size] = block.body.attributes;
    expect(block).toMatchObject({ type: 'resource', labels: ['a', 'b'], end: text.length });
    expect(text.slice(block.start, block.headerEnd)).toBe('resource "a" b');
    expect(text.slice(size.start, size.nameEnd)).toBe('size');
    expect(text.slice(size.start, size.end)).toBe('size /* c */ = (1)');
    expect(block.body.blocks.map(({ start, end }) => text.slice(start, end))).toEqual(['one { x = 2 }', 'empty {}']);
  });

  // The caret marks where the refusal must point.
  test.each([
    ['a = ^', /Expected an expression, but the text ends/],
    ['a = 1\n^a = 2', /`a` is set twice/],
    ['a = 1^, b = 2', /end of the line/],
    ["a = ^'x'", /double quotes/],
    ['a = ^“x”', /Curly quotes/],
    ['a =^\u00a01', /no-break space/],
    ['a = 1^\rb = 2', /carriage return/],
    ['a = ^1.30.2', /a version or an address needs double quotes/],
    ['a = ^10.0.0.0/16', /a version or an address needs double quotes/],
    ['a = ^"x\nb = 1', /string is not closed/],
    ['a = "C:^\\Users"', /backslash/],
    ['a = "^\\ud800"', /no Unicode character/],
    ['a = "${b^"', /closing brace/],
    ['a = "^%{if b}"', /no `endif`/],
    ['a = "^%{for b in c}%{endif}"', /no `endfor`/],
    ['a = "^%{else}"', /belongs to no directive/],
    ['a = ^<<E\nx\nE', /heredoc is never closed/],
    ['a = ^<<E \nx\nE\n', /no spaces/],
    ['a = <<E\nx^\ry\nE\n', /carriage return/],
    ['a = [1 ^2]', /comma/],
    ['a = b.^0.1', /brackets/],
    ['a = b.*.c.^*', /attribute name/],
    ['a = {for b in c : b^}', /=>/],
    ['a = 1 +^\n2', /Expected an expression/],
    ['a ^{\nb = 1\n', /never closed/],
    ['a { b = 1^\n}', /one line/],
    ['a "^${b}" {}', /label/],
    ['a {}\n^}', /closes nothing/],
    ['^/* a', /comment is never closed/],
  ])('refuses %j, as hcl2json does', async (marked, message) => {
    const text = marked.replace('^', '');
    expect(refusalOf(parseHcl(text))).toEqual({ offset: marked.indexOf('^'), message: expect.stringMatching(message) });
    expect(await compareWithOracle(text)).toEqual({ valid: false });
  });
});

describe('Terraform 0.11', () => {
  const withoutRanges = (tree) =>
    JSON.stringify(tree, (key, value) => (['start', 'end', 'nameEnd', 'headerEnd'].includes(key) ? undefined : value));

  test.each([
    ['quoted names', '"a" = 1\n"b" "c" {}', 'a = 1\nb "c" {}'],
    ['commas', 'a { b = 1, c = 2, }', 'a {\nb = 1\nc = 2\n}'],
    ['several items on a line', 'a { b = 1 c { d = 2 } }', 'a {\nb = 1\nc { d = 2 }\n}'],
    ['a brace on its own line', 'a "b"\n{\n}', 'a "b" {}'],
    ['loose maps', 'a = { b.c = 1 d { e = 2 } }', 'a = { "b.c" = 1, d = { e = 2 } }'],
    ['a heredoc that ends the file', 'a = <<E\nx\nE', 'a = "x\\n"'],
  ])('reads %s only when asked to', (_, legacy, modern) => {
    expect(parseHcl(legacy).ok).toBe(false);
    expect(withoutRanges(treeOf(parseHcl(legacy, { legacy: true })))).toBe(withoutRanges(treeOf(parseHcl(modern))));
  });

  test('reads blocks as maps', () => {
    const body = treeOf(parseHcl('d = 2\ntags {\n"k8s.io/role" = "a"\nb { c = 1 }\n}', { legacy: true }));
    const modern = treeOf(parseHcl('d = 2\ntags = { "k8s.io/role" = "a", b = { c = 1 } }'));
    expect(withoutRanges(withBlocksAsMaps(body).attributes)).toBe(withoutRanges(modern.attributes));
  });
});

test.each(['body', 'values'])('gives a forgotten %s again as it was first parsed', (part) => {
  const long = `[\r\n${'"0123456789",\r\n'.repeat(5)}]`;
  const text = `\ufeffa = 1\r\nresource "x" "y" { n = ${long} }\r\n/* c */ data x "z" {\r\n  l /* c */ = (${long})\r\n  b {\r\nc = <<-E\r\n  \${d}\r\n  E\r\n}\r\n}\r\n`;
  const { tree } = parseHcl(text);
  const plain = ({ kind, start, end, name, nameEnd, value }) => ({ kind, start, end, name, nameEnd, value });
  const bodiesOf = ({ blocks }) => blocks.map(({ body }) => [body.attributes.map(plain), body.blocks]);
  expect(tree.blocks).toHaveLength(2);
  expect(bodiesOf(forgettingParts(text, tree, () => part))).toEqual(bodiesOf(tree));
});
