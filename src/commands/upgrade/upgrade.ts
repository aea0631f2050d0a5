import type { UpgradeOptions } from '../../api/options.ts';
import type { ClusterReport, Note } from '../../api/report.ts';
import type { SkippedCluster, UpgradeReport } from '../../api/upgrade-report.ts';
import { UsageError } from '../../core/diagnostics.ts';
import { compareVersions, parseVersion, type Version } from '../../core/version.ts';
import { placedFrom } from '../../engine/results/relative-paths.ts';
import { unreadOf } from '../../engine/results/unread.ts';
import { isAsked, openRun, type Run } from '../../engine/run.ts';
import { judgeTarget, type TargetResult } from '../../engine/target-result.ts';
import type { Baseline } from '../../tree/file-tree.ts';
import type { Workspace } from '../../tree/workspace.ts';
import { pathFrom } from '../../util/paths.ts';
import { chooseCluster, chooseClusters } from '../choose-cluster.ts';
import type { Position } from './attempt.ts';
import { DryRun } from './dry-run.ts';
import { groupsOf, type VersionGroup } from './groups.ts';
import { UpgradePlanner } from './planner.ts';
import { type StatedVersions, statedVersions } from './running.ts';
import { type PlannedStep, reportedStep } from './steps.ts';

export async function planUpgrade(
  workspace: Workspace,
  baseline: Baseline | undefined,
  options: UpgradeOptions,
): Promise<UpgradeReport> {
  const goal = parseVersion(options.to.trim());
  if (!goal) throw new UsageError(`"${options.to}" is not a version; write one such as 1.35`);
  const { scope } = workspace;
  const run = await openRun(workspace, baseline, options);
  const results = run.head.targets.map((target) => judgeTarget(run, target));
  const clusters = choose(run, results, options.cluster);
  const all = results.flatMap((result) => result.clusters);
  const { stated } = statedVersions(run, all);
  const { groups, steps, skipped } = planGroups(run, new DryRun(run, results), clusters, stated, goal);
  const leading = groups[steps[0]?.group ?? 0];
  const leader = clusters.find(({ id }) => id === leading?.chosen[0]);
  if (!leading || !leader) {
    const others = skipped.length > 1 ? `none of the ${skipped.length} clusters has a plan; for one, ` : '';
    throw new UsageError(`${others}${skipped[0]?.reason}`);
  }

  const unread = options.cluster === undefined ? await unreadPlaces(run, results) : [];
  const texts = options.write && steps[0]?.step.writable ? steps[0].step.texts : new Map<string, string>();
  if (texts.size > 0) workspace.write(texts);
  const chosen = new Set(clusters.map(({ id }) => id));
  const concerned = new Set([...chosen, ...steps.flatMap(({ step }) => step.clusters)]);
  const { id, file, line } = placedFrom(scope, leader);
  return {
    schemaVersion: 1,
    asOf: run.asOf,
    cluster: id,
    file,
    line,
    from: leading.from.text,
    to: goal.text,
    clusters: all.flatMap(({ id, name }) => (concerned.has(id) ? { id, name } : [])),
    groups: groups.map(({ chosen, from, place }) => ({
      clusters: [...chosen],
      from: from.text,
      ...placedFrom(scope, place),
    })),
    steps: steps.map(({ step, group }, index) =>
      reportedStep(step, { group, chosen, scope, isWritten: index === 0 && texts.size > 0 }),
    ),
    skipped,
    unread,
    ...(options.write && {
      outcome: texts.size > 0 ? 'written' : steps.length > 0 ? 'by-hand' : 'arrived',
      written: [...texts.keys()].map((path) => pathFrom(scope, path)),
    }),
  };
}

async function unreadPlaces(run: Run, results: readonly TargetResult[]): Promise<Note[]> {
  const { problems, notes } = await unreadOf(run, results);
  return [
    ...problems.map(({ file, line, message }) => ({ kind: 'unread' as const, file, line, message })),
    ...notes.filter(({ mayHideCluster }) => mayHideCluster),
  ];
}

interface UpgradePlan {
  readonly groups: VersionGroup[];
  readonly steps: { step: PlannedStep; group: number }[];
  readonly skipped: SkippedCluster[];
}

/** Each group starts from the files as the groups before have left them. One that stops goes on once the others are level. */
function planGroups(
  run: Run,
  dryRun: DryRun,
  clusters: readonly ClusterReport[],
  stated: StatedVersions,
  goal: Version,
): UpgradePlan {
  const plan: UpgradePlan = { groups: [], steps: [], skipped: [] };
  let position: Position = { stage: dryRun.start(), placeholders: [] };
  const skip = (cluster: string, reason: string): number => plan.skipped.push({ cluster, reason });
  const planners = groupsOf(clusters, dryRun, stated, skip).map(
    (group) => new UpgradePlanner(dryRun, run, group, position),
  );
  /** Whether the planner found a way. */
  const takeTurn = (planner: UpgradePlanner, go: () => string | undefined): boolean => {
    const { group, steps } = planner;
    const count = steps.length;
    planner.position = position;
    const refusal = go();
    if (refusal !== undefined) {
      for (const cluster of group.chosen) skip(cluster, refusal);
      return false;
    }
    if (!plan.groups.includes(group)) plan.groups.push(group);
    plan.steps.push(...steps.slice(count).map((step) => ({ step, group: plan.groups.indexOf(group) })));
    position = planner.position;
    return true;
  };
  for (let open = planners, isStuck = false; open.length > 0; ) {
    const [count, stopped]: [number, UpgradePlanner[]] = [plan.steps.length, []];
    for (const [index, planner] of open.entries()) {
      // Where nobody could move, the first goes on, and what it breaks is work by hand.
      const turn = { until: stopped[0]?.reached, mayStop: !isStuck || index > 0 };
      if (takeTurn(planner, () => planner.travel(goal, turn)) && compareVersions(planner.reached, goal) < 0)
        stopped.push(planner);
    }
    isStuck = plan.steps.length === count;
    open = stopped;
  }
  for (const planner of planners.filter(({ isWaiting }) => isWaiting))
    takeTurn(planner, () => void planner.level(true));
  return plan;
}

/** A glob, like no name at all, may mean several clusters. Any other word must mean one, as files may be written. */
function choose(run: Run, results: readonly TargetResult[], wanted: string | undefined): readonly ClusterReport[] {
  const all = results.filter(({ target, reads }) => isAsked(run, target, reads)).flatMap(({ clusters }) => clusters);
  const problems = [...run.head.problems, ...results.flatMap((result) => result.problems)];
  if (wanted === undefined || wanted.includes('*')) return chooseClusters(all, wanted, '--cluster', problems);
  return [chooseCluster(all, wanted, '--cluster', problems)];
}
