import { posix } from 'node:path';
import { remembering } from '../../../syntax/remembering.ts';
import { withoutLogin } from '../../../util/urls.ts';

/** The address of a module kept elsewhere, in the one spelling that stand-ins and mappings are matched by. */
export interface RemoteSource {
  /** As `StandIn.sources` has it. It holds no user name or password. */
  readonly id: string;
  /** The `ref` of a git source, or the `version` of a `tfr` one. */
  readonly ref?: string;
}

export function isLocalSource(source: string): boolean {
  return /^\.\.?(?:[/\\]|$)/.test(source);
}

/** A repository calls the same few modules thousands of times. */
export const parseRemoteSource = remembering(readRemoteSource);

function readRemoteSource(source: string): RemoteSource {
  const [address = '', query = ''] = withoutLogin(source.trim()).split('?');
  // People also write the folder after the query: `repo.git?ref=v1//modules/x`.
  const [parameters, lateFolder] = query.split('//');
  const options = new URLSearchParams(parameters);
  const [repository = '', ...folders] = address
    .toLowerCase()
    .replace(/^[a-z0-9]+::/, '')
    .replace(/^[a-z+]+:\/\/\/?/, '')
    .replace(/^[^/]*@/, '')
    .replace(/^([^/:]+):(?:\d+\/)?\/?/, '$1/')
    .replace(/^registry\.(?:terraform\.io|opentofu\.org)\//, '')
    .split('//');
  const folder = posix.join('.', ...folders, lateFolder?.toLowerCase() ?? '').replace(/\/$/, '');
  const name = repository.replace(/\/$/, '').replace(/\.git(?=$|\/)/, '');
  const ref = options.get('ref') ?? options.get('version') ?? undefined;
  return { id: folder === '.' ? name : `${name}//${folder}`, ref };
}

/** The registry's name for a module, which it takes from a GitHub repository called `terraform-PROVIDER-NAME`. */
export function registryNameOf(id: string): string {
  return id.replace(/^github\.com\/([^/]+)\/terraform-([a-z0-9]+)-([^/]+)/, '$1/$3/$2');
}

/** Without its registry. A provider without a namespace is HashiCorp's. */
export function providerAddress(source: string): string {
  return ['hashicorp', ...source.trim().toLowerCase().split('/')].slice(-2).join('/');
}

/** Undefined where the path leaves the repository. */
export function pathInTree(folder: string, relative: string): string | undefined {
  if (posix.isAbsolute(relative)) return undefined;
  const path = posix.join(folder, relative.replaceAll('\\', '/')).replace(/\/$/, '');
  return path === '..' || path.startsWith('../') ? undefined : path;
}

/** A folder and those above it, the nearest first. */
export function ancestorsOf(folder: string): string[] {
  return folder === '.' ? ['.'] : [folder, ...ancestorsOf(posix.dirname(folder))];
}
