import { posix } from 'node:path';
import { unknown } from '../../../core/fact.ts';
import type { Span } from '../../../core/source-file.ts';
import { remember } from '../../../util/maps.ts';
import { pathFrom } from '../../../util/paths.ts';
import { computed } from '../language/marks.ts';
import { type LanguageFunction, REPOSITORY_ROOT, type Scope } from '../language/scope.ts';
import {
  boolValue,
  type LazyObject,
  lazyObject,
  type Marks,
  mapping,
  nullValue,
  stringValue,
  unknownValue,
  type Value,
} from '../language/value.ts';
import type { StandInUse } from '../modules/external.ts';
import type { ModuleFolder } from '../modules/module.ts';
import { isAtLeast } from '../modules/version-range.ts';
import type { ModuleInstance } from './instance.ts';

/** What the first name of a reference means in a module. */
export function lookUp(instance: ModuleInstance, name: string, span: Span): Value | undefined {
  const { context, folder, standIn } = instance;
  const marks: Marks = { origin: { role: 'computed', label: name, span, inputs: [] } };
  switch (name) {
    case 'var':
      return namespace(name, folder, marks, (member) => instance.variable(member));
    case 'local':
      return namespace(
        name,
        folder,
        marks,
        (member) => instance.local(member),
        (member, key) => instance.itemOfLocal(member, key),
      );
    case 'module':
      return namespace(name, folder, marks, (member) => instance.callValue(member));
    case 'data':
      return namespace(name, folder, marks, (type) => resourcesOf(instance, `data.${type}`, marks));
    case 'path':
      return mapping('object', new Map(pathsOf(instance).map(([key, path]) => [key, stringValue(path, marks)])), marks);
    case 'terraform':
    case 'tofu':
      return namespace(name, folder, marks, (member) =>
        member === 'workspace' || member === 'env' ? stringValue(context.workspace, marks) : undefined,
      );
    case 'underkeel':
      return namespace(name, folder, marks, (member) => {
        if (!standIn || member !== 'module_version') return undefined;
        return standIn.version === undefined ? nullValue(marks) : stringValue(standIn.version, marks);
      });
    default:
      return folder.module.resources.has(name) || folder.problems[0] ? resourcesOf(instance, name, marks) : undefined;
  }
}

function resourcesOf(instance: ModuleInstance, type: string, marks: Marks): Value {
  return namespace(type, instance.folder, marks, (name) => instance.resourceValue(type, name));
}

function namespace(
  prefix: string,
  { problems }: ModuleFolder,
  marks: Marks,
  find: (member: string) => Value | undefined,
  itemOf?: LazyObject['itemOf'],
): LazyObject {
  const get = (member: string): Value => {
    const found = find(member);
    if (found) return found;
    const cause = problems[0] ? `, or is in \`${problems[0].file}\`, which cannot be read` : '';
    return unknownValue(`\`${prefix}.${member}\` is not declared${cause}`, marks);
  };
  const rest = unknown(`\`${prefix}\` is not a value`, marks.origin);
  return lazyObject({ get, keys: noKeys, rest, itemOf }, marks);
}

function noKeys(): string[] {
  return [];
}

const paths = new WeakMap<ModuleInstance, readonly (readonly [string, string])[]>();

function pathsOf(instance: ModuleInstance): readonly (readonly [string, string])[] {
  const { workingFolder } = instance.context;
  return remember(paths, instance, () => [
    ['module', pathFrom(workingFolder, instance.folder.path)],
    ['root', '.'],
    ['cwd', posix.join(REPOSITORY_ROOT, workingFolder)],
  ]);
}

export function standInFunctions({ allowed }: StandInUse): Scope['functions'] {
  const versionAtLeast: LanguageFunction = ([version], { name, span }) => {
    const marks = computed(name, span, []);
    const answer = version?.kind === 'string' ? isAtLeast(allowed, version.value) : undefined;
    if (answer !== undefined) return boolValue(answer, marks);
    return unknownValue('the call allows versions of the module that differ in this; pin its version', marks);
  };
  return (name) => (name === 'underkeel::module_version_at_least' ? versionAtLeast : undefined);
}
