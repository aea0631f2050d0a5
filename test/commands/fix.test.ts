import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { check } from '../../src/index.ts';
import { underkeel } from '../support/cli.ts';
import { eksAt } from '../support/clusters.ts';
import { Repository, scratchFolder } from '../support/repository.ts';

const fix = (path: string, more = {}) => check({ path, fix: true, asOf: '2026-06-01', ...more });
const read = (folder: string, file = 'main.tf') => readFileSync(join(folder, file), 'utf8');

it('fixes a line whose comment keeps it from being shown, and changes nothing else', async () => {
  const text = '\uFEFFresource "aws_eks_cluster" "a" {\r\n  version = "v1.35" # hunter2\r\n}\r\n';
  const folder = scratchFolder({ 'main.tf': text });
  const report = await fix(folder);
  expect(read(folder)).toBe(text.replace('v1.35', '1.35'));
  expect(report).toMatchObject({ passed: true, fixed: [{ rule: 'skew/invalid-version', file: 'main.tf', line: 2 }] });
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

it('never gives two ranges the same free block', async () => {
  const subnet = (name: string) =>
    `resource "aws_subnet" "${name}" {\n  vpc_id = aws_vpc.main.id\n  cidr_block = "10.0.0.0/24"\n}\n`;
  const vpc = 'resource "aws_vpc" "main" {\n  cidr_block = "10.0.0.0/16"\n}\n';
  const folder = scratchFolder({ 'main.tf': vpc + ['a', 'b', 'c'].map(subnet).join('') });
  expect(await fix(folder)).toMatchObject({ passed: true, fixed: { length: 2 } });
  expect(new Set(read(folder).match(/[\d.]+\/24/g)).size).toBe(3);
});

it('moves a version that clusters share by one minor at most', async () => {
  const folder = scratchFolder({ 'main.tf': eksAt('1.29').replace('name    = "shop"', 'count = 2') });
  await fix(folder);
  expect(read(folder)).toContain('"1.30"');
});

it('says what a fix would do to a cluster that exists', async () => {
  const folder = scratchFolder();
  cpSync('examples/gke-pod-range', folder, { recursive: true });
  expect((await fix(folder)).fixed).toMatchObject([
    { rule: 'cidr/pod-range-too-small', ifClusterExists: expect.stringContaining('cannot be edited in place') },
  ]);
});

it('leaves alone what the base had wrong', async () => {
  const { folder } = Repository.of({ 'main.tf': eksAt('v1.35') });
  expect((await fix(folder, { base: 'HEAD' })).fixed).toEqual([]);
  expect(read(folder)).toBe(eksAt('v1.35'));
});

it.each([
  ['after the most that one run writes', 21, '', /^Wrote 20 fixes:[\s\S]*Run it again/],
  ['where a line is too long to edit', 1, ` # ${'x'.repeat(1000)}`, /^There is no tried fix[\s\S]*1000\s+characters/],
])('names its limit %s', (_, count, comment, said) => {
  const cluster = `resource "aws_eks_cluster" "a" {\n  version = "v1.35"${comment}\n}\n`;
  const folder = scratchFolder(Object.fromEntries(Array.from({ length: count }, (_, i) => [`r${i}/main.tf`, cluster])));
  expect(underkeel(folder, 'check', '--fix', '--as-of', '2026-06-01').stderr).toMatch(said);
});
