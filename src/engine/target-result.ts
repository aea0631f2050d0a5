import type { ClusterChange } from '../api/change-report.ts';
import type { ClusterReport } from '../api/report.ts';
import type { Problem, UnreadNote } from '../core/diagnostics.ts';
import type { Inventory } from '../model/inventory.ts';
import type { Target } from '../sources/source.ts';
import type { RecordingTree } from '../tree/recording-tree.ts';
import { compareTarget } from './compare/comparison.ts';
import { statusesOf } from './compare/status.ts';
import type { RuleFailure } from './evaluate/assess.ts';
import { type PendingFinding, pendingFindingsOf, type WaivableFinding } from './findings/pending-finding.ts';
import { removedByPlan } from './findings/removed-clusters.ts';
import { withoutSecrets } from './findings/secrets.ts';
import { stateFrom, type TargetState } from './fixes/target-state.ts';
import { changeOf } from './results/changes.ts';
import { checksOf, clusterId, describeCluster } from './results/cluster-report.ts';
import { unknownBaseOf } from './results/unknown-base.ts';
import type { Run } from './run.ts';
import type { UncheckedCause } from './unchecked/finding.ts';
import { uncheckedIn } from './unchecked/of-target.ts';

/** All that the report needs of a target, as plain data, so that its evaluation can be dropped. */
export interface TargetResult {
  readonly target: Target;
  readonly reads: RecordingTree;
  /** It holds a cluster or network, and the change reaches it. */
  readonly touched: boolean;
  /** Its clusters, pools and ranges, as a measure of what evaluating it costs. */
  readonly size: number;
  readonly clusters: ClusterReport[];
  readonly changes: readonly ClusterChange[];
  readonly pendingFindings: readonly PendingFinding[];
  readonly removedByPlan: readonly WaivableFinding[];
  readonly unchecked: readonly UncheckedCause[];
  readonly problems: readonly Problem[];
  readonly formerProblems: readonly Problem[];
  readonly notes: readonly UnreadNote[];
  /** Where fixes start from. It holds on to the evaluation, so it is set only where the head keeps that anyway. */
  readonly state?: TargetState<RuleFailure>;
}

export function judgeTarget(run: Run, target: Target): TargetResult {
  const comparison = compareTarget(run, target);
  const { loaded, assessments, historyOf, before, formerProblems } = comparison;
  const change = run.base?.change;
  const clusters: ClusterReport[] = [];
  const changes: ClusterChange[] = [];
  const pendingFindings: PendingFinding[] = [];
  for (const assessment of assessments) {
    const { cluster } = assessment;
    const formerly = before?.(assessment);
    const id = cluster ? clusterId(cluster, loaded.inventory, target, run.workspace.scope) : null;
    if (cluster && id !== null) {
      const described = describeCluster(cluster, target, historyOf(cluster)?.former?.cluster, run);
      const plan = run.plans.get(target.id)?.file;
      if (plan) described.inputs.push(plan);
      clusters.push({ id, ...described, touched: before !== undefined, checks: checksOf(assessment, formerly) });
    }
    const statusOf = statusesOf(assessment, formerly, comparison, change);
    const failures = assessment.failures.map((failure) => withoutSecrets(failure, run.isTracked));
    const context = {
      target,
      clusterId: id,
      change,
      statusOf,
      unknownBaseOf: (failure: RuleFailure) => unknownBaseOf(failure, run),
    };
    const found = pendingFindingsOf({ ...assessment, failures }, context);
    for (const pending of found) {
      if (!run.isTracked(pending.finding.file)) pending.finding.excerpt = undefined;
      pendingFindings.push(pending);
    }
    const history = cluster && historyOf(cluster);
    if (cluster && id !== null && history && history.former?.cluster !== cluster) {
      const sides = { before: history.former?.cluster, after: cluster, beforeInFiles: history.formerInFiles };
      const replaced = found.flatMap(({ finding }) => finding.replaces ?? []);
      const changed = changeOf(id, sides, replaced, run);
      if (changed) changes.push(changed);
    }
  }
  const unchecked = change ? uncheckedIn(target, comparison, pendingFindings, change, run.workspace.scope) : [];
  const { reads, problems, notes } = loaded;
  const isJudgedFromFiles = !run.plans.has(target.id) && before !== undefined;
  return {
    target,
    reads,
    state: isJudgedFromFiles && run.head.keeps(target) ? stateFrom(assessments, problems) : undefined,
    touched: before !== undefined && assessments.length > 0,
    size: sizeOf(loaded.inventory),
    clusters,
    changes,
    pendingFindings,
    removedByPlan: removedByPlan(comparison, target, run),
    unchecked,
    problems,
    formerProblems,
    notes: notes.map(({ hides, ...note }) => (hides ? { ...note, hides: { subject: hides.subject } } : note)),
  };
}

function sizeOf({ clusters, networks }: Inventory): number {
  const ofClusters = clusters.map(({ nodePools }) => 1 + nodePools.length);
  return [...ofClusters, ...networks.map(({ constraints }) => constraints.ranges.length)].reduce(
    (sum, size) => sum + size,
    0,
  );
}
