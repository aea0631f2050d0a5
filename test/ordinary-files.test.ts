import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { check } from '../src/index.ts';
import { checkFiles } from './support/check.ts';
import { scratchFolder } from './support/repository.ts';

const CLUSTER = 'variable "v" {}\nresource "aws_eks_cluster" "main" { version = var.v }\n';

it('reads on past the byte order mark that joining two files leaves', async () => {
  const { findings } = await checkFiles({ '.env': 'K8S_VERSION=1.35.1\r\n\ufeffPOD_CIDR=10.244.0.0/33\r\n' });
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'cidr/invalid', line: 2 }));
});

it('finds variable files and the configuration in any letter case', async () => {
  const files = { 'main.tf': CLUSTER, 'Terraform.TFVARS': 'v = "1.14"\n' };
  expect(await check({ path: scratchFolder(files) })).toMatchObject({ passed: false });
  const path = scratchFolder({ ...files, '.Underkeel.YML': 'fail-on: never\n' });
  expect(await check({ path })).toMatchObject({ passed: true, clusters: [{ version: '1.14' }] });
});

it('names a link that Git has checked out as text', async () => {
  const { problems } = await checkFiles({ 'common/main.tf': CLUSTER, 'prod/main.tf': '../common/main.tf' });
  expect(problems).toMatchObject([{ file: 'prod/main.tf', message: expect.stringContaining('core.symlinks') }]);
});

it('names the line ends of a configuration that has CR alone', async () => {
  await expect(checkFiles({ 'main.tf': CLUSTER }, { config: 'strict: true\rfail-on: never\r' })).rejects.toThrow(
    /CR alone/,
  );
});

it.runIf(process.platform === 'linux')('says that a file is named in another encoding', async () => {
  const path = scratchFolder({ 'main.tf': CLUSTER });
  writeFileSync(Buffer.concat([Buffer.from(`${path}/caf`), Buffer.from('é.tf', 'latin1')]), '');
  expect((await check({ path })).problems).toMatchObject([
    { message: expect.stringContaining('name that is not UTF-8') },
  ]);
});
