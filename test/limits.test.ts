import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { LONGEST_YAML_FILE } from '../src/config/yaml-file.ts';
import { check } from '../src/index.ts';
import { MAX_APPLIED_DOCUMENTS } from '../src/platforms/self-managed/from-yaml/talos/patches.ts';
import * as env from '../src/readers/env/limits.ts';
import { LIMITS as GITOPS } from '../src/readers/manifests/gitops/limits.ts';
import { LIMITS as LANGUAGE, RUNAWAYS } from '../src/readers/terraform/language/limits.ts';
import { LIMITS as TERRAFORM } from '../src/readers/terraform/limits.ts';
import { LONGEST_ADDRESS } from '../src/readers/terraform/modules/address.ts';
import * as syntax from '../src/syntax/limits.ts';
import { MATCHING_SECONDS } from '../src/util/time-limit.ts';
import { LIMITS as FETCHING } from '../src/workspace/modules/limits.ts';
import { checkFiles } from './support/check.ts';
import { scratchFolder } from './support/repository.ts';

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
const cluster = (version: string, more = '') =>
  `resource "aws_eks_cluster" "main" {\n version = ${version}\n ${more}\n}\n`;
const root = (version: string, rest = '') => ({ 'bad/main.tf': cluster(version) + rest });
const chain = (count: number, next: (former: string) => string) =>
  root(
    `local.l${count}`,
    `locals {\n l0 = "1"\n${lines(count, (index) => `l${index + 1} = ${next(`local.l${index}`)}`)}}`,
  );
const copies = (count: number, name: string, text: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`bad${index}/${name}`, text]));

// It sorts last, so it is checked after the others have done their worst.
const GOOD = { 'good/main.tf': cluster('"1.35"') };
const RUNAWAY = 'length([for a in range(1000) : length(format("%9000000s", ""))])';
const HUGE_SET = 'setproduct(range(1000), range(1000), range(1000))';
const ALIAS_BOMB = `a0: &a0 [x, x]\n${lines(40, (index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}]`)}`;
const SETTINGS = 'KUBERNETES_VERSION=1.35.1\nPOD_CIDR=10.244.0.0/16\n';
const FORKING_SCRIPT = `${SETTINGS}${lines(30, (index) => `f${index}() { f${index + 1}; f${index + 1}; }`)}f0\n`;
const SLOW_GLOB = `${'*a'.repeat(25)}b`;

function expectGoodRoot({ clusters }) {
  expect(clusters.filter(({ file }) => file === 'good/main.tf')).toMatchObject([{ version: '1.35' }]);
}

const said = (entries) => entries.map(({ file, message }) => `${file}: ${message}`).join('\n');

describe('input that goes unread fails the gate', () => {
  it.each([
    ['nested brackets', root('['.repeat(100_000)), /bad\/main\.tf: .*limit of 256/],
    ['a huge exponent', root('1e1000000'), /bad\/main\.tf: .*limit of 1000/],
    ['a dense file', root(`[${'1,'.repeat(2_600_000)}]`), /bad\/main\.tf: .*limit of 5,000,000/],
    ['too many clusters', { 'bad/main.tf': cluster('"1.35"', 'count = 1001') }, /bad\/main\.tf: .*limit of 1000/],
    [
      'runaway roots',
      copies(4, 'main.tf', cluster(RUNAWAY)),
      /bad2\/main\.tf: .*2,000,000 steps\.\nbad3\/main\.tf: .*50,000/,
    ],
    [
      'runaway scripts',
      copies(4, 'env.sh', FORKING_SCRIPT),
      /bad2\/env\.sh: .*400,000 steps\.\nbad3\/env\.sh: .*10,000/,
    ],
    ['a long env file', { 'bad/.env': SETTINGS + 'A=1\n'.repeat(300_000) }, /bad\/\.env: .*limit of 1,000,000/],
    [
      'countless here-documents',
      { 'bad/env.sh': SETTINGS + 'cat <<A '.repeat(100_000) },
      /bad\/env\.sh: .*limit of 2000/,
    ],
    [
      'a deep script',
      { 'bad/env.sh': `${SETTINGS}${'{ '.repeat(101)}A=1${'; }'.repeat(101)}` },
      /bad\/env\.sh: .*limit of 100 levels/,
    ],
    ['a cycle of modules', root('"1.35"', 'module "self" { source = "../bad" }'), /bad\/main\.tf: .*cycle/],
  ])('%s', async (_, files, problem) => {
    const report = await checkFiles({ ...files, ...GOOD });
    expect(said(report.problems)).toMatch(problem);
    expect(report.passed).toBe(false);
    expectGoodRoot(report);
  });
});

describe('a value past a limit is noted, even where no check shows it', () => {
  it.each([
    ['a huge count', { 'bad/main.tf': cluster('"1.35"', 'count = 1000000000') }, '10,000'],
    ['a huge for_each', { 'bad/main.tf': cluster('"1.35"', `for_each = ${HUGE_SET}`) }, '250,000 elements'],
    ['a doubled string', chain(60, (former) => `"\${${former}}\${${former}}"`), '10,000,000 characters'],
    ['chained locals', chain(20_000, (former) => former), '400'],
    ['an alias bomb', { ...root('yamldecode(file("a.yaml")).a0[0]'), 'bad/a.yaml': ALIAS_BOMB }, '250,000 elements'],
    [
      'a long template',
      { ...root('templatefile("t", {})'), 'bad/t': `\${1}`.repeat(2_400_000) },
      '2,000,000 characters',
    ],
    ['a slow glob', { ...root(`length(fileset(".", "${SLOW_GLOB}"))`), [`bad/${'a'.repeat(99)}`]: '' }, '2 seconds'],
  ])('%s', async (_, files, limit) => {
    const report = await checkFiles({ ...files, ...GOOD });
    expect(said(report.notes)).toMatch(new RegExp(`^bad/main\\.tf: .*limit of ${limit}`));
    expectGoodRoot(report);
  });
});

it.each([
  ['that is long', 'a: 1\n'.repeat(50_000), '200,000 characters'],
  ['that is deep', `exclude: ${'['.repeat(100_000)}`, '256 levels'],
  ['with an alias bomb', ALIAS_BOMB, '1,000,000 values'],
  ['with a slow glob', `exclude: ['${SLOW_GLOB}']`, '2 seconds'],
])('refuses a configuration %s', async (_, config, limit) => {
  const files = { [`${'a'.repeat(99)}/main.tf`]: '' };
  await expect(checkFiles(files, { config })).rejects.toThrow(
    new RegExp(`^\\.underkeel\\.yml:\\d+: .*limit of ${limit}`),
  );
});

it.each(['1e30', '1e400'])('takes %s nodes for unknown, and passes no check on them', async (count) => {
  const { clusters } = await checkFiles({
    'main.tf': `resource "google_container_cluster" "main" {
      location = "europe-west1-b"
      initial_node_count = ${count}
      ip_allocation_policy { cluster_ipv4_cidr_block = "10.0.0.0/21" }
    }\n`,
  });
  expect(clusters[0].checks.find(({ rule }) => rule === 'cidr/pod-range-too-small')).toMatchObject({
    outcome: 'unknown',
    reason: expect.stringContaining('small enough'),
  });
});

describe('on disk', () => {
  it('ends at loops of links, pipes and files that are too large', async () => {
    const path = scratchFolder({
      ...GOOD,
      ...root('"1.35"', 'module "again" { source = "./up/bad" }'),
      'bad/up': { link: '..' },
      'links/a.tf': { link: 'b.tf' },
      'links/b.tf': { link: 'a.tf' },
      'large/main.tf': ' '.repeat(11 << 20),
      'large/env.sh': ' '.repeat(11 << 20),
      'large/cluster.yaml': `apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\n${'\n'.repeat(11 << 20)}`,
      'large/other.yaml': `openapi: 3.1.0\n${'\n'.repeat(11 << 20)}`,
    });
    execFileSync('mkfifo', [join(path, 'pipe.tf')]);
    const report = await check({ path });
    for (const problem of [
      /cycle of modules/,
      /links\/a\.tf: .*link/,
      /large\/main\.tf: .*limit of 10 MB/,
      /large\/cluster\.yaml: .*limit of 10 MB/,
      /pipe\.tf: .*not a regular/,
    ]) {
      expect(said(report.problems)).toMatch(problem);
    }
    expect(said([...report.problems, ...report.notes])).not.toContain('other.yaml');
    expect(said(report.notes)).toMatch(/large\/env\.sh: .*limit of 10 MB/);
    expectGoodRoot(report);
  });

  it('runs nothing, and reads neither the environment nor a file outside', async () => {
    const outside = scratchFolder({ version: '1.77', 'version.sh': 'KUBERNETES_VERSION=1.77' });
    const beside = `../../${outside.split('/').at(-1)}`;
    const unit = (name: string, input: string) => ({
      [`${name}/main.tf`]: `variable "v" {}\n${cluster('var.v')}`,
      [`${name}/terragrunt.hcl`]: `inputs = { v = ${input} }`,
    });
    const path = scratchFolder({
      'relative/main.tf': cluster(`file("${beside}/version")`),
      'absolute/main.tf': cluster(`file("${outside}/version")`),
      'linked/main.tf': cluster('file("link/version")'),
      'linked/link': { link: outside },
      ...unit('variable', 'get_env("OUTSIDE_VERSION")'),
      ...unit('command', `run_cmd("touch", "${outside}/ran")`),
      'script/env.sh': `POD_CIDR=10.244.0.0/16\nKUBERNETES_VERSION=$OUTSIDE_VERSION\nA=$(touch ${outside}/ran)\nsource ${beside}/version.sh\n`,
    });
    vi.stubEnv('OUTSIDE_VERSION', '1.77');
    const report = await check({ path }).finally(vi.unstubAllEnvs);
    expect(report.clusters.map(({ version }) => version)).toEqual(Array(6).fill(null));
    expect(existsSync(join(outside, 'ran'))).toBe(false);
  });
});

it.each([
  ['characters from which', TERRAFORM.largeFile],
  ['tokens', TERRAFORM.tokensOfLargeFiles],
  ['levels of nesting', syntax.MAX_NESTING],
  ['digits, and the exponent', syntax.MAX_DIGITS],
  ['values that the aliases', syntax.MAX_ALIASED_VALUES],
  ['characters in `.underkeel.yml`', LONGEST_YAML_FILE],
  ['seconds to match', MATCHING_SECONDS],
  ['instances of one block', TERRAFORM.instancesOfBlock],
  ['instances of all blocks', TERRAFORM.instancesOfRoot],
  ['clusters', TERRAFORM.clusters],
  ['modules, each', TERRAFORM.moduleDepth],
  ['Terragrunt files', TERRAFORM.includeDepth],
  ['workspaces', TERRAFORM.workspaces],
  ['steps of evaluation', LANGUAGE.steps],
  ['roots that may run out', RUNAWAYS],
  ['steps of each further root', LANGUAGE.rationedSteps],
  ['expressions and references', LANGUAGE.evaluationDepth],
  ['elements in a value', LANGUAGE.elements],
  ['levels in a value', LANGUAGE.valueDepth],
  ['characters in a value', LANGUAGE.characters],
  ['digits of a computed', LANGUAGE.digits],
  ['characters in a regular expression', LANGUAGE.patternCharacters],
  ['characters in a template', LANGUAGE.templateCharacters],
  ['downloads in one run', FETCHING.downloads],
  ['downloads at a time', FETCHING.sideBySide],
  ['fetched modules, each', TERRAFORM.fetchDepth],
  ['seconds for one download', FETCHING.secondsForOne],
  ['seconds for all downloads', FETCHING.secondsForAll],
  ['megabytes of one download', FETCHING.megabytesDownloaded],
  ['files in one download', FETCHING.files],
  ['megabytes of Terraform', FETCHING.megabytesKept],
  ['redirects', FETCHING.redirects],
  ['characters in an address', LONGEST_ADDRESS],
  ['characters in a YAML file', syntax.MAX_MANIFEST_LENGTH],
  ['lines, keys and items', syntax.MAX_MANIFEST_SIGNS],
  ['documents in a YAML file', syntax.MAX_DOCUMENTS],
  ['documents of patches', MAX_APPLIED_DOCUMENTS],
  ['steps of building', GITOPS.steps],
  ['Kustomizations, Applications', GITOPS.syncs],
  ['overlays, charts', GITOPS.depth],
  ['characters of YAML inside', GITOPS.inlineCharacters],
  ['characters in the pattern of a patch', GITOPS.patternCharacters],
  ['here-documents', env.MAX_HERE_DOCUMENTS],
  ['characters in an env file', env.MAX_FILE_LENGTH],
  ['commands and expansions of a script', env.MAX_STEPS],
  ['scripts that may run out', env.RUNAWAY_FILES],
  ['commands and expansions of each further', env.RATIONED_STEPS],
  ['levels of `source`', env.MAX_DEPTH],
  ['characters in a variable', env.MAX_VALUE_LENGTH],
  ['parts of a variable', env.MAX_STRETCHES],
])('the page gives the limit on %s', (words, limit) => {
  const page = readFileSync(join(import.meta.dirname, '../docs/limits.md'), 'utf8');
  const row = page.split('\n').find((line) => line.startsWith(`| ${words}`));
  expect(row?.split('|')[2].trim()).toBe(limit.toLocaleString('en-US'));
});
