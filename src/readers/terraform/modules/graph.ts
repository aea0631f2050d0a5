import { posix } from 'node:path';
import type { Body } from '../../../syntax/hcl/ast.ts';
import { append, remember } from '../../../util/maps.ts';
import { once } from '../../../util/once.ts';
import { code } from '../../../util/words.ts';
import { parseAddress, withFolder } from './address.ts';
import { type Definition, literalOf, type Section, settingOf, settingsOf } from './definition.ts';
import { downloadsResolver, type InstalledModule } from './downloads.ts';
import type { ExternalModules, ModuleResolver, Request, ResolvedModule } from './external.ts';
import { FetchedCache } from './fetched.ts';
import type { ModuleCache, ModuleFolder } from './module.ts';
import { mayMatter } from './relevance.ts';
import { isLocalSource, parseRemoteSource, pathInTree } from './source.ts';

/** A module that cannot be read. */
export interface UnreadModuleSource {
  /** A clause that follows the module's name. */
  readonly unread: string;
  /** Set where a mapping would help: its normalised source. */
  readonly id?: string;
}

export type Resolution = ResolvedModule | UnreadModuleSource;

/** All that a module and the modules below it declare, found without evaluating anything. */
export interface Reach {
  readonly start: ModuleFolder;
  readonly folders: ReadonlySet<ModuleFolder>;
  /** As `Module.resources` names them. */
  readonly types: ReadonlySet<string>;
  readonly unreadCalls: readonly Definition[];
  /** A `source` or `version` is an expression, so there may be more. */
  readonly isOpen: boolean;
}

const META_ARGUMENTS = new Set(['source', 'version', 'count', 'for_each', 'providers', 'depends_on']);

export function inputNamesOf(call: Definition): string[] {
  const names = call.overridden ? [...settingsOf(call).keys()] : call.body.attributes.map(({ name }) => name);
  return names.filter((name) => !META_ARGUMENTS.has(name));
}

const IN_DOWNLOAD = /^(?:(.*?)\/)?\.terraform\/modules\/([^/]+)(?:\/(.*))?$/;

const usedOutputs = new WeakMap<Body, ReadonlyMap<string, readonly string[]>>();

/** By the name of the call. */
function outputsUsedIn({ body, source }: Section): ReadonlyMap<string, readonly string[]> {
  return remember(usedOutputs, body, () => {
    const outputs = new Map<string, string[]>();
    for (const [, call = '', output = ''] of source.text.matchAll(/\bmodule\.([\w-]+)(?:\[[^\]]{0,99}\])?\.(\w+)/g))
      append(outputs, call, output);
    return outputs;
  });
}

/** Undefined where the call's `source` or `version` is an expression. */
function writtenRequest({ files }: ModuleFolder, call: Definition): Request | undefined {
  const [source, version] = [literalOf(call, 'source'), literalOf(call, 'version')];
  if (source === undefined || (version === undefined && settingOf(call, 'version'))) return undefined;
  const outputNames = (): string[] => files.flatMap((file) => outputsUsedIn(file).get(call.labels[0] ?? '') ?? []);
  return { source, version, call, argumentNames: () => inputNamesOf(call), outputNames };
}

/** Leads from calls to modules. Roots that have downloaded nothing share one. */
export class ModuleGraph {
  readonly #externalModules: ExternalModules;
  readonly #resolvers: readonly ModuleResolver[];
  readonly #resolutions = new WeakMap<Definition, Resolution>();
  readonly #reaches = new WeakMap<ModuleFolder, Reach>();

  constructor(externalModules: ExternalModules, downloads: readonly InstalledModule[] = []) {
    this.#externalModules = externalModules;
    this.#resolvers = [...externalModules.resolvers, downloadsResolver(downloads, externalModules)];
  }

  /** Undefined where the call's `source` or `version` has to be evaluated first. */
  resolveWritten(caller: ModuleFolder, call: Definition): Resolution | undefined {
    const cached = this.#resolutions.get(call);
    if (cached) return cached;
    const request = writtenRequest(caller, call);
    if (!request) return undefined;
    const resolution = this.resolve(caller, request);
    this.#resolutions.set(call, resolution);
    return resolution;
  }

  resolve(caller: Pick<ModuleFolder, 'moduleCache' | 'path'>, request: Request): Resolution {
    const isLocal = isLocalSource(request.source) || request.source.startsWith('/');
    const resolution = isLocal ? this.#local(caller, request) : this.#remote(request);
    return 'folder' in resolution ? (this.#whyUnusable(resolution.folder, request) ?? resolution) : resolution;
  }

  reachOf(start: ModuleFolder): Reach {
    const cached = this.#reaches.get(start);
    if (cached) return cached;
    const reach = {
      start,
      folders: new Set([start]),
      types: new Set<string>(),
      unreadCalls: [] as Definition[],
      isOpen: false,
    };
    for (const folder of reach.folders) {
      for (const type of folder.module.resources.keys()) reach.types.add(type);
      for (const call of folder.module.calls.values()) {
        const resolution = this.resolveWritten(folder, call);
        if (!resolution) reach.isOpen = true;
        else if ('folder' in resolution) reach.folders.add(resolution.folder);
        if (resolution && whyUnread(resolution)) reach.unreadCalls.push(call);
      }
    }
    this.#reaches.set(start, reach);
    return reach;
  }

  #remote(request: Request): Resolution {
    for (const resolver of this.#resolvers) {
      const found = resolver(request);
      if (found) return found;
    }
    const { id } = parseRemoteSource(request.source);
    const { fetched } = this.#externalModules;
    const failure = fetched?.failureOf(request);
    if (failure) fetched?.note(request, id, `could not be fetched: ${failure}`);
    const cause = failure ? 'could not be fetched' : 'is not in the repository';
    const reason = once(() => {
      const isFetchable = !fetched && 'kind' in parseAddress(request.source) && mayMatter(request);
      return `comes from ${code(id)}, which ${cause}${isFetchable ? ' (`--fetch-modules` would read it)' : ''}`;
    });
    return {
      id,
      // Most calls are in roots that are never evaluated, and nobody reads their reason.
      get unread() {
        return reason();
      },
    };
  }

  /** A fault in a fetched module is not the change's, and the parser's words would quote the module. */
  #whyUnusable({ moduleCache, files, problems, path }: ModuleFolder, request: Request): UnreadModuleSource | undefined {
    if (!(moduleCache instanceof FetchedCache) || (files.length > 0 && problems.length === 0)) return undefined;
    const inside = (file: string): string => code(posix.relative(moduleCache.top, file) || '.');
    const failure = problems[0]
      ? `its file ${inside(problems[0].file)} cannot be read, at line ${problems[0].line}`
      : `it has no Terraform files in ${inside(path)}`;
    const { id } = moduleCache;
    this.#externalModules.fetched?.note(request, id, `was not read: ${failure}`);
    return { unread: `comes from ${code(id)}, and ${failure}`, id };
  }

  /** `.terraform/modules/KEY/FOLDER` is a folder of what the call KEY downloads; nested calls are joined by dots. */
  #inDownload(moduleCache: ModuleCache, path: string, request: Request): ResolvedModule | undefined {
    const [, root = '.', key, folder = '.'] = IN_DOWNLOAD.exec(path) ?? [];
    const names = key?.split('.') ?? [];
    let caller = moduleCache.at(root);
    for (const [index, name] of names.entries()) {
      const call = caller.module.calls.get(name);
      const written = call && writtenRequest(caller, call);
      if (!written || written.source.includes('.terraform/')) return undefined;
      if (index < names.length - 1) {
        const resolution = this.resolve(caller, written);
        if ('unread' in resolution) return undefined;
        caller = resolution.folder;
      } else if (!isLocalSource(written.source)) {
        const source = withFolder(written.source, folder);
        const resolution = this.#remote({ ...request, source, version: written.version });
        return 'folder' in resolution ? { ...resolution, downloadedBy: call } : undefined;
      }
    }
    return undefined;
  }

  #local(caller: Pick<ModuleFolder, 'moduleCache' | 'path'>, request: Request): Resolution {
    const { source } = request;
    // As in Terraform, a module reached through a link calls from where it really lies. That also ends a loop of links.
    const path = pathInTree(caller.moduleCache.tree.realPath(caller.path), source);
    if (path === undefined) {
      return (
        this.#externalModules.mapped({ source, argumentNames: () => [] }) ?? {
          unread: 'lies outside the repository',
          id: source,
        }
      );
    }
    const isDownloaded = path.split('/').includes('.terraform') && !caller.moduleCache.externalName;
    const downloaded = isDownloaded && this.#inDownload(caller.moduleCache, path, request);
    if (downloaded) return downloaded;
    const folder = isDownloaded ? this.#externalModules.external(path, path) : caller.moduleCache.at(path);
    if (folder.files.length + folder.problems.length > 0) return { folder };
    // A submodule that is not checked out, or a folder that a pipeline fills, can be mapped as any other source.
    return this.#externalModules.mapped({ source: path, argumentNames: () => [] }) ?? { folder };
  }
}

/** Also for a folder that holds no module, which is still found so that a change that fills it is noticed. */
export function whyUnread(resolution: Resolution): UnreadModuleSource | undefined {
  if ('unread' in resolution) return resolution;
  const { files, problems, path } = resolution.folder;
  if (files.length > 0 || (resolution.standIn && path === '.')) return undefined;
  if (problems.length > 0) return { unread: 'does not parse' };
  return {
    unread: `has no Terraform files in \`${path}\``,
    id: resolution.folder.moduleCache.externalName ? undefined : path,
  };
}
