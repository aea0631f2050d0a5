import { posix } from 'node:path';
import { pathFrom } from '../../core/paths.ts';
import { UsageError } from '../../core/problem.ts';
import { code, listed } from '../../core/words.ts';
import { readSite } from '../../platforms/read-site.ts';
import { PLATFORMS } from '../../platforms/registry.ts';
import { PlanDeployments } from '../../terraform/plan/deployments.ts';
import { fittingRoots, fittingUnits } from '../../terraform/plan/matching.ts';
import type { Plan } from '../../terraform/plan/plan.ts';
import type { Unit } from '../../terraform/unit.ts';
import type { Estate, SiteKey } from '../estate.ts';
import type { PlanArgument } from './argument.ts';

export interface GivenPlan extends PlanArgument {
  readonly plan: Plan;
  /** From the root of the tree. */
  readonly path: string;
  /** How a sentence about it begins. */
  readonly subject: string;
}

/** A plan, and the site as which it is judged. */
export interface Seat extends GivenPlan {
  readonly key: SiteKey;
  /** Undefined where its files are not at hand. */
  readonly unit: Unit | undefined;
}

interface Match {
  readonly given: GivenPlan;
  readonly unit: Unit | undefined;
  /** Set where the user names an environment that the files do not have. */
  readonly environment?: string;
}

export function seatPlans(plans: readonly GivenPlan[], head: Estate, scope: string): Seat[] {
  const matches = plans.flatMap((given) =>
    given.target === undefined ? (found(given, head, scope) ?? []) : named(given, given.target, head, scope),
  );
  const seats = matches.map((match): Seat => {
    const { given, unit } = match;
    const place = unit ?? { root: scope, environment: null, inputs: [] };
    const isShared = unit
      ? matches.some((other) => other !== match && other.unit === unit)
      : matches.length > 1 || head.keys.some(({ root }) => root === scope);
    // A root whose values all come from the pipeline has as many environments as it has plans.
    const environment = match.environment ?? place.environment ?? (isShared ? nameOf(given, plans, scope) : null);
    const id = `${unit ? unit.root : `plan ${scope}`}\n${environment ?? ''}`;
    return { ...given, unit, key: head.keys.find((key) => key.id === id) ?? { ...place, environment, id } };
  });
  for (const seat of seats) {
    const rival = seats.find((other) => other !== seat && other.key.id === seat.key.id);
    if (!rival) continue;
    const both = `${code(seat.file)} and ${code(rival.file)} are both plans of ${code(targetOf(seat.key, scope))}`;
    throw new UsageError(`${both}. Pass one, or say what each is of, as ${code('FILE=ROOT@ENVIRONMENT')}.`);
  }
  return seats;
}

/** Undefined for a plan that has nothing to add. */
function found(given: GivenPlan, head: Estate, scope: string): Match | undefined {
  const { plan, path } = given;
  const { terraform } = head;
  const types = PLATFORMS.flatMap((platform) => platform.types);
  const fitting = fittingRoots(plan, terraform.roots);
  // The blocks of a Terragrunt unit whose source cannot be read are not known, so only the plan's place can tell.
  const unread = terraform.roots.filter(
    ({ reach, path: root }) => reach.start.files.length === 0 && root === posix.dirname(path),
  );
  const units = (fitting.length > 0 ? fitting : unread).flatMap((root) => root.units());
  const isTelling = plan.types().some((type) => types.includes(type.replace(/^data\./, '')));
  // A root with no cluster or network may still hold pools, so it takes a plan that can be of nothing else.
  if (!isTelling && units.length !== 1 && !units.some((unit) => terraform.units.includes(unit))) return undefined;

  const [unit, ...others] = fittingUnits(given, units, terraform, types);
  if (!unit || others.length === 0) return { given, unit };
  if (readSite(new PlanDeployments(plan, path, unit).after).clusters.length === 0) return undefined;
  const targets = [unit, ...others].map((each) => code(targetOf(each, scope)));
  throw new UsageError(
    `${given.subject} fits ${listed(targets)} alike. Say which it is of, as in ${code(`--plan ${given.file}=${targetOf(unit, scope)}`)}.`,
  );
}

function named(given: GivenPlan, target: string, { terraform }: Estate, scope: string): Match {
  const rootAt = (folder: string): (typeof terraform.roots)[number] | undefined => {
    const path = posix.join(scope, folder.replaceAll('\\', '/')).replace(/\/$/, '');
    return terraform.roots.find((root) => root.path === path);
  };
  // A folder's own name may hold an `@`.
  const [, folder = target, environment] = (rootAt(target) ? undefined : /^(.*)@([^@]+)$/.exec(target)) ?? [];
  const root = rootAt(folder);
  if (!root) {
    const roots = terraform.roots.map(({ path }) => code(pathFrom(scope, path)));
    const known = roots.length > 0 ? `The roots are ${listed(roots)}.` : 'There is none.';
    throw new UsageError(`${code(folder)} is no root module of the checked folder. ${known}`);
  }
  const units = root.units();
  const [only] = units;
  if (only && units.length === 1)
    return { given, unit: only, environment: environment === only.name ? undefined : environment };
  const types = PLATFORMS.flatMap((platform) => platform.types);
  const [unit, other] =
    environment === undefined
      ? fittingUnits(given, units, terraform, types)
      : units.filter((each) => each.environment === environment);
  if (unit && !other) return { given, unit };
  const choices = listed(units.map((each) => code(targetOf(each, scope))));
  throw new UsageError(`${given.subject} needs one of the environments of its root, after the \`=\`: ${choices}.`);
}

function targetOf({ root, environment }: Unit, scope: string): string {
  return pathFrom(scope, root) + (environment === null ? '' : `@${environment}`);
}

/** `prod` for `plans/prod.json`, and more of the path where that is needed to tell two apart. */
function nameOf(given: GivenPlan, all: readonly GivenPlan[], scope: string): string {
  const stem = ({ path }: GivenPlan): string => posix.basename(path).replace(/\.json$/i, '');
  if (all.every((other) => other === given || stem(other) !== stem(given))) return stem(given);
  return all.some((other) => other !== given && other.path === given.path) ? given.file : pathFrom(scope, given.path);
}
