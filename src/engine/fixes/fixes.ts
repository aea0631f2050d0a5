import { remember } from '../../core/maps.ts';
import type { Edit, Finding, Fix } from '../../core/report.ts';
import { SEVERITY_RANK } from '../../core/severity.ts';
import { assessSite, type Fault } from '../assess.ts';
import { type Draft, faultKey } from '../draft.ts';
import type { Estate, SiteKey } from '../estate.ts';
import type { Run } from '../run.ts';
import type { SiteResult } from '../site-result.ts';
import { isWorse } from '../status.ts';
import { applyEdits, editsFor } from './edits.ts';

const MOST_FINDINGS_FIXED = 20;
const MOST_REMEDIES_TRIED = 6;
/** Clusters, pools and ranges, over all trials. A trial evaluates its whole site again, however large that is. */
const MOST_PARTS_TRIED = 10_000;
const LARGEST_SITE_FIXED = 500;

/** What the rules say of a site's files, without any plan. */
interface Standing {
  readonly faults: ReadonlyMap<string, Fault>;
  /** How many clusters and networks there are, and whether every file could be read. */
  readonly owners: number;
  readonly isWhole: boolean;
}

/** Gives each of the first findings the first of its remedies that proves good in every site that the edit reaches. */
export function attachFixes(run: Run, results: readonly SiteResult[], drafts: readonly Draft[]): void {
  const sizes = new Map(results.map(({ key, size }) => [key, size]));
  // Each cluster is summed with all that share its ranges.
  const costs = new Map(results.map(({ key, size, clusters }) => [key, size + Math.floor(clusters.length ** 2 / 10)]));
  let partsLeft = MOST_PARTS_TRIED;
  const affords = (keys: readonly SiteKey[]): boolean => {
    const parts = keys.reduce((sum, key) => sum + (costs.get(key) ?? 0), 0);
    if (parts > partsLeft) return false;
    partsLeft -= parts;
    return true;
  };
  const present = new Map<SiteKey, Standing>();
  const standingNow = (key: SiteKey): Standing => remember(present, key, () => standingOf(run, run.head, key));
  const harmless = new Map<string, boolean>();
  const isHarmless = (edits: readonly Edit[], edited: Estate, tried: SiteKey): boolean => {
    const files = new Set(edits.map((edit) => edit.file));
    const reached = results
      .filter(({ key, reads }) => key !== tried && reads.isReachedBy(files) && run.head.keys.includes(key))
      .map(({ key }) => key);
    const holds = (key: SiteKey): boolean =>
      isNoWorse(standingOf(run, edited, key), present.get(key) ?? standingOf(run, run.head, key));
    return remember(harmless, JSON.stringify(edits), () => affords(reached) && reached.every(holds));
  };

  const fixFor = (draft: Draft): Fix | undefined => {
    const { key, faultKey: sought } = draft;
    if ((sizes.get(key) ?? 0) > LARGEST_SITE_FIXED) return undefined;
    // A suggestion that leaves the same complaint on the same line would look as if it had failed.
    const alike = drafts.filter((other) => other.key === key && isAlike(other.finding, draft.finding));
    const before = standingNow(key);
    const fault = before.faults.get(sought);
    for (const { title, replacements } of fault?.remedies?.().slice(0, MOST_REMEDIES_TRIED) ?? []) {
      const edits = editsFor(replacements);
      if (!edits || !fault || !affords([key])) continue;
      const edited = run.head.withEdits(applyEdits(run.head.tree, edits));
      const after = standingOf(run, edited, key);
      const isMended = alike.every(({ faultKey: each }) => {
        const left = after.faults.get(each);
        return !left || SEVERITY_RANK[left.severity] < SEVERITY_RANK[fault.severity];
      });
      if (isMended && isNoWorse(after, before, fault) && isHarmless(edits, edited, key)) return { title, edits };
    }
    return undefined;
  };

  const fixable = drafts.filter(({ finding, key }) => finding.status !== 'existing' && run.head.keys.includes(key));
  for (const draft of fixable.slice(0, MOST_FINDINGS_FIXED)) {
    const fix = fixFor(draft);
    if (fix) draft.finding.fix = fix;
  }
}

function isAlike(a: Finding, b: Finding): boolean {
  return (['rule', 'severity', 'cluster', 'file', 'line'] as const).every((field) => a[field] === b[field]);
}

function standingOf(run: Run, estate: Estate, key: SiteKey): Standing {
  const { site, problems } = estate.load(key);
  const inBase = run.base?.past.of(key, site);
  const assessments = assessSite(site, (cluster) => inBase?.historyOf(cluster), run);
  const faults = assessments.flatMap((assessment) =>
    assessment.faults.map((fault) => [faultKey(assessment, fault), fault] as const),
  );
  return { faults: new Map(faults), isWhole: problems.length === 0, owners: assessments.length };
}

/** An edit that only hides a fault from us has not mended it. */
function isNoWorse(after: Standing, before: Standing, mended?: Fault): boolean {
  if (after.owners < before.owners || (before.isWhole && !after.isWhole)) return false;
  // Reading a version at last may show that it is old, which is no fault of the fix.
  const mayReveal = mended?.rule === 'skew/invalid-version' || mended?.rule === 'cidr/invalid';
  return [...after.faults].every(([key, fault]) => {
    const former = before.faults.get(key);
    if (former) return !isWorse(fault, former);
    return fault.severity === 'notice' || (fault.severity === 'warning' && mayReveal && !fault.ofTheChange);
  });
}
