import { describe, expect, it } from 'vitest';
import { openRun } from '../../src/engine/run.ts';
import { checkFiles, workspaceOf } from '../support/check.ts';

const network = (pods = '10.8.0.0/21') => `terraform {
  backend "gcs" { prefix = "network" }
}
locals { pods = "${pods}" }
resource "google_compute_subnetwork" "nodes" {
  name          = "nodes"
  network       = "main"
  region        = "europe-west1"
  ip_cidr_range = "10.0.0.0/20"
  secondary_ip_range {
    range_name    = "pods"
    ip_cidr_range = local.pods
  }
}`;
const cluster = (nodes = 4) => `resource "google_container_cluster" "main" {
  name               = "main"
  location           = "europe-west1-b"
  initial_node_count = ${nodes}
  network            = "main"
  subnetwork         = "nodes"
  ip_allocation_policy { cluster_secondary_range_name = "pods" }
}`;
const bucket = (name) => `resource "google_storage_bucket" "b" { name = "${name}" }`;
const base = { 'network/main.tf': network(), 'cluster/main.tf': cluster(), 'storage/main.tf': bucket('a') };

describe('a cluster that finds its subnet in another root', () => {
  it.each([
    ['is not reached by a root without subnets', { 'storage/main.tf': bucket('b') }, false],
    ['is reached by an edit to the subnet', { 'network/main.tf': network('10.8.0.0/20') }, true],
    ['is reached by a root that gains a subnet', { 'storage/main.tf': network('10.9.0.0/21') }, true],
    ['is reached by a root that loses its subnet', { 'network/main.tf': bucket('c') }, true],
  ])('%s', async (_, edits, touched) => {
    const { clusters } = await checkFiles({ ...base, ...edits }, { base });
    expect(clusters.map((each) => each.touched)).toEqual([touched]);
  });
});

it.each([
  ['its node group', '"1.35"', 'resource "aws_eks_node_group" "web" { cluster_name = "main" }'],
  ['the state that gives its version', 'data.terraform_remote_state.s.outputs.v', 'output "v" { value = "1.35" }'],
])('a cluster is reached by deleting the root that holds %s', async (_, version, other) => {
  const head = {
    'cluster/main.tf': `data "terraform_remote_state" "s" {
  backend = "local"
  config  = { path = "../other/terraform.tfstate" }
}
resource "aws_eks_cluster" "main" {
  name    = "main"
  version = ${version}
}`,
  };
  const { clusters } = await checkFiles(head, { base: { ...head, 'other/main.tf': other } });
  expect(clusters.map(({ touched }) => touched)).toEqual([true]);
});

it('tries a fix on each root that evaluates the edited argument', async () => {
  const pinned = (version) => `data "terraform_remote_state" "s" {
  backend = "local"
  config  = { path = "../versions/terraform.tfstate" }
}
resource "aws_eks_cluster" "main" {
  name    = "main"
  version = ${version}
}`;
  const shared = 'data.terraform_remote_state.s.outputs.kubernetes';
  const withPool = (version) => `${pinned('"1.34"')}
resource "aws_eks_node_group" "web" {
  cluster_name = aws_eks_cluster.main.name
  version      = ${version}
}`;
  const fixesOf = async (poolVersion) => {
    const { findings } = await checkFiles(
      {
        'versions/main.tf': 'output "kubernetes" {\n  value = "1.34"\n}\noutput "nodes" {\n  value = "1.34"\n}',
        'a/main.tf': pinned(shared),
        'b/main.tf': withPool(poolVersion),
      },
      { asOf: '2026-12-25' },
    );
    return findings.filter(({ cluster }) => cluster?.startsWith('a:')).map(({ fix }) => fix?.edits[0].file);
  };
  expect(await fixesOf('data.terraform_remote_state.s.outputs.nodes')).toEqual(['versions/main.tf']);
  expect(await fixesOf(shared)).toEqual([undefined]);
});

it.each([
  ['its own item of the map', '"1.34"', ['locals.tf']],
  ['the item that the fix edits', 'local.versions.old', [undefined]],
])('tries a fix on an environment whose nodes take %s', async (_, nodes, files) => {
  const { findings } = await checkFiles(
    {
      'locals.tf': `locals {
  versions = {
    old  = "1.34"
    next = "1.35"
  }
  planes = { a = local.versions.old, b = "1.34" }
  nodes  = { a = null, b = terraform.workspace == "b" ? ${nodes} : null }
}`,
      'main.tf': `resource "aws_eks_cluster" "main" {
  name    = terraform.workspace
  version = local.planes[terraform.workspace]
}
resource "aws_eks_node_group" "web" {
  cluster_name = aws_eks_cluster.main.name
  version      = local.nodes[terraform.workspace]
}`,
    },
    { asOf: '2026-12-25' },
  );
  const ofPlane = findings.filter(({ cluster, rule }) => cluster?.endsWith('@a') && rule === 'skew/end-of-support');
  expect(ofPlane.map(({ fix }) => fix?.edits[0].file)).toEqual(files);
});

describe('the trial of an edit', () => {
  const files = {
    'cluster/main.tf': cluster(),
    'network/main.tf': network().replace('  region ', '  description = file("../common/note.txt")\n  region '),
    'common/note.txt': 'old',
    'shared/other.txt': 'old',
  };
  const subnetIn = (revision) => {
    const [main] = revision.load(revision.targets.find(({ path }) => path === 'cluster')).inventory.clusters;
    const [{ rootInstance }] = main.installed.resources('google_container_cluster');
    return rootInstance.neighbours('google_compute_subnetwork')[0];
  };

  it('borrows the evaluation of a root that reads no edited file', async () => {
    const { head } = await openRun(...workspaceOf(files));
    const subnet = subnetIn(head);
    expect(head.trialOf(new Map([['shared/other.txt', 'new']]))(subnetIn)).toBe(subnet);
  });

  it('sees an edit to a file that such a root reads only during the trial', async () => {
    const { head } = await openRun(...workspaceOf(files));
    const noteIn = (revision) => subnetIn(revision).body.get('description').string().value;
    subnetIn(head);
    expect(head.trialOf(new Map([['common/note.txt', 'new']]))(noteIn)).toBe('new');
    expect(noteIn(head)).toBe('old');
  });
});
