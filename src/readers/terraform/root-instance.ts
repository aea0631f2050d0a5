import type { Data, Members } from '../../core/data.ts';
import type { Fact, Known, Unknown } from '../../core/fact.ts';
import type { Origin } from '../../core/origin.ts';
import type { Span } from '../../core/source-file.ts';
import { remember } from '../../util/maps.ts';
import type { VersionRange } from './modules/version-range.ts';

/** Settings that can point at resources. This file is all that a platform sees, of HCL and of plans alike. */
export interface Field extends Data {
  get(...path: (string | number)[]): Field;
  list(): Members<Field>;
  entries(): Members<readonly [string, Field]>;
  /**
   * The resource or data source that the value was read from, whether or not the value is known.
   * It survives variables, outputs, collections, and a template around a single reference.
   */
  target(): Resource | undefined;
  /**
   * The unknown lists that make up all of `list().rest`, each with its own target, as when `concat` joins two look-ups.
   * Undefined where the list may hold anything else.
   */
  unlisted?(): readonly Field[] | undefined;
  /**
   * The string as a YAML or JSON document, with the origin of each leaf. `yamlencode` is undone key by key.
   * As a stream, it is the list of its documents that are not empty.
   */
  decoded(syntax?: 'yaml' | 'yaml stream'): Field;
  /** The known stretches of a string that may be unknown as a whole, such as a script with one computed word. */
  fragments(): Members<Fact<string>>;
}

/** One instance of a resource or data source. The same instance is always the same object within a root instance. */
export interface Resource {
  readonly mode: 'managed' | 'data';
  readonly type: string;
  /** In full: `module.net.aws_subnet.private[0]`. */
  readonly address: string;
  /** What the user calls it: the address, or that of the module call where a stand-in declares it. */
  readonly label: string;
  /** Where `moved` blocks say that it was. */
  readonly formerAddresses: readonly string[];
  /** The block's first line, or the module call's where the block is not in the repository. */
  readonly origin: Origin;
  /** Set where `count` or `for_each` is unknown: this one instance then stands for none, one or many. */
  readonly uncertain?: Unknown;
  /** The root instance that holds it, which for a neighbour is not the one that asked. */
  readonly rootInstance: RootInstance;
  /** In a stand-in, an omitted argument is unknown, and a null one is omitted. */
  readonly body: Field;
  /** The local name of its provider, without an alias. A plan does not give it. */
  readonly providerName?: string;
  /** The body of its `provider` block; omitted where there is none. */
  provider(): Field;
  /** Whether `lifecycle.ignore_changes` covers the argument. Indexes are left out of the path. */
  ignoresChanges(...path: string[]): boolean;
  /** A switch of its `lifecycle` block; undefined where that is not written as a literal. */
  lifecycle(name: 'prevent_destroy' | 'create_before_destroy' | 'destroy'): boolean | undefined;
  /** False for an argument that a stand-in leaves out. */
  covers(...path: string[]): boolean;
  /** Where a stand-in declares it: the address of that call, which is empty for a Terragrunt unit's own source. */
  readonly standInCall?: string;
  /** The major version of its module, where that is later than any that the stand-in was checked against. */
  readonly uncheckedMajor?: number;
  /** The line that pins the module kept elsewhere that declares it. */
  readonly pin?: Origin;
  /** A plan says what happens to it. */
  readonly isPlanned?: boolean;
  refactoring(): Refactoring;
  /** The `moved` block that would bring it from an address, and the header of the block beside which that belongs. */
  moveFrom(address: string): (MovedBlock & { readonly above: Span }) | undefined;
}

export interface MovedBlock {
  readonly from: string;
  readonly to: string;
}

/** What the blocks of a resource's module and of its callers do to the state. Addresses are in full. */
export interface Refactoring {
  readonly moves: readonly MovedBlock[];
  /** By `removed` blocks with `destroy = false`. */
  readonly forgotten: readonly string[];
  readonly imported: readonly string[];
}

/** What the lock file, or else every `required_providers` constraint, says of a provider's version. */
export interface ProviderVersion {
  /** True or false where that is settled, and undefined where versions on both sides are allowed. */
  isAtLeast(version: string): boolean | undefined;
  readonly allowed: VersionRange;
  /** The locked version, or else the constraints, as written. */
  readonly text?: Known<string>;
  readonly isLocked?: boolean;
  /** The lock file, a `required_providers` block or a `provider` block has it. */
  readonly isNamed?: boolean;
}

/** One instance of a call of a module kept elsewhere, whether or not the module can be read. */
export interface ModuleCall {
  /** Empty for a Terragrunt unit's own source. */
  readonly address: string;
  /** As `StandIn.sources` has it. */
  readonly id: string;
  readonly origin: Origin;
  /** Its `version`, or the ref in its source. */
  readonly version: Fact<string> | undefined;
  /** Undefined where that names no releases. */
  readonly allowed: VersionRange | undefined;
  /** As they are given: the module's defaults are not among them. */
  readonly inputs: Field;
  readonly uncertain?: Unknown;
}

/** Where a root keeps its state. */
export interface Backend {
  readonly type: Known<string>;
  /** Those that pick the state, as far as the files give them: a pipeline may pass the rest to `init`. */
  readonly settings: ReadonlyMap<string, Known<string>>;
}

/** One root module in one environment. Nothing is evaluated until it is asked for. */
export interface RootInstance {
  /** The folder of the root module, or of the Terragrunt unit. */
  readonly root: string;
  /** Null where the root has only one. */
  readonly environment: string | null;
  /** Instances at any depth of modules. `count = 0` gives none. */
  resources(type: string): readonly Resource[];
  dataSources(type: string): readonly Resource[];
  /** The types of all managed resources, in any module, without evaluating any. */
  resourceTypes(): ReadonlySet<string>;
  /** Whether any module has a block for a resource or data source of this type. */
  declares(type: string): boolean;
  /** Undefined where the files name none. A plan does not give it. */
  backend?(): Backend | undefined;
  /** The root module's variables, by name. */
  variables(): ReadonlyMap<string, Field>;
  /** By address, such as `hashicorp/aws`, or by its last part. */
  providerVersion(name: string): ProviderVersion;
  /** At any depth of modules, the calls of one repository or registry module, in any of its folders. */
  moduleCalls(registryName: string): readonly ModuleCall[];
  /** Managed resources of the repository's other roots, in the environments that pair with this one. */
  neighbours(type: string): readonly Resource[];
  /** The other roots whose types of resource fit, in those environments. Each follows its own remote state one step. */
  neighbourRoots(query: RootQuery): readonly RootInstance[];
}

/** Picks the roots that declare one of some types, unless all their types together rule them out. */
export interface RootQuery {
  /** The answer is kept for as long as this function is, so it should not be made anew for each query. */
  readonly declares: TypeTest;
  readonly unless?: (types: ReadonlySet<string>) => boolean;
}

export type TypeTest = (type: string) => boolean;

const typeTests = new Map<string, TypeTest>();

/** Always the same function for one type. */
export function isType(wanted: string): TypeTest {
  return remember(typeTests, wanted, () => (type) => type === wanted);
}

/** A resource's address, unique over the roots of a repository as seen from one of them. */
export function addressFrom(home: RootInstance, { rootInstance, address }: Resource): string {
  return rootInstance.root === home.root ? address : `${rootInstance.root}:${address}`;
}

export function isField(data: Data): data is Field {
  return 'target' in data;
}
