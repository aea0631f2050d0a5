import { remember } from '../../../util/maps.ts';
import { STAGES, wordsOf } from '../../../util/stages.ts';
import type { RootEnvironment } from '../root-environment.ts';

/** What says which environment a root instance is. */
export interface EnvironmentKey {
  /** Those of the environment's name. */
  readonly own: readonly string[];
  /** With those of its folders. */
  readonly all: ReadonlySet<string>;
  readonly stages: readonly string[];
  readonly aliases: readonly string[];
}

/** Each environment is asked about by every other that looks for its counterpart. */
const keys = new WeakMap<RootEnvironment, EnvironmentKey>();

export function environmentKeyOf(rootEnv: RootEnvironment): EnvironmentKey {
  return remember(keys, rootEnv, () => keyOf(rootEnv));
}

function keyOf(rootEnv: RootEnvironment): EnvironmentKey {
  const own = wordsOf(rootEnv.name ?? rootEnv.workspace ?? '');
  const all = new Set([...wordsOf(rootEnv.root), ...own]);
  return {
    own,
    all,
    aliases: rootEnv.aliases ?? [],
    stages: STAGES.filter((stage) => all.has(stage)),
  };
}

const counterparts = new WeakMap<EnvironmentKey, Map<readonly RootEnvironment[], RootEnvironment | undefined>>();

/** The one environment of another root that goes with ours, if that is clear. */
export function counterpart(ours: EnvironmentKey, rootEnvs: readonly RootEnvironment[]): RootEnvironment | undefined {
  if (rootEnvs.length < 2) return findCounterpart(ours, rootEnvs);
  return remember(
    remember(counterparts, ours, () => new Map()),
    rootEnvs,
    () => findCounterpart(ours, rootEnvs),
  );
}

function findCounterpart(ours: EnvironmentKey, rootEnvs: readonly RootEnvironment[]): RootEnvironment | undefined {
  const others = rootEnvs.map((rootEnv) => [rootEnv, environmentKeyOf(rootEnv)] as const);
  const aliased = others.filter(([{ workspace }]) => workspace !== undefined && ours.aliases.includes(workspace));
  if (aliased.length === 1) return aliased[0]?.[0];
  const possible = others.filter(
    ([, { stages }]) => !stages.length || !ours.stages.length || stages.some((stage) => ours.stages.includes(stage)),
  );
  if (others.length === 1) return possible[0]?.[0];
  // `prod-eu` goes with `prod-eu` where there is one, and otherwise with `prod`.
  const [best, second] = possible
    .filter(([, { own }]) => own.length > 0 && own.every((word) => ours.all.has(word)))
    .sort(([, a], [, b]) => b.own.length - a.own.length);
  return best && best[1].own.length !== second?.[1].own.length ? best[0] : undefined;
}
