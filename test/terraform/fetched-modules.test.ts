import { describe, expect, it } from 'vitest';
import { checkWorkspace } from '../../src/commands/check.ts';
import { splitSource } from '../../src/readers/terraform/modules/address.ts';
import { memoryTree } from '../../src/tree/overlay.ts';
import { type Files, type Setup, workspaceOf } from '../support/check.ts';
import { call, gkeModule } from '../support/module-hosts.ts';

const GKE = 'github.com/acme/gke';
const RELEASES = { [`${GKE}?ref=v1`]: { 'main.tf': gkeModule(4) }, [`${GKE}?ref=v2`]: { 'main.tf': gkeModule(12) } };
const TOO_SMALL = 'cidr/pod-range-too-small';

/** `remote` has the files of each repository at each ref. */
async function checkFetching(files: Files, remote: Record<string, Files>, setup: Setup = {}, isPrivate = false) {
  const [workspace, baseline, options] = workspaceOf(files, { fetchModules: true, ...setup });
  const asked = new Set<string>();
  const fetchModule = async (source: string) => {
    asked.add(source);
    const { base, query, folder } = splitSource(source);
    const found = remote[query ? `${base}?${query}` : base];
    return found ? { tree: memoryTree(found), folder: folder || '.', isPrivate } : { failure: 'it is not there' };
  };
  const report = await checkWorkspace({ ...workspace, fetchModule }, baseline, options);
  const findings = report.findings.map(({ status, rule, file, line }) => `${status} ${rule} ${file}:${line}`);
  return { report, findings, asked: [...asked], notes: report.notes.map(({ message }) => message).join('\n') };
}

describe('a bump alone is judged, on the bumped line', () => {
  const nested = (ref: string) => ({
    'main.tf': call('./modules/a'),
    'modules/a/main.tf': call(`${GKE}?ref=${ref}`),
  });
  const remote = {
    ...RELEASES,
    'github.com/acme/platform?ref=v1': nested('v1'),
    'github.com/acme/platform?ref=v2': nested('v2'),
    'github.com/acme/all?ref=v1': { 'main.tf': 'locals {}', 'modules/gke/main.tf': gkeModule(4) },
    'github.com/acme/all?ref=v2': { 'main.tf': 'locals {}', 'modules/gke/main.tf': gkeModule(12) },
  };

  it.each([
    ['of a call', (ref) => ({ 'main.tf': call(`${GKE}?ref=${ref}`) }), 'main.tf:2'],
    ['in a local module', nested, 'modules/a/main.tf:2'],
    [
      'of a module that calls others',
      (ref) => ({ 'main.tf': call(`github.com/acme/platform?ref=${ref}`) }),
      'main.tf:2',
    ],
    [
      'of a source that is an expression',
      (ref) => ({ 'main.tf': `module "gke" {\n source = "${GKE}?ref=\${local.ref}"\n}\nlocals {\n ref = "${ref}"\n}` }),
      'main.tf:5',
    ],
    [
      'of a Terragrunt unit',
      (ref) => ({
        'prod/terragrunt.hcl': `locals {\n ref = "${ref}"\n}\nterraform {\n source = "${GKE}//.?ref=\${local.ref}"\n}`,
      }),
      'prod/terragrunt.hcl:2',
    ],
    [
      'of the call into whose download a path leads',
      (ref) => ({
        'main.tf': call('./.terraform/modules/all/modules/gke'),
        'all.tf': call(`github.com/acme/all?ref=${ref}`, undefined, 'all'),
      }),
      'all.tf:2',
    ],
  ])('%s', async (_, files, at) => {
    const { findings } = await checkFetching(files('v2'), remote, { base: files('v1') });
    expect(findings).toEqual([`new ${TOO_SMALL} ${at}`]);
  });
});

it('knows one VPC by a variable that passes through a fetched module', async () => {
  const subnet = (name: string, vpc: string) =>
    `resource "aws_subnet" "${name}" {\n vpc_id = ${vpc}\n cidr_block = "10.0.0.0/24"\n}\n`;
  const remote = { 'github.com/acme/vpc': { 'main.tf': 'variable "id" {}\noutput "id" { value = var.id }' } };
  const files = {
    'main.tf': [
      'variable "vpc_id" {}\nmodule "vpc" {\n source = "github.com/acme/vpc"\n id = var.vpc_id\n}\n',
      'resource "aws_eks_cluster" "main" {\n vpc_config { subnet_ids = [aws_subnet.a.id, aws_subnet.b.id] }\n}\n',
      subnet('a', 'var.vpc_id'),
      subnet('b', 'module.vpc.id'),
    ].join(''),
  };
  expect((await checkFetching(files, remote)).findings.join()).toContain('cidr/overlap');
});

it('gives no tick to a bump of a module that is not fetched, and whose call gives only a name', async () => {
  const files = (ref: string) => ({ 'main.tf': `module "gke" {\n source = "${GKE}?ref=${ref}"\n name = "shop"\n}` });
  const { findings, notes } = await checkFetching(files('v2'), RELEASES, { base: files('v1'), fetchModules: false });
  expect(findings).toEqual(['new input/unchecked main.tf:2']);
  expect(notes).toContain('--fetch-modules');
});

it('leaves a fault that both versions have as existing', async () => {
  const remote = { ...RELEASES, [`${GKE}?ref=v3`]: { 'main.tf': gkeModule(12, 'locals {}') } };
  const { report } = await checkFetching({ 'main.tf': call(`${GKE}?ref=v3`) }, remote, {
    base: { 'main.tf': call(`${GKE}?ref=v2`) },
  });
  expect([report.findings.map(({ status }) => status), report.passed]).toEqual([['existing'], true]);
});

it.each([
  ['keeps quiet where it leaves the values as they were', 4, []],
  ['warns where it changes one', 5, ['new input/unchecked main.tf:2']],
])('of a bump under a check that cannot be made, %s', async (_, nodes, expected) => {
  const inUnknownRange = (count: number, more = '') => ({
    'main.tf': gkeModule(count, more).replace('"10.8.0.0/21"', 'data.external.ranges.result.pods'),
  });
  const remote = { [`${GKE}?ref=v1`]: inUnknownRange(4), [`${GKE}?ref=v2`]: inUnknownRange(nodes, 'locals {}') };
  const at = (ref: string) => ({ 'main.tf': call(`${GKE}?ref=${ref}`) });
  const { findings } = await checkFetching(at('v2'), remote, { base: at('v1') });
  expect([...new Set(findings)]).toEqual(expected);
});

it("reads the module's own data files, and not those of the same name in the repository", async () => {
  const main = gkeModule(4).replace('= 4', '= yamldecode(file("${path.module}/size.yaml")).nodes');
  const { findings } = await checkFetching(
    { 'main.tf': call(GKE), 'size.yaml': 'nodes: 1' },
    { [GKE]: { 'main.tf': main, 'size.yaml': 'nodes: 12' } },
  );
  expect(findings).toEqual([`new ${TOO_SMALL} main.tf:1`]);
});

describe('the order of resolvers', () => {
  const initialised = {
    'main.tf': call(`${GKE}?ref=v2`),
    '.terraform/modules/modules.json': JSON.stringify({
      Modules: [{ Source: `${GKE}?ref=v2`, Dir: '.terraform/modules/gke' }],
    }),
    '.terraform/modules/gke/main.tf': gkeModule(3),
    'copy/main.tf': gkeModule(2),
  };

  it.each([
    ['a mapping, without fetching', RELEASES, `modules: [{source: ${GKE}, path: copy}]\n`, 2, 0],
    ['the fetched module', RELEASES, 'exclude: copy', 12, 1],
    ['what `init` left', {}, 'exclude: copy', 3, 1],
  ])('takes %s', async (_, remote, config, maxNodes, requests) => {
    const { report, asked } = await checkFetching(initialised, remote, { config });
    expect([report.clusters.map((cluster) => cluster.maxNodes), asked.length]).toEqual([[maxNodes], requests]);
  });
});

it('fetches only what may matter and has no stand-in', async () => {
  const main = [
    call('terraform-aws-modules/eks/aws', '20.0.0', 'eks'),
    call('github.com/acme/bucket', undefined, 'logs'),
    call('github.com/acme/settings', undefined, 'shared'),
    'locals { version = module.shared.kubernetes_version }',
  ];
  expect((await checkFetching({ 'main.tf': main.join('\n') }, {})).asked).toEqual(['github.com/acme/settings']);
});

it('names the module and the flag where it may not fetch', async () => {
  const files = { 'main.tf': `module "gke" {\n source = "${GKE}"\n kubernetes_version = "1.35"\n}` };
  const { asked, notes } = await checkFetching(files, RELEASES, { fetchModules: false });
  expect(asked).toEqual([]);
  expect(notes).toMatch(/github\.com\/acme\/gke.*`--fetch-modules`/);
});

it.each([
  ['is not there', {}, 'it is not there'],
  ['is empty', { [GKE]: { 'README.md': '' } }, 'it has no Terraform files in `.`'],
  [
    'does not parse',
    { [GKE]: { 'main.tf': gkeModule(12), 'b.tf': '\nx = = 1' } },
    'its file `b.tf` cannot be read, at line 2',
  ],
  ['calls a folder that it lacks', { [GKE]: { 'main.tf': call('./gone') } }, 'it has no Terraform files in `gone`'],
])('names a module that %s, and blocks nothing', async (_, remote, cause) => {
  const { report, notes } = await checkFetching({ 'main.tf': call(GKE) }, remote);
  expect(notes.replace(/could not be fetched|was not read/, '…')).toContain(`The module \`${GKE}\` …: ${cause}.`);
  expect([report.problems, report.passed]).toEqual([[], true]);
});

it('ends a chain of modules at the limit', async () => {
  const chain = Array.from({ length: 20 }, (_, index) => [`${GKE}${index}`, { 'main.tf': call(`${GKE}${index + 1}`) }]);
  const { asked, notes } = await checkFetching({ 'main.tf': call(`${GKE}0`) }, Object.fromEntries(chain));
  expect(asked).toHaveLength(8);
  expect(notes).toContain('limit of 8');
});

describe('a private module', () => {
  it("keeps its text from a Terragrunt unit's own files", async () => {
    const values = [
      'local.word',
      'local.words.a',
      'var.word',
      'terraform_data.a.input',
      'file("${path.module}/a.txt")',
    ];
    const { report } = await checkFetching(
      {
        'prod/terragrunt.hcl': `terraform { source = "${GKE}" }`,
        'prod/own.tf': values
          .map((value, index) => `resource "aws_eks_cluster" "c${index}" { version = ${value} }`)
          .join('\n'),
      },
      {
        [GKE]: {
          'main.tf':
            'locals { word = "hunter2" }\nlocals { words = { a = "hunter6" } }\nvariable "word" { default = "hunter3" }\nresource "terraform_data" "a" { input = "hunter4" }',
          'a.txt': 'hunter5',
        },
      },
      {},
      true,
    );
    expect(report.clusters).toHaveLength(5);
    expect(JSON.stringify(report)).not.toMatch(/hunter/);
  });

  it('still shows the sums for a range that it names', async () => {
    const network = `resource "google_compute_subnetwork" "this" {
        name          = "nodes"
        ip_cidr_range = "10.0.0.0/20"
        secondary_ip_range {
          range_name    = "pods"
          ip_cidr_range = "10.8.0.0/21"
        }
      }
      output "subnet" { value = google_compute_subnetwork.this.name }
      output "pods" { value = google_compute_subnetwork.this.secondary_ip_range[0].range_name }`;
    const cluster = gkeModule(12)
      .replace(/cluster_ipv4_cidr_block.*/, 'cluster_secondary_range_name = module.network.pods')
      .replace('  location', '  subnetwork = module.network.subnet\n  location');
    const { report } = await checkFetching(
      { 'main.tf': cluster + call('github.com/acme/network', undefined, 'network') },
      { 'github.com/acme/network': { 'main.tf': network } },
      {},
      true,
    );
    expect(report.findings).toMatchObject([{ rule: TOO_SMALL, message: expect.stringContaining('10.8.0.0/21') }]);
  });
});
