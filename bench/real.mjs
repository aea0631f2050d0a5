// Workloads on checkouts of real repositories, which are only read.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checker, commitAll } from './checks.mjs';
import { isInstalled } from './measure.mjs';

const PEERS = {
  tflint: { name: '`tflint --recursive`', flags: ['--recursive', '--format', 'json'], results: 'issues' },
  trivy: {
    name: '`trivy config`',
    flags: ['config', '--skip-check-update', '--format', 'json', '.'],
    results: 'Results',
  },
};

/** Its root holds no cluster, and no cluster reads it. */
const UNRELATED_FILE = 'terraform/environments/nomis/locals.tf';

/** ministryofjustice/modernisation-platform-environments at 0a0278d. */
export function monorepo({ check, measure, scratch }, repository) {
  cpSync(repository, scratch, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' });
  commitAll(scratch);
  appendFileSync(join(scratch, UNRELATED_FILE), '# A comment.\n');
  const [ours, compared, ...tflint] = measure(
    [
      check('the monorepo', scratch, [], (report) => {
        hasClusters(11)(report);
        assert(report.findings.some(({ fix }) => fix));
      }),
      check('the same with `--base`, an unrelated root changed', scratch, ['--base', 'HEAD'], hasClusters(11)),
      ...peerCommand('tflint', repository),
    ],
    5,
  );
  return {
    runs: [ours, compared, ...tflint],
    targets: [
      ...tflint.map(({ cpu }) => ({
        name: "the monorepo: CPU time, over tflint's",
        figure: ours.cpu / cpu,
        most: 1 / 25,
      })),
      { name: 'the monorepo: peak memory in MB', figure: ours.megabytes, most: 400 },
      {
        name: 'the monorepo with `--base`: CPU time, over the run without it',
        figure: compared.cpu / ours.cpu,
        most: 1.2,
      },
    ],
  };
}

/** awslabs/data-on-eks at a546a19. */
export function dataOnEks({ node, check, measure, earlierCli }, repository) {
  if (!earlierCli) console.error('Skipped: the comparison with an earlier build, which --earlier-cli names.');
  const earlier =
    earlierCli && checker(node, earlierCli)('the same, by the earlier build', repository, [], hasClusters(13));
  const runs = measure([check('data-on-eks', repository, [], hasClusters(13)), ...(earlier ? [earlier] : [])], 5);
  const [ours, ...others] = runs;
  const name = "data-on-eks: CPU time, over the earlier build's";
  return { runs, targets: others.map(({ cpu }) => ({ name, figure: ours.cpu / cpu, most: 0.5 })) };
}

/** cds-snc/notification-terraform at c446304. */
export function notification({ check, measure }, repository) {
  const peers = Object.keys(PEERS).flatMap((program) => peerCommand(program, repository));
  const [ours, ...theirs] = measure([check('notification-terraform', repository, [], hasClusters(4)), ...peers], 5);
  const figure = ours.cpu / Math.min(...theirs.map(({ cpu }) => cpu));
  const target = { name: "notification-terraform: CPU time, over the faster peer's", figure, most: 0.1 };
  return { runs: [ours, ...theirs], targets: theirs.length > 0 ? [target] : [] };
}

function hasClusters(count) {
  return ({ clusters }) => assert.equal(clusters.filter(({ checks }) => checks.length > 0).length, count);
}

/** Empty where the peer is not installed. */
function peerCommand(program, cwd) {
  if (!isInstalled(program)) {
    console.error(`Skipped: ${program} is not on the PATH.`);
    return [];
  }
  const { name, flags, results } = PEERS[program];
  const command = {
    name: `the same, ${name}`,
    // Without a network, it waits for no modules or check bundles.
    argv: ['unshare', '--map-root-user', '--net', program, ...flags],
    cwd,
    verify: ({ stdout }) => assert(JSON.parse(stdout)[results].length > 0),
  };
  return [command];
}
