import type { Problem } from '../../../core/diagnostics.ts';
import type { FileTree } from '../../../tree/file-tree.ts';
import { RecordingTree } from '../../../tree/recording-tree.ts';
import { remember } from '../../../util/maps.ts';
import { pathIn } from '../../../util/paths.ts';
import { type Argument, blocksOf, type Definition, definitionOf, type Section } from './definition.ts';
import { isEncrypted, isModuleFile, type Parser } from './files.ts';
import { withBlocksAsMaps } from './legacy.ts';

const TAKES_NO_BLOCKS = new Set(['variable', 'output', 'module', 'locals']);

/** What the files of one folder declare, with overrides applied. Nothing in it is evaluated. */
export class Module {
  readonly variables = new Map<string, Definition>();
  readonly locals = new Map<string, Argument>();
  readonly outputs = new Map<string, Definition>();
  /** By type, which for a data source begins with `data.`, and then by name. */
  readonly resources = new Map<string, Map<string, Definition>>();
  readonly calls = new Map<string, Definition>();
  /** By name and alias: `aws`, `aws.west`. */
  readonly providers = new Map<string, Definition>();
  /** The `moved`, `removed` and `import` blocks. */
  readonly refactorings: Definition[] = [];
  /** The `terraform` blocks. */
  readonly settings: Definition[] = [];

  /** Override files come last. */
  constructor(files: readonly Section[], overrides: readonly Section[] = []) {
    for (const file of files) this.#add(file, false);
    for (const file of overrides) this.#add(file, true);
  }

  /** Its `backend` and `cloud` blocks. */
  backends(): Definition[] {
    return this.settings.flatMap((block) => ['backend', 'cloud'].flatMap((type) => blocksOf(block).get(type) ?? []));
  }

  #add({ source, body }: Section, isOverride: boolean): void {
    const put = (definitions: Map<string, Definition>, name: string, definition: Definition): void => {
      definitions.set(name, isOverride ? { ...definition, overridden: definitions.get(name) } : definition);
    };
    for (const block of body.blocks) {
      const hasMaps = TAKES_NO_BLOCKS.has(block.type) && block.body.blocks.length > 0;
      const definition = definitionOf(source, hasMaps ? { ...block, body: withBlocksAsMaps(block.body) } : block);
      const first = block.labels[0] ?? '';
      switch (block.type) {
        case 'variable':
          put(this.variables, first, definition);
          break;
        case 'output':
          put(this.outputs, first, definition);
          break;
        case 'module':
          put(this.calls, first, definition);
          break;
        case 'resource':
        case 'data':
          put(this.#ofType(block.type === 'data' ? `data.${first}` : first), block.labels[1] ?? '', definition);
          break;
        case 'provider': {
          const alias = block.body.attributes.find(({ name }) => name === 'alias')?.value;
          put(this.providers, alias?.kind === 'string' ? `${first}.${alias.value}` : first, definition);
          break;
        }
        case 'locals':
          for (const attribute of definition.body.attributes) this.locals.set(attribute.name, { source, attribute });
          break;
        case 'moved':
        case 'removed':
        case 'import':
          this.refactorings.push(definition);
          break;
        case 'terraform':
          this.settings.push(definition);
          break;
      }
    }
  }

  #ofType(type: string): Map<string, Definition> {
    return remember(this.resources, type, () => new Map());
  }
}

/** A module, and where it was read. */
export interface ModuleFolder {
  readonly module: Module;
  readonly moduleCache: ModuleCache;
  readonly path: string;
  /** Its files that parse, overrides apart. */
  readonly files: readonly Section[];
  readonly overrides: readonly Section[];
  /** With any of these, Terraform would refuse the whole module. */
  readonly problems: readonly Problem[];
  readonly reads: RecordingTree;
}

/** The modules of one tree, each read once. */
export class ModuleCache {
  readonly tree: FileTree;
  /** Set where the modules are not the repository's to edit: "module SOURCE". */
  readonly externalName: string | undefined;
  readonly #parser: Parser;
  readonly #folders = new Map<string, ModuleFolder>();

  constructor(tree: FileTree, parser: Parser, externalName?: string) {
    this.tree = tree;
    this.#parser = parser;
    this.externalName = externalName;
  }

  /** A folder, or one file that is a module by itself. Where there is none, the module has no files. */
  at(path: string): ModuleFolder {
    return remember(this.#folders, path, () => this.#read(path));
  }

  #read(path: string): ModuleFolder {
    const reads = new RecordingTree(this.tree);
    const listing = reads.list(path);
    const paths = listing ? visibleFiles(listing.files).map((name) => pathIn(path, name)) : [path];
    const files: Section[] = [];
    const overrides: Section[] = [];
    const problems: Problem[] = [];
    for (const file of paths.filter(isModuleFile)) {
      const parsed = this.#parser.read(reads, file, this.externalName);
      if (!parsed || ('problem' in parsed && isEncrypted(reads, file))) continue;
      if ('problem' in parsed) problems.push(parsed.problem);
      else (isOverrideFile(file) ? overrides : files).push(parsed);
    }
    return { module: new Module(files, overrides), moduleCache: this, path, files, overrides, problems, reads };
  }
}

export function isOverrideFile(path: string): boolean {
  return /(?:^|[/_])override\.(?:tf|tofu)(?:\.json)?$/.test(path);
}

/** As in OpenTofu, `x.tofu` hides `x.tf`. */
function visibleFiles(names: readonly string[]): string[] {
  const hidden = new Set(
    names.filter((name) => /\.tofu(\.json)?$/.test(name)).map((name) => name.replace(/\.tofu(\.json)?$/, '.tf$1')),
  );
  return names.filter((name) => !hidden.has(name));
}
