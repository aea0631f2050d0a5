import { lazy } from '../../../core/data-views.ts';
import type { Span } from '../../../core/source-file.ts';
import { remember } from '../../../util/maps.ts';
import { backendOfBlock } from '../backend.ts';
import type { Value } from '../language/value.ts';
import type { Definition } from '../modules/definition.ts';
import type { ResolvedModule } from '../modules/external.ts';
import type { Parser } from '../modules/files.ts';
import type { Reach } from '../modules/graph.ts';
import type { RootEnvironment } from '../root-environment.ts';
import type {
  Backend,
  Field,
  ModuleCall,
  ProviderVersion,
  Resource,
  RootInstance,
  RootQuery,
} from '../root-instance.ts';
import type { RootContext } from './context.ts';
import { fieldOf } from './field.ts';
import { type Anchor, type Child, ModuleInstance } from './instance.ts';
import { moduleCalls, type UnitCall } from './module-calls.ts';
import { providerVersion, readLockFile } from './provider-versions.ts';
import type { ModuleInputs } from './variables.ts';

/** All that it takes to evaluate a root in one environment. */
export interface RootParts extends Omit<RootContext, 'rootInstance'> {
  readonly rootEnv: RootEnvironment;
  readonly module: ResolvedModule;
  readonly inputs: ModuleInputs;
  /** Where Terragrunt names a module kept elsewhere. */
  readonly anchor?: Anchor;
  readonly unit?: UnitCall;
  /** Terragrunt's `remote_state`, which wins over the module's own backend. */
  readonly remoteState?: () => Backend | undefined;
  readonly parser: Parser;
  readonly neighbours: RootInstance['neighbours'];
  readonly neighbourRoots: RootInstance['neighbourRoots'];
}

export class EvaluatedRoot implements RootInstance {
  readonly root: string;
  readonly environment: string | null;
  readonly instance: ModuleInstance;
  readonly reach: Reach;
  readonly anchor: Anchor | undefined;
  readonly #parts: RootParts;
  readonly #byType = new Map<string, readonly Resource[]>();
  readonly #providerVersions = new Map<string, ProviderVersion>();
  readonly #moduleCalls = new Map<string, readonly ModuleCall[]>();
  #allTypes: ReadonlySet<string> | undefined;
  #managedTypes: ReadonlySet<string> | undefined;

  constructor(parts: RootParts) {
    this.#parts = parts;
    this.root = parts.rootEnv.root;
    this.anchor = parts.anchor;
    this.environment = parts.rootEnv.environment;
    this.reach = parts.graph.reachOf(parts.module.folder);
    for (const folder of this.reach.folders) parts.log.use(folder);
    const { log, budget, graph, workspace, refusedInputs, supplied, generators, workingFolder, remoteOutputs } = parts;
    const context = {
      log,
      budget,
      graph,
      rootInstance: this,
      workspace,
      refusedInputs,
      supplied,
      generators,
      workingFolder,
      remoteOutputs,
    };
    this.instance = new ModuleInstance(context, parts.module, parts.inputs, parts.anchor);
  }

  resources(type: string): readonly Resource[] {
    return remember(this.#byType, type, () =>
      this.instances(({ types }) => types.has(type)).flatMap((instance) => instance.resources(type)),
    );
  }

  dataSources(type: string): readonly Resource[] {
    return this.resources(`data.${type}`);
  }

  resourceTypes(): ReadonlySet<string> {
    this.#managedTypes ??= new Set([...this.#types()].filter((type) => !type.startsWith('data.')));
    return this.#managedTypes;
  }

  declares(type: string): boolean {
    return this.#types().has(type) || this.#types().has(`data.${type}`);
  }

  backend(): Backend | undefined {
    const { remoteState, generators, anchor } = this.#parts;
    const [block] = this.instance.folder.module.backends();
    const shown = (span: Span): Span =>
      span.source.kind === 'external' ? (generators?.get(span.source) ?? anchor?.span ?? span) : span;
    return remoteState?.() ?? (block && backendOfBlock(block, shown));
  }

  variables(): ReadonlyMap<string, Field> {
    const names = [...this.instance.folder.module.variables.keys()];
    return new Map(names.map((name) => [name, lazy(() => fieldOf(this.instance.variable(name) as Value))]));
  }

  providerVersion(name: string): ProviderVersion {
    return remember(this.#providerVersions, name, () => {
      const modules = [...this.reach.folders].map(({ module }) => module);
      return providerVersion(name, this.instance, modules, readLockFile(this.instance, this.#parts.parser));
    });
  }

  moduleCalls(registryName: string): readonly ModuleCall[] {
    return remember(this.#moduleCalls, registryName, () => moduleCalls(this.instance, registryName, this.#parts.unit));
  }

  neighbours(type: string): readonly Resource[] {
    return this.#parts.neighbours(type);
  }

  neighbourRoots(query: RootQuery): readonly RootInstance[] {
    return this.#parts.neighbourRoots(query);
  }

  /** The root's instance, and those of the calls that lead to something sought. Other calls are not expanded. */
  instances(isSought: (reach: Reach) => boolean): ModuleInstance[] {
    return [this.instance, ...this.calls(isSought).flatMap(({ instance }) => instance ?? [])];
  }

  /** `isSoughtUnread` picks among the calls whose modules cannot be read. */
  calls(isSought: (reach: Reach) => boolean, isSoughtUnread?: (block: Definition) => boolean): Child[] {
    const { graph } = this.#parts;
    const found: Child[] = [];
    const visit = (instance: ModuleInstance): void => {
      for (const block of instance.folder.module.calls.values()) {
        const resolution = graph.resolveWritten(instance.folder, block);
        const reach = resolution && 'folder' in resolution ? graph.reachOf(resolution.folder) : undefined;
        const isUnread = resolution && (!reach || ('folder' in resolution && resolution.folder.files.length === 0));
        if (isUnread ? !isSoughtUnread?.(block) : reach && !reach.isOpen && !isSought(reach)) continue;
        for (const child of instance.children(block)) {
          found.push(child);
          if (child.instance) visit(child.instance);
        }
      }
    };
    visit(this.instance);
    return found;
  }

  #types(): ReadonlySet<string> {
    if (!this.reach.isOpen) return this.reach.types;
    this.#allTypes ??= new Set(
      this.instances(() => false).flatMap(({ folder }) => [...this.#parts.graph.reachOf(folder).types]),
    );
    return this.#allTypes;
  }
}
