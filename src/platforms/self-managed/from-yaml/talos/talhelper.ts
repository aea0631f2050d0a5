import { posix } from 'node:path';
import type { Data } from '../../../../core/data.ts';
import { isTrue } from '../../../../core/data.ts';
import { nested } from '../../../../core/data-layers.ts';
import { unknownData } from '../../../../core/data-views.ts';
import { type Fact, known, unknown } from '../../../../core/fact.ts';
import { filledText, knownText } from '../../../../core/filled-text.ts';
import { commandLineTool } from '../../../../model/tool.ts';
import type { ManifestFiles } from '../../../../readers/manifests/files.ts';
import { isTemplateFile } from '../../../../readers/manifests/paths.ts';
import type { ManifestReader } from '../../../adapter.ts';
import { readKubernetesVersion } from '../../../upstream/spellings.ts';
import { type ConfigLayer, unreadLayer } from '../../configuration/machine-config.ts';
import { CONTROL_PLANE, interfaceAddresses, type Machines, WORKERS } from '../../configuration/talos.ts';
import { addressesIn } from '../../configuration/values.ts';
import { TALOS_FORMS } from '../../policy/talos.ts';
import { identityOfDocument } from '../identity.ts';
import { TalosPatches, talosFileOptions } from './patches.ts';
import { type TalosFile, talosReader } from './reader.ts';

/** talhelper's default list. A later file wins. */
const ENV_FILES = ['talenv.yaml', 'talenv.sops.yaml', 'talenv.yml', 'talenv.sops.yml'];

export const talhelper: ManifestReader = talosReader(readTalconfig, (candidates, files) => {
  const rendered = candidates.filter((path) => !isTemplateFile(path));
  if (rendered.length === 0) for (const path of candidates) files.noteTemplate(path);
  return rendered;
});

function readTalconfig(path: string, files: ManifestFiles): TalosFile | undefined {
  const envFiles = ENV_FILES.map((name) => posix.join(posix.dirname(path), name)).flatMap((each) => {
    const file = files.require(each, { kind: 'env' });
    return file ? [{ path: each, values: file.documents[0] }] : [];
  });
  const options = talosFileOptions((name) => envFiles.flatMap(({ values }) => values?.get(name).string() ?? []).at(-1));
  // Another program's settings may have the same three keys, so only talhelper's own name makes a fault a problem.
  const isOwn = /talconfig|talos/i.test(path) || /talosVersion/.test(String(files.tree.read(path)));
  const [document] = (isOwn ? files.require(path, options) : files.open(path, options))?.documents ?? [];
  const hasHosts = document
    ?.get('nodes')
    .list()
    .items.some((node) => node.get('ipAddress').presence !== 'omitted');
  if (!document || (!isOwn && !hasHosts)) return undefined;

  const patches = new TalosPatches(files, path, options);
  const machines = machinesOf(document, patches);
  const version =
    filledText(document.get('kubernetesVersion')) ?? unknown('the version is left to talhelper', document.origin);
  const cluster = {
    identity: identityOfDocument(path, document, commandLineTool('talhelper'), filledText(document.get('clusterName'))),
    machines,
    config: (machines.find(({ pool }) => pool === CONTROL_PLANE) ?? machines[0]).config,
    version: readKubernetesVersion(version, 'control plane version', TALOS_FORMS.talhelper),
    talos: filledText(document.get('talosVersion')),
  };
  return { cluster, inputs: [...envFiles.map((each) => each.path), path, ...patches.paths] };
}

function machinesOf(document: Data, patches: TalosPatches): [Machines, ...Machines[]] {
  const patchesOf = (holder: Data): ConfigLayer[] =>
    patches.of(holder.get('patches'), (patch) => layersOf(patch, patches));
  const [generated, global] = [generatedLayers(document), patchesOf(document)];
  const roles = {
    controlPlane: { pool: CONTROL_PLANE, layers: patchesOf(document.get('controlPlane')) },
    worker: { pool: WORKERS, layers: patchesOf(document.get('worker')) },
  };
  const { items, rest } = document.get('nodes').list();
  const [first, ...others] = items.map((node, index): Machines => {
    const { pool, layers } = isTrue(node.get('controlPlane')) ? roles.controlPlane : roles.worker;
    const own = patchesOf(node);
    const inherited = isTrue(node.get('overridePatches')) && own.length > 0 ? [] : layers;
    const hosts = knownText(node.get('ipAddress'))?.split(',').length ?? 1;
    return {
      name: knownText(node.get('hostname')) ?? `node ${index + 1}`,
      pool,
      count: known(hosts, node.origin),
      config: patches.configOf(node, generated, inherited, own, global),
      addresses: [...(addressesIn(node.get('ipAddress')) ?? []), ...interfaceAddresses(node.get('networkInterfaces'))],
    };
  });
  const unlisted = (count: Fact<number>): Machines => ({
    name: 'others',
    pool: CONTROL_PLANE,
    count,
    config: patches.configOf(document, generated, roles.controlPlane.layers, global),
  });
  if (!first) return [unlisted(rest ?? unknown('the file lists no nodes', document.origin))];
  return [first, ...others, ...(rest ? [unlisted(rest)] : [])];
}

/** talhelper's own settings, where it writes them in the machine configuration. */
function generatedLayers(document: Data): ConfigLayer[] {
  const endpoint = document.get('endpoint');
  const ipv6 = unknownData(
    unknown('talhelper picks IPv6 ranges for an IPv6 endpoint', endpoint.origin),
    endpoint.origin,
  );
  const ranges = (name: string): Data =>
    document.get(name).presence === 'omitted' && knownText(endpoint)?.includes('[') ? ipv6 : document.get(name);
  return [
    nested(['cluster', 'controlPlane', 'endpoint'], endpoint),
    nested(['cluster', 'network', 'podSubnets'], ranges('clusterPodNets')),
    nested(['cluster', 'network', 'serviceSubnets'], ranges('clusterSvcNets')),
    nested(['cluster', 'network', 'cni'], document.get('cniConfig')),
  ].map((each) => ({ document: each }));
}

/** A patch is its own text, or `@` and a path. */
function layersOf(patch: Data, patches: TalosPatches): readonly ConfigLayer[] {
  const text = filledText(patch);
  if (!text?.known) return text ? [unreadLayer(text, patch)] : [];
  return text.value.startsWith('@') ? patches.inFile(text.value.slice(1).trim(), patch) : patches.inText(text, patch);
}
