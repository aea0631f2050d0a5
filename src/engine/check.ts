import type { Baseline } from '../core/file-tree.ts';
import type { Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import type { Workspace } from '../core/workspace.ts';
import { oldestDataDate } from '../platforms/read-site.ts';
import { configuredDrafts, configuredSeverity } from './configured.ts';
import type { SiteKey } from './estate.ts';
import { attachFixes } from './fixes/fixes.ts';
import { passesGate } from './gate.ts';
import { configurationNotes, dataNotes, lostClusterNote, unreadNotes } from './notes.ts';
import type { CheckOptions } from './options.ts';
import { sortProblems } from './problems.ts';
import { withPathsFrom } from './relative-paths.ts';
import { isAsked, openRun, type Run } from './run.ts';
import { judgeSite, type SiteResult } from './site-result.ts';
import { applyWaivers } from './waivers/apply.ts';

export type Progress = (activity: string, count?: { done: number; total: number }) => void;

export async function checkWorkspace(
  workspace: Workspace,
  baseline: Baseline | undefined,
  options: CheckOptions,
  onProgress?: Progress,
): Promise<Report> {
  const run = await openRun(workspace, baseline, options);
  const { results, crashes, formerCrashes } = judgeSites(run, onProgress);
  // For one file, other roots are not asked about; after a crash, not every cluster has been followed.
  const lost = workspace.file === undefined && crashes.length === 0 ? (run.base?.past.lostClusters() ?? []) : [];

  const drafts = configuredDrafts(run.config, results);
  const fromBase = options.configFromBase === true && baseline !== undefined;
  const waivers = applyWaivers(run, drafts, fromBase);
  if (waivers.standing.length > 0) onProgress?.('Trying fixes');
  attachFixes(run, results, waivers.standing);

  const unreadable = await sortProblems(
    run,
    [...results.flatMap((result) => result.problems), ...crashes],
    [...results.flatMap((result) => result.formerProblems), ...formerCrashes],
  );
  const clusters = results
    .flatMap((result) => result.clusters)
    .map((cluster) => ({
      ...cluster,
      checks: cluster.checks.filter(({ rule }) => configuredSeverity(run.config, rule) !== 'off'),
    }));
  const verdicts = {
    findings: waivers.standing.map((draft) => draft.finding),
    clusters,
    problems: unreadable.problems,
  };
  const dataDate = oldestDataDate();
  return withPathsFrom(workspace.scope, {
    schemaVersion: 1,
    asOf: run.asOf,
    dataDate,
    compared: run.base !== undefined,
    reached: !run.base || results.some((result) => result.touched) || lost.length > 0,
    passed: passesGate(verdicts, options.failOn ?? run.config.failOn ?? 'error', options.strict ?? run.config.strict),
    ...verdicts,
    waived: waivers.waived,
    notes: [
      ...configurationNotes(run, fromBase),
      ...waivers.notes,
      ...unreadable.notes,
      ...lost.map(lostClusterNote),
      ...unreadNotes(
        run,
        results.flatMap((result) => result.remarks),
      ),
      ...dataNotes(clusters, run.asOf, dataDate),
    ],
  });
}

interface Judged {
  readonly results: SiteResult[];
  readonly crashes: Problem[];
  /** Those of `crashes` that the base has too. */
  readonly formerCrashes: Problem[];
}

/** A bug of ours must neither pass for a clean result, nor cost the other roots theirs, nor block every later change. */
function judgeSites(run: Run, onProgress: Progress | undefined): Judged {
  const judged: Judged = { results: [], crashes: [], formerCrashes: [] };
  for (const [index, key] of run.keys.entries()) {
    onProgress?.('Checking roots and environments', { done: index, total: run.keys.length });
    try {
      const result = judgeSite(run, key);
      if (isAsked(run, key, result.reads)) judged.results.push(result);
    } catch (error) {
      if (process.env.UNDERKEEL_DEBUG) throw error;
      const message = `underkeel failed here, which is a bug in it; please report it (${String(error).split('\n')[0]}).`;
      const crash = { file: key.envFile ?? key.root, line: 1, message };
      judged.crashes.push(crash);
      if (crashesInBase(run, key)) judged.formerCrashes.push(crash);
    }
  }
  return judged;
}

function crashesInBase(run: Run, key: SiteKey): boolean {
  if (!run.base?.past.has(key)) return false;
  try {
    judgeSite({ ...run, head: run.base.past.estate, base: undefined, plans: new Map() }, key);
    return false;
  } catch {
    return true;
  }
}
