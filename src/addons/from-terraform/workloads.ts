import type { Data } from '../../core/data.ts';
import { known, type Unknown } from '../../core/fact.ts';
import { knownText } from '../../core/filled-text.ts';
import type { Origin } from '../../core/origin.ts';
import type { Workload } from '../../model/installed.ts';
import { type Field, isType, type Resource } from '../../readers/terraform/root-instance.ts';
import { capitalised } from '../../util/words.ts';
import { firstDocument } from './documents.ts';
import { underApiNames } from './provider-names.ts';
import type { Installation, Installations } from './targeting.ts';

const MANIFESTS = new Map<string, (body: Field) => Field>([
  ['kubernetes_manifest', (body) => body.get('manifest')],
  ['kubectl_manifest', (body) => firstDocument(body.get('yaml_body'))],
]);

/** These edit an object that something else declares. */
const PATCHES = /^kubernetes_(annotations|labels|env|node_taint|\w+_v1_data)$/;

/** The kinds that are not their resource type's words, each with a capital. */
const KINDS = new Map([
  ['api_service', 'APIService'],
  ['csi_driver', 'CSIDriver'],
  ['daemonset', 'DaemonSet'],
  ['default_service_account', 'ServiceAccount'],
]);

export function isInCluster(type: string): boolean {
  return MANIFESTS.has(type) || type.startsWith('kubernetes_');
}

function isWorkload(type: string): boolean {
  return isInCluster(type) && !PATCHES.test(type);
}

/** Undefined for a resource that is not declared as a whole manifest. */
export function manifestOf({ type, body }: Resource): Field | undefined {
  return MANIFESTS.get(type)?.(body);
}

export function workloadsIn(installations: Installations): Workload[] {
  return installations(isWorkload).flatMap(
    (installation) => splitFrom(installation) ?? workloadOf(installation, MANIFESTS.get(installation.resource.type)),
  );
}

/** The objects that are declared as whole manifests. */
export function manifestsIn(installations: Installations): { manifest: Field; uncertain?: Unknown }[] {
  return [...MANIFESTS].flatMap(([type, read]) =>
    installations(isType(type)).map(({ resource, untied }) => ({
      manifest: read(resource.body),
      uncertain: untied ?? resource.uncertain,
    })),
  );
}

/** `kubectl_file_documents` splits a file into manifests at plan time, and one resource is repeated over them. */
function splitFrom(installation: Installation): Workload[] | undefined {
  const { resource, id, untied } = installation;
  const source = resource.uncertain && resource.body.get('yaml_body').target();
  if (source?.type !== 'kubectl_file_documents') return undefined;
  const { items, rest } = source.body.get('content').decoded('yaml stream').list();
  if (rest) return undefined;
  return items.map((document, index) => ({
    ...workloadOf(installation, () => document),
    id: `${id}/${knownText(document.get('kind'))}/${knownText(document.get('metadata', 'name')) ?? index}`,
    uncertain: untied ?? source.uncertain,
  }));
}

function workloadOf({ resource, id, untied }: Installation, read: ((body: Field) => Field) | undefined): Workload {
  const { type, body, label, origin, uncertain } = resource;
  // The type is text that somebody wrote, so a comment on it goes to the block's first line.
  const typed: Origin = origin.span ? { role: 'literal', span: origin.span, locked: true } : origin;
  let data: Data | undefined;
  const manifest = (): Data => {
    data ??= read ? read(body) : underApiNames(body);
    return data;
  };
  return {
    id,
    label,
    origin,
    resource: known(type, typed),
    kind: () => (read ? manifest().get('kind').string() : known(kindOf(type), typed)),
    manifest,
    uncertain: untied ?? uncertain,
  };
}

function kindOf(type: string): string {
  const words = type.replace(/^kubernetes_|_v\d+(beta\d+)?$/g, '');
  return KINDS.get(words) ?? words.split('_').map(capitalised).join('');
}
