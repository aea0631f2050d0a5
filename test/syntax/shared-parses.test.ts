import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharingParses } from '../../src/syntax/shared-parses.ts';
import { parseYaml } from '../../src/syntax/yaml.ts';

const parseParts = (parse, parts) => parse(parts.join(''), () => parts);

test('parses a template once for all its names', () => {
  const texts = [];
  const parse = sharingParses((text) => texts.push(text) && parseYaml(text));
  for (const name of ['eu-prod', 'us-east-staging']) {
    const parts = ['name: ', name, '\ntags:\n  ', name, ': "', name, '-*"\nsize: 3\n'];
    expect(parseParts(parse, parts)).toEqual(parseYaml(parts.join('')));
  }
  expect(texts).toHaveLength(1);
});

test.each([
  [['a: &eu-prod 1\nb: &', 'eu-prod', ' 2\nc: *eu-prod']],
  [['a: "\\', 'ta-b', '"']],
  [['a: | # ', 'eu-prod', '\n  ', 'us-prod', '\n']],
  [['a: \uE0021\uE002 ', 'eu-prod']],
  [['a: "\\uE0021\\uE002"\nb: ', 'eu-prod']],
  [['k'.repeat(1000), 'one-name-that-takes-the-key-past-the-limit', ': 1']],
  [['a: [', 'eu-prod']],
])('reads case %# as it does the whole text', (parts) => {
  expect(parseParts(sharingParses(parseYaml), parts)).toEqual(parseYaml(parts.join('')));
});

test('gives what the parser gives, wherever the names stand', () => {
  const name = fc.constantFrom('ab-c', 'ee-5', 'no-1', 'eu-west-1-production');
  const syntax = fc.constantFrom(
    ...'a|1|0x|: |- |\n|\n  | |"|\'|\\|[|]|{|}|, | #|&|*|!|>\n |? |<<|---\n'.split('|'),
    '|\n ',
  );
  const parse = sharingParses(parseYaml);
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(fc.oneof(name, syntax, syntax), { maxLength: 12 }), (parts) => {
      const whole = parseYaml(parts.join(''));
      if (whole.ok) accepted++;
      expect(parseParts(parse, parts)).toEqual(whole);
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(accepted).toBeGreaterThan(1000);
});
