import type { Expression } from '../../../syntax/hcl/ast.ts';
import { remember } from '../../../util/maps.ts';
import { addressOf, blocksOf, type Definition, settingOf, settingsOf } from '../modules/definition.ts';
import type { Field } from '../root-instance.ts';
import { EvaluatedBody } from './body.ts';
import { bodyField } from './field.ts';
import type { ModuleInstance } from './instance.ts';

/** Every resource of a module asks. */
const providers = new WeakMap<ModuleInstance, Map<string, Field | undefined>>();

/** The body of the `provider` block that a name such as `aws.west` stands for in a module. */
export function providerBody(instance: ModuleInstance, name: string): Field | undefined {
  return remember(
    remember(providers, instance, () => new Map()),
    name,
    () => findProvider(instance, name),
  );
}

function findProvider(instance: ModuleInstance, name: string): Field | undefined {
  const block = instance.folder.module.providers.get(name);
  const { caller } = instance;
  if (block && (!caller || isConfigured(block))) {
    return bodyField(new EvaluatedBody(block, instance.around, { instance, label: `provider.${name}` }));
  }
  if (!caller) return undefined;
  const passed = itemsOfObject(settingOf(caller.block, 'providers')?.attribute.value).get(name);
  return providerBody(caller.instance, addressOf(passed)?.replace(/\[.*/, '') ?? name);
}

/** An empty block in a module only says that the caller passes one. */
export function isConfigured(provider: Definition): boolean {
  const names = [...settingsOf(provider).keys(), ...blocksOf(provider).keys()];
  return names.some((name) => name !== 'alias' && name !== 'version');
}

export function itemsOfObject(object: Expression | undefined): Map<string | undefined, Expression> {
  return new Map(object?.kind === 'object' ? object.items.map(({ key, value }) => [addressOf(key), value]) : []);
}
