import type { Problem } from '../../../core/diagnostics.ts';
import type { Offsets, SourceFile, Span } from '../../../core/source-file.ts';
import type { Expression } from '../../../syntax/hcl/ast.ts';
import type { FileTree } from '../../../tree/file-tree.ts';
import type { Budget } from './limits.ts';
import type { Value } from './value.ts';

/** Where absolute paths place the repository, as in `abspath` and Terragrunt's folder functions. */
export const REPOSITORY_ROOT = '/<repository>';

/** What an expression can see. */
export interface Scope {
  /** The text that the expression's offsets refer to. */
  readonly source: SourceFile;
  readonly budget: Budget;
  /**
   * The first name of a reference: `var`, `local`, `each`, `aws_subnet`. Usually a lazy object.
   * Undefined gives unknown, since `try` does not hide an undeclared name.
   */
  lookup(name: string, span: Span): Value | undefined;
  /** Tried before the built-in ones. */
  readonly functions?: (name: string) => LanguageFunction | undefined;
  /** Without it, the file functions give unknown. */
  readonly files?: Files;
}

export interface Files {
  readonly tree: FileTree;
  /** Where relative paths start, from the tree's root. */
  readonly folder: string;
  readonly report: (problem: Problem) => void;
  /** Told of each argument that is evaluated, with the part of it that is. */
  readonly onArgument?: (source: SourceFile, name: string, part: Offsets) => void;
}

/** No argument is an error, but any may be unknown. */
export type LanguageFunction = (args: readonly Value[], call: CallContext) => Value;

export interface CallContext {
  readonly name: string;
  readonly span: Span;
  readonly scope: Scope;
  /** Within `try` or `can`. Elsewhere, working code cannot fail, so a missing file must be one that we cannot see. */
  readonly guarded: boolean;
  /** For a function that evaluates text of its own, as `templatefile` does. */
  readonly evaluate: (expression: Expression, scope: Scope) => Value;
}
