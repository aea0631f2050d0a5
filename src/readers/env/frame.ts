import type { Unknown } from '../../core/fact.ts';
import type { Origin } from '../../core/origin.ts';
import type { Located, Passage } from './script.ts';
import type { Text } from './text.ts';
import type { ShellVariables } from './variables.ts';

/** What lasts for the whole reading of one file with all that it sources. */
export interface Shell {
  readonly variables: ShellVariables;
  /** `$0`, and the working folder, below `ROOT`. */
  readonly entry: string;
  folder: string;
  steps: number;
  unfollowed?: Unknown;
  /** A command was passed over, as it lies too deep. */
  wentTooDeep?: boolean;
}

/** Where a command is being read. */
export interface Frame {
  readonly shell: Shell;
  readonly script: Passage;
  /** The arguments of the function. Those of the script itself are not known. */
  readonly parameters?: readonly Text[];
  readonly depth: number;
  /** Inside `$(…)`. */
  readonly captured?: boolean;
  /** Its output goes to the next command. */
  readonly piped?: boolean;
  /** The command is one assignment, alone on its line, so a fix may rewrite it. */
  readonly editable?: boolean;
}

/** Written out, as V8 gives the result of a spread a shape of its own, which slows all that reads it. */
export function within(outer: Frame, changes: Partial<Frame>): Frame {
  const { shell, script, parameters, depth, captured, piped, editable } = outer;
  return Object.assign({ shell, script, parameters, depth, captured, piped, editable }, changes);
}

export function originAt(frame: Frame, node: Located, label: string): Origin {
  return { role: 'computed', label, span: frame.script.spanOf(node), inputs: [] };
}
