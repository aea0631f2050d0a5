import type { Problem, UnreadNote } from '../../core/diagnostics.ts';
import type { EnvironmentGuess } from '../../core/environment-guess.ts';
import type { Fact, Known } from '../../core/fact.ts';
import type { FileTree } from '../../tree/file-tree.ts';
import type { RecordingTree } from '../../tree/recording-tree.ts';
import type { Root } from './discovery/discover.ts';
import type { MissingModule } from './discovery/missing-modules.ts';
import type { ExternalValues } from './evaluation/context.ts';
import type { RefusedInputs } from './evaluation/refused-inputs.ts';
import type { EvaluatedRoot } from './evaluation/root.ts';
import type { FetchedModules } from './modules/fetched.ts';
import type { StandIn } from './stand-in.ts';
import type { UnreadCall, UnreadScreen } from './unread-calls.ts';

/** A root in one environment, as discovery found it. It is plain data, so base and head can be compared. */
export interface RootEnvironment {
  readonly root: string;
  readonly environment: string | null;
  /** The tfvars and env files that feed it, lowest precedence first. */
  readonly inputs: readonly string[];
  /** What the environment is called even where it is the only one, for pairing it with those of other roots. */
  readonly name?: string;
  readonly workspace?: string;
  /** The value of a variable that no file sets, where each key of a map that it indexes is an environment. */
  readonly choice?: { readonly variable: string; readonly value: string };
  /** The strings that its name picks from maps, one of which may be what another root calls this environment. */
  readonly aliases?: readonly string[];
  /** Set where the root has more keyed environments than were tried: the place of the map. */
  readonly overflow?: { readonly file: string; readonly line: number };
  readonly terragrunt?: boolean;
  /** A component of Atmos, whose stacks override its defaults and variable files. */
  readonly atmos?: boolean;
}

export interface LoadedRoot {
  readonly rootInstance: EvaluatedRoot;
  /** Those whose modules cannot be read, where the screen tells that one may be wanted. */
  readonly unreadCalls: () => readonly UnreadCall[];
  /** These four grow as the root is evaluated, so they are read last. */
  readonly environmentGuesses: readonly EnvironmentGuess[];
  readonly reads: RecordingTree;
  readonly problems: readonly Problem[];
  readonly notes: readonly UnreadNote[];
}

/** A module of the user's that is kept elsewhere, from `.underkeel.yml`. It wins over a bundled stand-in. */
export interface ModuleMapping {
  /** A source in any spelling, or a glob over normalised sources. */
  readonly source: string;
  readonly versions?: string;
  /** One of the two: a `.tf` file or a folder that is read as a stand-in, or a checkout that is read as the module. */
  readonly standIn?: string;
  readonly path?: string;
}

/** By variable, as `-var` takes them: a string as it stands, or else an expression. */
export type TextValues = ReadonlyMap<string, Fact<string>>;

/** What `get_env` gives, by folder and then by name. The nearest folder at or above a unit counts. */
export type PipelineEnv = ReadonlyMap<string, ReadonlyMap<string, Known<string>>>;

/** The user's own list of a root's environments, which replaces what discovery would find for that root. */
export interface RootSetting {
  readonly path: string;
  readonly environments: readonly {
    readonly name: string;
    readonly varFiles: readonly string[];
    readonly workspace?: string;
    readonly values?: TextValues;
  }[];
}

export interface ReaderOptions {
  /** Roots and variable files are sought below this folder. What they refer to may be anywhere in the tree. */
  readonly scope: string;
  readonly isExcluded: (path: string) => boolean;
  /** A root that declares none of these types (`data.TYPE` for a data source), in any module, is never evaluated… */
  readonly isWantedType: (type: string) => boolean;
  /** …unless it declares one of these variables, or has a call that cannot be read and that `unreadScreen` wants. */
  readonly isWantedVariable: (name: string) => boolean;
  readonly unreadScreen: UnreadScreen;
  readonly refusedInputs: readonly RefusedInputs[];
  readonly env: PipelineEnv;
  /** Asked at most once, and only where a module is kept elsewhere. */
  readonly standIns: () => readonly StandIn[];
  /** With paths from the root of `mappingTree`, so that base and head get the same stand-ins. */
  readonly modules: readonly ModuleMapping[];
  readonly mappingTree: FileTree;
  /** Set where the user allows fetching. */
  readonly fetched?: FetchedModules;
  readonly roots: readonly RootSetting[];
  /** What the user passes for this run. The files replace the environments of each root whose variables they set. */
  readonly given?: { readonly files: readonly string[]; readonly values: TextValues };
  /** The env reader, for `TF_VAR_` lines. */
  readonly isEnvFile: (path: string) => boolean;
  readonly readEnvFile: (tree: FileTree, path: string) => ReadonlyMap<string, Fact<string>>;
}

export interface TerraformReader {
  /** Every root, wanted or not. */
  readonly roots: readonly Root[];
  /** The wanted roots, in each of their environments. */
  readonly rootEnvs: readonly RootEnvironment[];
  /** Files in scope that could not be read. */
  readonly problems: readonly Problem[];
  readonly missingModules: readonly MissingModule[];
  /** On folders that were passed over: uncalled modules that declare something wanted, vendored code, fixtures. */
  readonly notes: readonly UnreadNote[];
  /** A fresh evaluation, which the reader does not hold on to. */
  load(rootEnv: RootEnvironment, supplied?: ExternalValues): LoadedRoot;
  /** Gives a root these values wherever another root reads it, for its subnets, pools or outputs. */
  supply(rootEnv: RootEnvironment, supplied: ExternalValues): void;
  /**
   * The same discovery over a tree in which only literals differ, for trying a fix. Given the files that are
   * `edited`, it borrows this reader's evaluations of other roots, and `forgetIfStale` must be asked after each use.
   */
  withEdits(tree: FileTree, edited?: ReadonlySet<string>): TerraformReader;
  /** True where a borrowed evaluation has come to read an edited file. The next `load` does without it. */
  forgetIfStale(): boolean;
  /** A new discovery over another tree, such as the base. Files of the same content are not parsed again. */
  reopen(tree: FileTree, options: ReaderOptions): TerraformReader;
}
