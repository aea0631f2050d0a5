import type { Edit, Finding, Fix } from '../../api/report.ts';
import { SEVERITY_RANK } from '../../core/severity.ts';
import type { Replacement } from '../../model/policy.ts';
import type { Target } from '../../sources/source.ts';
import { remember } from '../../util/maps.ts';
import { once } from '../../util/once.ts';
import { isWorse } from '../compare/status.ts';
import type { RuleFailure } from '../evaluate/assess.ts';
import type { PendingFinding } from '../findings/pending-finding.ts';
import { mayShowEdit } from '../findings/secrets.ts';
import type { Run } from '../run.ts';
import type { TargetResult } from '../target-result.ts';
import { editedTexts, editsFor } from './edits.ts';
import { reachedBy } from './reach.ts';
import { stateOf, summaryOf, type TargetState } from './target-state.ts';

const MOST_FINDINGS_FIXED = 20;
const MOST_REMEDIES_TRIED = 6;
/** The budget for trying fixes, counted in clusters, pools and ranges, as each trial evaluates a whole target again. */
const MOST_PARTS_TRIED = 10_000;
export const LARGEST_TARGET_FIXED = 500;

/** Gives findings their fixes, where the edited lines may be shown. */
export function attachFixes(
  run: Run,
  results: readonly TargetResult[],
  pendingFindings: readonly PendingFinding[],
): void {
  const isShown: EditFilter = (edit, replacements, { message }) =>
    mayShowEdit(edit, replacements, run.isTracked, message);
  for (const { finding, fix } of triedFixes(run, results, pendingFindings, isShown)) finding.fix = fix;
}

type EditFilter = (edit: Edit, replacements: readonly Replacement[], finding: Finding) => boolean;

/** For each of the first findings, the first of its remedies that proves good in every target that the edit reaches. */
export function* triedFixes(
  run: Run,
  results: readonly TargetResult[],
  pendingFindings: readonly PendingFinding[],
  isAllowed: EditFilter,
): Generator<{ finding: Finding; fix: Fix }> {
  const sizes = new Map(results.map(({ target, size }) => [target, size]));
  // The cost of a trial grows with the square of a target's clusters, as those that share ranges are summed together.
  const costs = new Map(
    results.map(({ target, size, clusters }) => [target, size + Math.floor(clusters.length ** 2 / 10)]),
  );
  let partsLeft = MOST_PARTS_TRIED;
  const affords = (targets: readonly Target[]): boolean => {
    const parts = targets.reduce((sum, target) => sum + (costs.get(target) ?? 0), 0);
    if (parts > partsLeft) return false;
    partsLeft -= parts;
    return true;
  };
  const detailed = new Map(results.flatMap(({ target, state }) => (state ? [[target, state] as const] : [])));
  const present = new Map<Target, TargetState>();
  const stateNow = (target: Target): TargetState =>
    detailed.get(target) ?? remember(present, target, () => summaryOf(stateOf(run, run.head, target)));

  // Several environments of a root often need the same edit, and each must be tried on all of them, so trials are
  // shared.
  const trials = new Map<string, Map<Target, TargetState>>();
  const trialOf = (edits: readonly Edit[]): ((target: Target) => TargetState) => {
    const states = remember(trials, JSON.stringify(edits), () => new Map<Target, TargetState>());
    const trial = once(() => run.head.trialOf(editedTexts(run.head.tree, edits)));
    return (target) => remember(states, target, () => trial()((edited) => summaryOf(stateOf(run, edited, target))));
  };
  const ofFiles = new Set(run.head.targets);
  const harmless = new Map<string, boolean>();
  const isHarmless = (replacements: readonly Replacement[], stateAfter: typeof stateNow, tried: Target): boolean => {
    const reached = reachedBy(replacements, results).filter((target) => target !== tried && ofFiles.has(target));
    return affords(reached) && reached.every((target) => isNoWorse(stateAfter(target), stateNow(target)));
  };

  const fixFor = (pending: PendingFinding): Fix | undefined => {
    const { target, failureKey: sought } = pending;
    if ((sizes.get(target) ?? 0) > LARGEST_TARGET_FIXED) return undefined;
    // A suggestion that leaves the same complaint on the same line would look as if it had failed.
    const alike = pendingFindings.filter((other) => other.target === target && isAlike(other.finding, pending.finding));
    const before = remember(detailed, target, () => stateOf(run, run.head, target));
    const failure = before.failures.get(sought);
    for (const { title, replacements } of failure?.remedies?.().slice(0, MOST_REMEDIES_TRIED) ?? []) {
      const edits = editsFor(replacements);
      if (!edits?.every((edit) => isAllowed(edit, replacements, pending.finding))) continue;
      if (!failure || !affords([target])) continue;
      const stateAfter = trialOf(edits);
      const after = stateAfter(target);
      const isMended = alike.every(({ failureKey: each }) => {
        const left = after.failures.get(each);
        return !left || SEVERITY_RANK[left.severity] < SEVERITY_RANK[failure.severity];
      });
      if (!isMended || !isNoWorse(after, before, failure)) continue;
      if (remember(harmless, JSON.stringify(edits), () => isHarmless(replacements, stateAfter, target)))
        return { title, edits };
    }
    return undefined;
  };

  const fixable = pendingFindings.filter(({ finding, target }) => finding.status !== 'existing' && ofFiles.has(target));
  for (const pending of fixable.slice(0, MOST_FINDINGS_FIXED)) {
    const fix = fixFor(pending);
    if (fix) yield { finding: pending.finding, fix };
  }
}

function isAlike(a: Finding, b: Finding): boolean {
  return (['rule', 'severity', 'cluster', 'file', 'line'] as const).every((field) => a[field] === b[field]);
}

/** Whether an edit does no harm. One that makes a file unreadable or a cluster vanish has only hidden the fault. */
function isNoWorse(after: TargetState, before: TargetState, mended?: RuleFailure): boolean {
  if (after.owners < before.owners || (before.isWhole && !after.isWhole)) return false;
  // Reading a version at last may show that it is old, which is no fault of the fix.
  const mayReveal = mended?.rule === 'skew/invalid-version' || mended?.rule === 'cidr/invalid';
  return [...after.failures].every(([target, failure]) => {
    const former = before.failures.get(target);
    if (former) return !isWorse(failure, former);
    return failure.severity === 'notice' || (failure.severity === 'warning' && mayReveal && !failure.ofTheChange);
  });
}
