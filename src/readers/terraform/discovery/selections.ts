import type { SourceFile } from '../../../core/source-file.ts';
import type { Body, Expression } from '../../../syntax/hcl/ast.ts';
import { partsOf } from '../../../syntax/hcl/parts.ts';
import { remember } from '../../../util/maps.ts';
import type { ModuleInstance } from '../evaluation/instance.ts';
import { settingOf } from '../modules/definition.ts';
import type { Module } from '../modules/module.ts';

/** A place where what names the environment picks one of several values. */
export interface Selection {
  /** The module instance that holds it. */
  readonly holder: ModuleInstance;
  readonly source: SourceFile;
  /** What depends on the name. */
  readonly key: Expression;
  /** `map`: it indexes `options`. `list`: it is sought in them. `text`: it is compared with it. `path`: it names a file. */
  readonly form: 'map' | 'list' | 'text' | 'path';
  readonly options: Expression;
  /** The expression that gives what is picked from a map. */
  readonly whole: Expression;
  /** Terraform would stop if the map lacked the key. */
  readonly isStrict: boolean;
  /** The strings that the key is made with, which may be what a name has before or after it. */
  readonly affixes: readonly string[];
}

type Candidate = Omit<Selection, 'holder' | 'affixes'>;

/** Finds the selections of one module. `variable` is the root's variable that names the environment, if no workspace does. */
export function selectionsIn(instance: ModuleInstance, variable: string | undefined): Selection[] {
  const { module } = instance.folder;
  return remember(candidates, module, () => candidatesOf(module)).flatMap(
    ({ source, key, form, options, whole, isStrict }) => {
      const affixes = affixesOf(key, instance, variable);
      return affixes
        ? { holder: instance, source, key, form, options, whole, isStrict: isStrict && !instance.caller, affixes }
        : [];
    },
  );
}

/** A module may have many instances, in many roots. */
const candidates = new WeakMap<Module, readonly Candidate[]>();

function candidatesOf({ locals, calls, resources }: Module): Candidate[] {
  const found: Candidate[] = [];
  const searchBody = ({ attributes, blocks }: Body, source: SourceFile): void => {
    for (const { value } of attributes) search(value, source, false, found);
    for (const block of blocks) searchBody(block.body, source);
  };
  for (const { attribute, source } of locals.values()) search(attribute.value, source, true, found);
  for (const named of [calls, ...resources.values()])
    for (const { body, source } of named.values()) searchBody(body, source);
  return found;
}

/** Adds the places in an expression that pick one of several values by anything but a literal. */
function search(whole: Expression, source: SourceFile, isAlwaysEvaluated: boolean, found: Candidate[]): void {
  const picking = formOf(whole);
  if (picking && picking[1].kind !== 'string' && picking[1].kind !== 'number') {
    const [form, key, options] = picking;
    found.push({ source, key, form, options, whole, isStrict: isAlwaysEvaluated && whole.kind === 'index' });
  }
  const guards =
    whole.kind === 'conditional' ||
    whole.kind === 'for' ||
    (whole.kind === 'call' && (whole.name === 'try' || whole.name === 'can'));
  for (const part of partsOf(whole)) search(part, source, isAlwaysEvaluated && !guards, found);
}

function formOf(expression: Expression): [Selection['form'], key: Expression, options: Expression] | undefined {
  if (expression.kind === 'index') return ['map', expression.key, expression.target];
  if (expression.kind === 'binary' && (expression.operator === '==' || expression.operator === '!=')) {
    const { left, right } = expression;
    return right.kind === 'string' ? ['text', left, right] : left.kind === 'string' ? ['text', right, left] : undefined;
  }
  if (expression.kind !== 'call') return undefined;
  const [first, second] = expression.args;
  if (first && (expression.name === 'file' || expression.name === 'templatefile')) return ['path', first, first];
  if (!first || !second) return undefined;
  if (expression.name === 'lookup') return ['map', second, first];
  return expression.name === 'contains' ? ['list', second, first] : undefined;
}

/** No real key is made of more expressions than this. */
const MOST_PARTS = 200;

/** Undefined where the expression does not depend on the environment's name. */
function affixesOf(key: Expression, home: ModuleInstance, variable: string | undefined): string[] | undefined {
  const queue = [{ expression: key, instance: home }];
  const followed = new Set<Expression>();
  const affixes = new Set<string>();
  let depends = false;
  for (const { expression, instance } of queue) {
    if (followed.size > MOST_PARTS) break;
    if (followed.has(expression)) continue;
    followed.add(expression);
    if (expression.kind === 'string') affixes.add(expression.value);
    if (expression.kind !== 'get' || expression.target.kind !== 'variable') {
      for (const part of partsOf(expression)) queue.push({ expression: part, instance });
      continue;
    }
    const { name, target } = expression;
    const { caller, folder } = instance;
    if (variable) depends ||= target.name === 'var' && name === variable && !caller;
    else depends ||= target.name === 'terraform' || target.name === 'tofu';
    const local = target.name === 'local' ? folder.module.locals.get(name) : undefined;
    const argument = target.name === 'var' && caller ? settingOf(caller.block, name) : undefined;
    if (local) queue.push({ expression: local.attribute.value, instance });
    if (argument && caller) queue.push({ expression: argument.attribute.value, instance: caller.instance });
  }
  return depends ? [...affixes] : undefined;
}
