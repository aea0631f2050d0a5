import type { Problem } from '../../core/diagnostics.ts';
import type { Target } from '../../sources/source.ts';
import type { Measure } from '../compare/status.ts';
import { type Assessment, assessInventory, type RuleFailure } from '../evaluate/assess.ts';
import type { Revision } from '../evaluate/revision.ts';
import { failureKey } from '../findings/pending-finding.ts';
import type { Run } from '../run.ts';

/** What the rules say of a target's files, without any plan. */
export interface TargetState<Failure = Measure & Pick<RuleFailure, 'ofTheChange'>> {
  readonly failures: ReadonlyMap<string, Failure>;
  /** How many clusters and networks there are, and whether every file could be read. */
  readonly owners: number;
  readonly isWhole: boolean;
}

export function stateOf(run: Run, revision: Revision, target: Target): TargetState<RuleFailure> {
  const { inventory, problems } = revision.load(target);
  const inBase = run.base?.baseRevision.of(target, inventory);
  return stateFrom(
    assessInventory(inventory, (cluster) => inBase?.historyOf(cluster), run),
    problems,
  );
}

export function stateFrom(assessments: readonly Assessment[], problems: readonly Problem[]): TargetState<RuleFailure> {
  const failures = assessments.flatMap((assessment) =>
    assessment.failures.map((failure) => [failureKey(assessment, failure), failure] as const),
  );
  return { failures: new Map(failures), isWhole: problems.length === 0, owners: assessments.length };
}

/** Keeps only the measure of each failure, so that the evaluation behind it can be freed. */
export function summaryOf(state: TargetState<RuleFailure>): TargetState {
  const measures = [...state.failures].map(
    ([key, { severity, shortfall, side, ofTheChange }]) => [key, { severity, shortfall, side, ofTheChange }] as const,
  );
  return { ...state, failures: new Map(measures) };
}
