import { posix } from 'node:path';
import { placeOf } from '../../../core/source-file.ts';
import type { Expression } from '../../../syntax/hcl/ast.ts';
import { remember } from '../../../util/maps.ts';
import type { ModuleInstance } from '../evaluation/instance.ts';
import type { EvaluatedRoot } from '../evaluation/root.ts';
import { scopeOf } from '../evaluation/setting.ts';
import { itemsOf } from '../language/access.ts';
import { evaluate } from '../language/evaluate.ts';
import { resolvePath } from '../language/paths.ts';
import { isMapping, type Value } from '../language/value.ts';
import { LIMITS } from '../limits.ts';
import { loadRoot } from '../load.ts';
import { type Definition, settingOf } from '../modules/definition.ts';
import type { Reach } from '../modules/graph.ts';
import type { Repository } from '../repository.ts';
import type { RootEnvironment } from '../root-environment.ts';
import { type Selection, selectionsIn } from './selections.ts';

const ENVIRONMENT_VARIABLE = /^(?:env|environment|stage|workspace)(?:_name)?$/;
/** Such a key holds what the environments have in common. */
const COMMON_KEY = /^_*(?:defaults|common|shared|global|base|all)$|^$/;
/** Stands for the name in a path, to learn what comes before and after it. */
const PLACEHOLDER = 'name0of0the0environment';

/** Keys of maps that the name picks only at second hand cost trials and yield nothing. */
const MOST_TRIALS = 2_000;

/** Adds the environments that are the keys of maps: picked by the workspace, or by a variable that no file sets. */
export function withKeyedEnvironments(
  repository: Repository,
  reach: Reach,
  rootEnvs: readonly RootEnvironment[],
): readonly RootEnvironment[] {
  const usesWorkspace = [...reach.folders].some(({ files }) =>
    files.some(({ source }) => /\b(?:terraform|tofu)\.(?:workspace|env)\b/.test(source.text)),
  );

  const variable = [...reach.start.module.variables].find(
    ([name, block]) => ENVIRONMENT_VARIABLE.test(name) && !settingOf(block, 'default'),
  )?.[0];
  if (!usesWorkspace && !variable) return rootEnvs;

  return rootEnvs.flatMap((rootEnv) => {
    const isUnset = variable && loadRoot(repository, rootEnv).instance.variable(variable)?.kind === 'unknown';
    for (const selector of [...(usesWorkspace ? [undefined] : []), ...(isUnset ? [variable] : [])]) {
      const found = new Search(repository, rootEnv, selector).environments();
      const same = found.find(
        ({ name, workspace }) => name === rootEnv.name || (workspace && workspace === rootEnv.name),
      );
      if (same) return [{ ...same, name: rootEnv.name }];
      if (found.length > 0 && rootEnvs.length === 1) return found;
    }
    return [usesWorkspace && rootEnvs.length > 1 ? { ...rootEnv, workspace: rootEnv.name } : rootEnv];
  });
}

/** A root under one name for its environment. Only the calls that lead to a lookup are expanded. */
class TrialRoot {
  readonly root: EvaluatedRoot;
  readonly #children = new Map<ModuleInstance, Map<Definition, ReadonlyMap<string, ModuleInstance | undefined>>>();

  constructor(root: EvaluatedRoot) {
    this.root = root;
  }

  /** The instance that has the same address as one of another trial. */
  instanceLike({ caller }: ModuleInstance): ModuleInstance | undefined {
    if (!caller) return this.root.instance;
    const parent = this.instanceLike(caller.instance);
    if (!parent) return undefined;
    const byAddress = remember(
      remember(this.#children, parent, () => new Map()),
      caller.block,
      () => new Map(parent.children(caller.block).map((child) => [child.caller.address, child.instance])),
    );
    return byAddress.get(caller.address);
  }
}

/** Tries each key as the environment's name, and keeps those names that do lead to their key. */
class Search {
  readonly #repository: Repository;
  readonly #rootEnv: RootEnvironment;
  readonly #variable: string | undefined;
  readonly #trials = new Map<string, TrialRoot>();

  constructor(repository: Repository, rootEnv: RootEnvironment, variable: string | undefined) {
    this.#repository = repository;
    this.#rootEnv = rootEnv;
    this.#variable = variable;
  }

  environments(): RootEnvironment[] {
    const holders = this.#trial(PLACEHOLDER).root.instances(({ start }) => !start.moduleCache.externalName);
    const lookups = holders.flatMap((holder) => selectionsIn(holder, this.#variable));
    const byKey = new Map<string, string>();
    let overflow: RootEnvironment['overflow'];
    const collect = (chosen: readonly Selection[]): void => {
      for (const lookup of chosen) {
        for (const key of this.#keysOf(lookup)) {
          if (byKey.has(key) || COMMON_KEY.test(key)) continue;
          if (byKey.size >= LIMITS.workspaces) overflow ??= placeOf({ ...lookup.whole, source: lookup.source });
          if (overflow) return;
          const name = lookup.form === 'path' ? key : this.#nameGiving(key, lookup);
          if (name !== undefined) byKey.set(key, name);
        }
      }
    };
    collect(lookups.filter(({ form }) => form === 'map' || form === 'path'));
    if (byKey.size === 0 && !this.#variable) {
      // A comparison names one workspace, and leaves its other branch to the rest.
      collect(lookups.filter(({ form }) => form === 'text' || form === 'list'));
      if (byKey.size > 0) byKey.set('default', 'default');
    }

    const maps = lookups.filter(({ form }) => form === 'map');
    const names = new Map([...byKey].map(([key, name]) => [name, key]));
    return [...names]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([name, key]) => {
        const picked = maps.map((lookup) => this.#evaluate(lookup.whole, lookup, name));
        // Each trial now holds the whole of every map.
        this.#trials.delete(name);
        if (maps.some(({ isStrict }, index) => isStrict && picked[index]?.kind === 'error')) return [];
        const aliases = picked.flatMap((value) => (value?.kind === 'string' && !value.sensitive ? value.value : []));
        return { ...this.#unitFor(name), name: key, aliases: [...new Set(aliases)], ...(overflow && { overflow }) };
      });
  }

  #keysOf(lookup: Selection): readonly string[] {
    const options = this.#evaluate(lookup.options, lookup, PLACEHOLDER);
    if (!options || options.sensitive) return [];
    if (lookup.form === 'path') return options.kind === 'string' ? this.#namesOfFiles(options.value) : [];
    if (lookup.form === 'map') return isMapping(options) ? [...options.entries.keys()] : [];
    return (itemsOf(options)?.items ?? [options]).flatMap((item) => (item.kind === 'string' ? item.value : []));
  }

  #namesOfFiles(pattern: string): string[] {
    const [before = '', after] = resolvePath(this.#rootEnv.root, pattern)?.split(PLACEHOLDER) ?? [];
    if (after === undefined) return [];
    return this.#repository.tree
      .walk(posix.dirname(`${before}*`))
      .filter((path) => path.startsWith(before) && path.endsWith(after))
      .map((path) => path.slice(before.length, path.length - after.length))
      .filter((name) => !name.includes('/'));
  }

  /** The key itself is mostly the name, but `split("-", terraform.workspace)[1]` asks for more. */
  #nameGiving(key: string, lookup: Selection): string | undefined {
    const affixed = lookup.affixes.slice(0, 2).flatMap((affix) => [affix + key, key + affix, key + affix + key]);
    const probe = this.#evaluate(lookup.key, lookup, PLACEHOLDER);
    // A key that is picked from another map, such as a size, comes out the same or fails for any made-up name.
    const candidates = probe?.kind === 'string' && !probe.value.includes(PLACEHOLDER) ? [key] : [key, ...affixed];
    if (this.#trials.size > MOST_TRIALS) return undefined;
    return candidates.find((name) => {
      const value = this.#evaluate(lookup.key, lookup, name);
      return value?.kind === 'string' && value.value === key;
    });
  }

  #evaluate(expression: Expression, { holder, source }: Selection, name: string): Value | undefined {
    const instance = this.#trial(name).instanceLike(holder);
    return instance && evaluate(expression, scopeOf(instance.around, source));
  }

  #trial(name: string): TrialRoot {
    return remember(this.#trials, name, () => new TrialRoot(loadRoot(this.#repository, this.#unitFor(name))));
  }

  #unitFor(name: string): RootEnvironment {
    const variable = this.#variable;
    return variable ? { ...this.#rootEnv, choice: { variable, value: name } } : { ...this.#rootEnv, workspace: name };
  }
}
