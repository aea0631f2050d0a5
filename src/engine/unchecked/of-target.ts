import type { Place } from '../../api/report.ts';
import type { Origin } from '../../core/origin.ts';
import { invalid } from '../../rules/cidr/invalid.ts';
import { invalidVersion } from '../../rules/skew/invalid-version.ts';
import { declarationOf } from '../../sources/declaration.ts';
import type { Target } from '../../sources/source.ts';
import type { Change } from '../compare/change.ts';
import type { Comparison } from '../compare/comparison.ts';
import { linesBehind } from '../compare/edits-behind.ts';
import type { PendingFinding } from '../findings/pending-finding.ts';
import { clusterId } from '../results/cluster-report.ts';
import type { UncheckedCause } from './finding.ts';
import { hiddenChartCauses } from './hidden-charts.ts';
import { unknownCheckCauses } from './unknown-checks.ts';
import { unreadClusterCauses } from './unread-clusters.ts';

/** What the change does to one target that cannot be judged. `found` are the target's findings. */
export function uncheckedIn(
  target: Target,
  { loaded, assessments, before, formerly, formerProblems, inBase }: Comparison,
  found: readonly PendingFinding[],
  change: Change,
  scope: string,
): UncheckedCause[] {
  const { inventory } = loaded;
  // One mistake is one finding: a broken file, or a value that is refused, leaves unknown whatever needs it.
  const isBroken = loaded.problems.some(
    ({ file }) => !formerProblems.some((old) => old.file === change.formerPath(file)),
  );
  if (!before || isBroken) return [];
  const refused = found
    .filter(({ finding }) => finding.status !== 'existing' && [invalid.id, invalidVersion.id].includes(finding.rule))
    .flatMap(({ places }) => places);
  const isRefused = ({ place }: UncheckedCause): boolean =>
    refused.some(({ file, line }) => file === place.file && line === place.line);

  const ofChecks = assessments.flatMap((assessment) => {
    const { cluster } = assessment;
    const then = cluster && formerly?.(cluster);
    if (!cluster || !then) return [];
    // No written line leads to the unknown, so the cause is a deletion, or a line that only decides what is read.
    const fallback = (origins: readonly Origin[]): Place => {
      const behind = linesBehind(origins);
      const declared = declarationOf(cluster, target);
      const read = loaded.reads.files();
      const files = new Set([...target.inputs, ...behind.map(({ file }) => file), declared.file, ...read]);
      return (
        [...files].map((file) => (change.isDeleted(file) ? undefined : change.editIn(file))).find(Boolean) ??
        behind.at(-1) ??
        declared
      );
    };
    const named = { cluster: clusterId(cluster, inventory, target, scope), clusterLabel: cluster.label };
    return [
      ...unknownCheckCauses({ assessment, inventory }, then, change, fallback),
      ...hiddenChartCauses(cluster, then.assessment.cluster, change, fallback),
    ].map((cause) => ({ ...cause, ...named }));
  });
  const ofUnread = unreadClusterCauses(loaded.notes, change, inBase?.notes);
  return [...ofChecks.filter((cause) => !isRefused(cause)), ...ofUnread];
}
