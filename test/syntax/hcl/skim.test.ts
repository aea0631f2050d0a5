import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseHcl } from '../../../src/syntax/hcl/parse.ts';
import { skimBody } from '../../../src/syntax/hcl/skim.ts';

const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 400) * 10;

const PLAIN = [
  'a = var.b[0].c-d # note',
  'b\t= "x ${local.y} 5% \\"z\\"" // note',
  'c = var.env == "prod" && 60 * 1.5 > var.n ? 1 : 0',
  'd = list(string)',
  'e = [\n  "x", # note\n\n  f.g,\n]',
  'f = {\n  a = 1, "b" : [x, y]\n  c = true }',
  'g = <<-END\n  { "x": ${var.y} }\n  $HOME\n  END',
  'dynamic "h" {\n  a = 1\n  i {\n  }\n}',
];
const inBlock = (inside) => `block {\n${inside}\n}\n`;
const isSkimmed = (text) => skimBody(text, text.indexOf('{') + 1) !== undefined;

/** With every body looked into. */
function outcomeOf(text, skims) {
  const opened = ({ attributes, blocks }) => ({
    attributes,
    blocks: blocks.map((block) => ({ ...block, body: opened(block.body) })),
  });
  const result = parseHcl(text, { skims });
  return result.ok ? opened(result.tree) : result.refusal;
}

test.each(PLAIN)('passes over %j, with either line ending', (inside) => {
  for (const text of [inBlock(inside), inBlock(inside).replaceAll('\n', '\r\n')]) {
    expect(isSkimmed(text)).toBe(true);
    expect(outcomeOf(text, true)).toEqual(outcomeOf(text, false));
  }
});

test.each([
  ['an attribute that is set twice', 'a = 1\nb {\n}\na = 2'],
  ['a `for` that is cut short', 'a = [for]'],
  ['a key that opens a `for`', 'a = { for = 1 }'],
  ['a bare version', 'a = 1.2.3'],
  ['a heredoc whose marker has a comment', 'a = <<END\nx\nEND # note'],
  ['a heredoc that ends early', 'a = <<END\n\u00a0END\nx\nEND'],
  ['blocks nested past the limit', `${'a {\n'.repeat(300)}${'}\n'.repeat(300)}`],
  ['a sum that is longer than the limit', `a = 1${' + 1'.repeat(300)}`],
])('leaves %s for the parser to refuse', (_, inside) => {
  expect(isSkimmed(inBlock(inside))).toBe(false);
  expect(parseHcl(inBlock(inside), { skims: true }).ok).toBe(false);
});

test('changes neither a tree nor a refusal', () => {
  const insertion = fc.constantFrom('', ...'"\\{}[]()$%~.,:=<>*-!?#/e1é \n\r\t', '${', '%{', '/*', '//', 'for', 'END');
  const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(2), insertion), { minLength: 1, maxLength: 3 });
  let skimmed = 0;
  fc.assert(
    fc.property(fc.shuffledSubarray(PLAIN, { minLength: 1, maxLength: 3 }), mutations, (lines, edits) => {
      const characters = [...lines.join('\n')];
      for (const [at, removed, added] of edits) characters.splice(at % (characters.length + 1), removed, added);
      const text = inBlock(characters.join(''));
      if (isSkimmed(text)) skimmed++;
      expect(outcomeOf(text, true)).toEqual(outcomeOf(text, false));
    }),
    { seed, numRuns },
  );
  expect(skimmed).toBeGreaterThan(numRuns / 20);
});
