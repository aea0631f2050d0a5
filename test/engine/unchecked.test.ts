import { describe, expect, it } from 'vitest';
import { check } from '../../src/index.ts';
import { formatMarkdown } from '../../src/report/markdown/check.ts';
import { verdictOf } from '../../src/report/tally.ts';
import { checkFiles } from '../support/check.ts';
import { brief, eksAt, GKE_ROOT, gke } from '../support/clusters.ts';
import { Repository } from '../support/repository.ts';

const RULE = 'input/unchecked';
const warned = (report) =>
  report.findings.filter(({ rule }) => rule === RULE).map(({ file, line }) => `${file}:${line}`);

const call = (source, nodes) => `module "g" {\n  source = "${source}"\n  pods = "10.8.0.0/21"\n  nodes = ${nodes}\n}\n`;
const called = { 'main.tf': call('./modules/g', 4), 'modules/g/main.tf': GKE_ROOT };
const sized = (text) => ({ ...gke(4), 'terraform.tfvars': `pods = "10.8.0.0/21"\n${text}` });
const readRange = (nodes, more = '') => ({
  ...gke(nodes),
  'main.tf': `${GKE_ROOT.replace('var.pods', 'data.x.y.pods')}data "x" "y" {}\n${more}`,
});
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

describe('a change that cannot be judged', () => {
  it.each([
    ['gives a number as a word', gke(4), sized('nodes = "twelve"\n'), 'terraform.tfvars:2', 'can no longer be checked'],
    ['deletes a value', gke(4), sized(''), 'terraform.tfvars:1', '`var.nodes`'],
    ['deletes the variable file', gke(4), { 'main.tf': GKE_ROOT }, 'main.tf:1 main.tf:2', 'has no value'],
    [
      'misspells a variable',
      gke(4),
      { ...gke(4), 'main.tf': GKE_ROOT.replace('var.nodes', 'var.nodez') },
      'main.tf:22',
      'nodez',
    ],
    [
      'raises a ceiling in a range that is unknown',
      readRange(4),
      readRange(12),
      'terraform.tfvars:2',
      'cannot be made',
    ],
    [
      'writes a pod range that may differ from the unknown one before',
      readRange(4),
      gke(4),
      'main.tf:12',
      'cidr/immutable-change',
    ],
    [
      'moves the cluster into a module kept elsewhere',
      called,
      { 'main.tf': call('git::https://example.com/g.git', 12) },
      'main.tf:2',
      'example.com/g',
    ],
    [
      'replaces the resource with a module kept elsewhere',
      { 'main.tf': eksAt('1.35') },
      { 'main.tf': 'module "platform" {\n  source = "acme/platform/aws"\n}\n' },
      'main.tf:1',
      'acme/platform',
    ],
    [
      'edits a file that was unreadable already',
      { ...gke(4), 'main.tf': `${GKE_ROOT}}\n` },
      { ...gke(4), 'main.tf': `${GKE_ROOT.replace('var.nodes', '12')}}\n` },
      'main.tf:22',
      'cannot be read',
    ],
    [
      'opens a quote above the settings of an env file',
      { 'a.env': 'K3S_VERSION=v1.35.1+k3s1\nNODE_COUNT=4\n' },
      { 'a.env': 'X="\nK3S_VERSION=v1.35.1+k3s1\nNODE_COUNT=12\n' },
      undefined,
      undefined,
    ],
  ])('%s', async (_, base, head, at, words) => {
    const report = await checkFiles(head, { base });
    if (at) {
      expect(warned(report).join(' ')).toBe(at);
      expect(report.findings.find(({ rule }) => rule === RULE).message).toContain(words);
      expect(report.passed).toBe(true);
    }
    expect(formatMarkdown(report)).not.toMatch(/✅|touches no cluster/);
    expect((await checkFiles(head, { base, strict: true })).passed).toBe(false);
  });

  const CERT_MANAGER = { repository: 'https://charts.jetstack.io', version: '1.19.1' };
  const release = (chart, more = '') =>
    `resource "helm_release" "a" {\n  chart = ${chart}\n  repository = "${CERT_MANAGER.repository}"\n  version = "${CERT_MANAGER.version}"\n${more}}\n`;
  const manifest = (text) => `resource "kubernetes_manifest" "a" {\n  manifest = ${text}\n}\n`;
  const helmRelease = (chart) =>
    manifest(
      `{ apiVersion = "helm.toolkit.fluxcd.io/v2", kind = "HelmRelease", spec = { chart = { spec = { chart = ${chart}, version = "${CERT_MANAGER.version}", sourceRef = { kind = "HelmRepository", name = "jetstack" } } } } }`,
    );
  const application = (chart) =>
    manifest(
      `{ apiVersion = "argoproj.io/v1alpha1", kind = "Application", spec = { destination = { name = "in-cluster" }, source = { chart = ${chart}, repoURL = "${CERT_MANAGER.repository}", targetRevision = "${CERT_MANAGER.version}" } } }`,
    );
  const beside = (text) => ({ 'main.tf': `${eksAt('1.34')}variable "x" {}\n`, 'charts.tf': text });
  const NAME = '"cert-manager"';

  it.each([
    ['the name of a chart', release(NAME), release('var.x'), ['charts.tf:2'], 0],
    ['the chart of a HelmRelease', helmRelease(NAME), helmRelease('var.x'), ['charts.tf:2'], 0],
    ['the chart of an Application', application(NAME), application('var.x'), ['charts.tf:2'], 0],
    ['a whole manifest', helmRelease(NAME), manifest('yamldecode(var.x)'), ['charts.tf:2'], 0],
    ['the count of a release', release(NAME, 'count = 1\n'), release(NAME, 'count = var.x\n'), ['charts.tf:5'], 0],
    ['a chart without data', release('"shop"'), release('var.x'), [], 0],
    ['another chart than the one that it deletes', release(NAME), release('var.x').replace('"a"', '"b"'), [], 1],
  ])('makes %s unknown', async (_, base, head, at, removed) => {
    const report = await checkFiles(beside(head), { base: beside(base) });
    expect(warned(report)).toEqual(at);
    const addons = (report.changes ?? []).flatMap((change) => change.addons);
    expect(addons.filter(({ action }) => action === 'removed')).toHaveLength(removed);
  });

  it("saves a cluster's YAML as UTF-16, which does not remove the cluster", async () => {
    const text = 'apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\nkubernetesVersion: v1.35.1\n';
    const repository = Repository.of({ 'kubeadm.yaml': text });
    repository.write({ 'kubeadm.yaml': Buffer.from(`\ufeff${text}`, 'utf16le') });
    const report = await check({ path: repository.folder, base: 'HEAD', asOf: '2026-06-01' });
    expect(report.findings).toMatchObject([{ rule: RULE, message: expect.stringContaining('UTF-16') }]);
  });

  it('moves the root out of the checked path', async () => {
    const renamed = { 'other/main.tf': 'infra/main.tf', 'other/terraform.tfvars': 'infra/terraform.tfvars' };
    const head = { ...inFolder('other', gke(12)), 'infra/README.md': '' };
    const report = await checkFiles(head, { base: inFolder('infra', gke(4)), renamed, scope: 'infra' });
    expect(warned(report)).toEqual(['../other/terraform.tfvars:2']);
  });

  it.each([
    ['of the checked root', 'envs/prod.tfvars', ['../envs/prod.tfvars:2']],
    ['of another root', 'other/prod.tfvars', []],
  ])('edits a variable file %s outside the checked path', async (_, path, expected) => {
    const files = (nodes) => ({
      'infra/main.tf': GKE_ROOT,
      'other/main.tf': path.startsWith('other') ? GKE_ROOT : '',
      [path]: gke(nodes)['terraform.tfvars'],
    });
    expect(warned(await checkFiles(files(12), { base: files(4), scope: 'infra' }))).toEqual(expected);
  });

  it.each([
    ['is waived on its line', { head: '# underkeel:ignore input/unchecked -- checked by hand\n' }, [], true],
    ['is switched off', { config: 'rules:\n  input/unchecked: off' }, [], true],
    [
      'is made an error',
      { config: 'rules:\n  input/unchecked: error' },
      [`new error ${RULE} terraform.tfvars:2`],
      false,
    ],
  ])('%s', async (_, { head = '', config }, findings, passed) => {
    const report = await checkFiles(sized(`${head}nodes = "twelve"\n`), { base: gke(4), config, strict: !config });
    expect([brief(report), report.passed, report.reached]).toEqual([findings, passed, true]);
  });
});

it.each([
  ['adds a cluster with an unknown range', {}, readRange(12)],
  ['edits something else in a root that always had unknowns', readRange(4), readRange(4, 'resource "x" "z" {}\n')],
  ['lowers a ceiling in a range that is unknown', readRange(12), readRange(4)],
  [
    'hands the same values on by another way',
    readRange(4),
    {
      ...readRange(4),
      'main.tf': `${readRange(4)['main.tf'].replace('var.nodes', 'local.n')}locals { n = var.nodes }\n`,
    },
  ],
  ['makes an unknown value known', sized(''), gke(4)],
  ['writes a range that another rule refuses', gke(4), gke(4, '10.8.0/21')],
  ['breaks a file, which is reported as that', gke(4), sized('nodes = [\n')],
  ['deletes the cluster', gke(4), {}],
  ['deletes the call of its module', called, { ...called, 'main.tf': 'locals {}\n' }],
  [
    'deletes an environment',
    {
      'main.tf': GKE_ROOT,
      ...inFolder('a', { 'a.tfvars': gke(4)['terraform.tfvars'] }),
      'b.tfvars': gke(3)['terraform.tfvars'],
    },
    { 'main.tf': GKE_ROOT, 'b.tfvars': gke(3)['terraform.tfvars'] },
  ],
  [
    'only comments on a file that was unreadable already',
    { 'main.tf': `${GKE_ROOT}}\n` },
    { 'main.tf': `# Note\n${GKE_ROOT}}\n` },
  ],
])('stays quiet on a change that %s', async (_, base, head) => {
  expect(warned(await checkFiles(head, { base }))).toEqual([]);
});

it.each([
  ['the same', 'var.on ? 1 : 0', ['new warning cidr/pod-range-too-small terraform.tfvars:1']],
  ['another', 'var.on ? 0 : 1', []],
])('judges a new cluster whose `count` is unknown, with a pool of %s `count`', async (_, count, findings) => {
  const root = GKE_ROOT.replace('"main" {', '"main" {\n  count = var.on ? 1 : 0')
    .replace('"web" {', `"web" {\n  count = ${count}`)
    .replace('main.id', 'main[0].id');
  expect(brief(await checkFiles({ ...gke(12), 'main.tf': `${root}variable "on" {}` }, { base: {} }))).toEqual(findings);
});

it('fails under --strict where there is nothing to check', async () => {
  const report = await checkFiles({ 'main.tf': 'resource "x" "y" {}' }, { strict: true });
  expect(verdictOf(report)).toEqual({ kind: 'fails', text: 'no cluster found, so none was checked' });
});

describe('what the checkout lacks', () => {
  const checkIn = ({ folder }, path = '') => check({ path: `${folder}/${path}`, base: 'HEAD~', asOf: '2026-06-01' });

  it.each([
    ['that a root calls', 'common', ['common:1']],
    ['that nothing uses', 'theme', []],
  ])('a submodule %s', async (_, path, expected) => {
    const origin = Repository.of({ 'prod/main.tf': call('../common', 4) });
    for (const digit of ['1', '2']) {
      for (const each of digit === '1' ? ['common', 'theme'] : [path])
        origin.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},${each}`);
      origin.git('commit', '--message=Move the submodule');
    }
    expect(warned(await checkIn(origin.clone()))).toEqual(expected);
  });

  it.each([
    ['envs/prod.tfvars', '', ['envs/prod.tfvars:1']],
    ['envs/prod.tfvars', 'infra', ['../envs/prod.tfvars:1']],
    ['dns/prod.tfvars', 'infra', []],
    ['docs/index.md', '', []],
  ])('%s, outside a sparse checkout, with the path "%s"', async (edited, path, expected) => {
    const repository = Repository.of({ 'infra/main.tf': GKE_ROOT, 'dns/main.tf': '', [edited]: 'nodes = 4\n' });
    repository.commit({ [edited]: 'nodes = 12\n' });
    repository.git('sparse-checkout', 'set', 'infra');
    expect(warned(await checkIn(repository, path))).toEqual(expected);
  });
});
