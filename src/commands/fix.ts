import type { CheckOptions } from '../api/options.ts';
import type { AppliedFix, Finding, Report } from '../api/report.ts';
import { editedTexts, LONGEST_EDITED_LINE } from '../engine/fixes/edits.ts';
import { LARGEST_TARGET_FIXED, triedFixes } from '../engine/fixes/fixes.ts';
import type { Progress } from '../engine/judge-targets.ts';
import { placedFrom } from '../engine/results/relative-paths.ts';
import type { Baseline } from '../tree/file-tree.ts';
import { overlay } from '../tree/overlay.ts';
import type { Workspace } from '../tree/workspace.ts';
import { remember } from '../util/maps.ts';
import { figure } from '../util/words.ts';
import { checkWorkspace } from './check.ts';

/** Each takes a whole check. */
const MOST_FIXES = 20;

/**
 * `check --fix`: writes the tried fixes, and reports on the files as they then are. Two fixes that are each good alone
 * may clash, as by taking the same free range, so each is sought in the files that those before it have left.
 */
export async function fixWorkspace(
  workspace: Workspace,
  baseline: Baseline | undefined,
  options: CheckOptions,
  onProgress?: Progress,
): Promise<Report> {
  const texts = new Map<string, string>();
  const fixed: AppliedFix[] = [];
  // A fix may lessen a finding and leave it. Fixing that again would, say, move a version by two minors.
  const handled = new Set<string>();
  // Standard input can be read only once.
  const plans = new Map<string, Promise<string>>();
  const edited = (): Workspace => ({
    ...workspace,
    tree: overlay(workspace.tree, new Map(texts)),
    readPlan: (path) => remember(plans, path, () => workspace.readPlan(path)),
  });
  const since = (base: Baseline | undefined): Baseline | undefined =>
    base && { ...base, changed: new Set([...base.changed, ...texts.keys()]) };

  for (let count = -1; count < fixed.length && fixed.length < MOST_FIXES; ) {
    count = fixed.length;
    await checkWorkspace(edited(), since(baseline), options, onProgress, (run, results, pendingFindings) => {
      const open = pendingFindings.filter(({ finding }) => !handled.has(keyOf(finding)));
      // The lines are not printed, so one that may hold a secret is fixed too.
      const [first] = triedFixes(run, results, open, () => true);
      if (!first) return;
      const { finding, fix } = first;
      const isAlike = (other: Finding): boolean =>
        other.rule === finding.rule && other.file === finding.file && other.line === finding.line;
      for (const other of open) if (isAlike(other.finding)) handled.add(keyOf(other.finding));
      for (const [path, text] of editedTexts(run.head.tree, fix.edits)) texts.set(path, text);
      const { file, line } = placedFrom(workspace.scope, fix.edits[0] ?? finding);
      fixed.push({ rule: finding.rule, title: fix.title, file, line });
    });
  }

  const report = await checkWorkspace(edited(), since(baseline), options, onProgress);
  // Without a base, nothing has asked what the fixes do to a cluster that exists.
  const unfixed = since({ tree: workspace.tree, changed: new Set(), renamedFrom: new Map() });
  const ofFixes =
    baseline || texts.size === 0
      ? []
      : (await checkWorkspace(edited(), unfixed, options, onProgress, () => {})).findings;
  workspace.write(texts);
  const errors = ofFixes.filter(({ severity, status }) => severity === 'error' && status !== 'existing');
  return {
    ...report,
    fixed: fixed.map((fix) => {
      const error = errors.find(({ file, line }) => file === fix.file && line === fix.line);
      return error ? { ...fix, ifClusterExists: error.message } : fix;
    }),
  };
}

/** The limits that may be why findings are left. Undefined where none is left, or some were fixed within the limits. */
export function limitsOnFixes({ fixed = [], findings }: Report): string | undefined {
  if (findings.length === 0) return undefined;
  if (fixed.length >= MOST_FIXES) return `One run writes at most ${MOST_FIXES} fixes. Run it again for the rest.`;
  if (fixed.length > 0) return undefined;
  return `A fix must edit literals of this repository, on lines of at most ${figure(LONGEST_EDITED_LINE)} characters, in a root of at most ${LARGEST_TARGET_FIXED} clusters, pools and ranges.`;
}

function keyOf({ cluster, rule, subject }: Finding): string {
  return JSON.stringify([cluster, rule, subject]);
}
