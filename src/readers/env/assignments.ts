import type { Assignment, Command } from 'unbash';
import { unknown } from '../../core/fact.ts';
import { code } from '../../util/words.ts';
import { unmasked } from './dotenv.ts';
import { assign, expand, joined } from './expand.ts';
import { type Frame, originAt } from './frame.ts';
import { slice, startOf } from './text.ts';
import type { ShellValue } from './variables.ts';

export const DECLARERS = new Set(['export', 'readonly', 'declare', 'typeset', 'local']);

export function assignedValue(assignment: Assignment, frame: Frame): ShellValue {
  const { name, value, append, index } = assignment;
  const earlier = append ? frame.shell.variables.get(name) : undefined;
  if (index) {
    const text = [unknown(`${code(name)} is set element by element`, originAt(frame, assignment, name))];
    return assign(name, { text }, assignment, frame);
  }
  if (value.type === 'Word') {
    return assign(name, { text: [...(earlier?.text ?? []), ...expand(value, frame)] }, assignment, frame);
  }
  const kept = earlier ? (earlier.elements ?? [earlier.text]) : [];
  const elements = [...kept, ...value.elements.map((element) => expand(element, frame))];
  const text = joined(elements, assignment, frame);
  // An element that is itself a list, as in `("${A[@]}" b)`, leaves the positions open.
  const isFlat = value.elements.every((element) => !/\[[@*]\]|^\$/.test(element.text));
  return assign(name, isFlat && text.every(({ known }) => known) ? { text, elements } : { text }, assignment, frame);
}

/** `export A=1 B=2`, `local C`, `export "D=4"`. */
export function declare(command: Command, frame: Frame): void {
  const { variables } = frame.shell;
  const isLocal = command.name?.value === 'local';
  for (const argument of command.args) {
    const text = argument.type === 'Word' ? expand(argument, frame) : [];
    const name = argument.type === 'Word' ? /^[A-Za-z_]\w*(?==|$)/.exec(startOf(text))?.[0] : argument.name;
    if (!name) continue;
    if (isLocal) variables.makeLocal(name);
    if (argument.type === 'Assignment') {
      variables.set(name, assignedValue(argument, frame));
    } else if (startOf(text).startsWith(`${name}=`)) {
      variables.set(name, assign(name, { text: slice(text, name.length + 1) }, argument, frame));
    } else if (isLocal) {
      variables.set(name, undefined);
    }
  }
}

/**
 * Whether the command is one assignment of one word, and no more. A fix quotes the whole line,
 * and anything else on it, such as the token in a bundle of flags, may be a secret.
 */
export function isLoneAssignment(command: Command): boolean {
  const name = command.name?.value;
  if (name !== undefined && name !== ':' && !DECLARERS.has(name)) return false;
  const items = [...command.prefix, ...command.suffix].filter((item) => !('text' in item && /^-\w+$/.test(item.text)));
  const [item] = items;
  if (items.length !== 1 || !item || !('text' in item)) return false;
  if (/\s/.test(unmasked(item.text).replaceAll(', ', ','))) return false;
  return item.type === 'Assignment' ? name === undefined || DECLARERS.has(name) : name === ':';
}
