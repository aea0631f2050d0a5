import { posix } from 'node:path';
import type { Data } from '../../../../core/data.ts';
import { known, type Unknown, unknown } from '../../../../core/fact.ts';
import { filledText, knownText } from '../../../../core/filled-text.ts';
import { commandLineTool } from '../../../../model/tool.ts';
import type { ManifestFiles } from '../../../../readers/manifests/files.ts';
import { isManifestFile, isTemplateFile } from '../../../../readers/manifests/paths.ts';
import type { ManifestReader } from '../../../adapter.ts';
import { FORMS, readKubernetesVersion } from '../../../upstream/spellings.ts';
import type { ConfigLayer } from '../../configuration/machine-config.ts';
import { CONTROL_PLANE, type Machines, WORKERS } from '../../configuration/talos.ts';
import { addressesIn } from '../../configuration/values.ts';
import { identityOfDocument } from '../identity.ts';
import { TalosPatches, talosFileOptions } from './patches.ts';
import { type TalosFile, talosReader } from './reader.ts';

/** TOPF's `topf.yaml`, with the patches in its folders `all`, `control-plane`, `worker` and `node`. */
export const topf: ManifestReader = talosReader(readConfig, (candidates) =>
  candidates.filter((path) => !isTemplateFile(path)),
);

function readConfig(path: string, files: ManifestFiles): TalosFile | undefined {
  const options = talosFileOptions();
  const [document] = files.require(path, options)?.documents ?? [];
  if (!document) return undefined;
  const patches = new TalosPatches(files, path, options);
  const top = knownText(document.get('patchesDir')) ?? '.';
  const layersIn = (folder: string): ConfigLayer[] =>
    (files.tree.list(posix.join(posix.dirname(path), top, folder))?.files ?? [])
      .filter(isManifestFile)
      .flatMap((name) => patches.inFile(posix.join(top, folder, name), document));
  const [shared, ofControlPlane, ofWorkers] = [layersIn('all'), layersIn('control-plane'), layersIn('worker')];

  const { items, rest } = document.get('nodes').list();
  const listed = items.map((node: Data, index): Machines => {
    const host = knownText(node.get('host'));
    const isWorker = knownText(node.get('role')) === 'worker';
    const own = host === undefined ? [] : layersIn(posix.join('node', host));
    return {
      name: host ?? `node ${index + 1}`,
      pool: isWorker ? WORKERS : CONTROL_PLANE,
      count: known(1, node.origin),
      config: patches.configOf(node, shared, isWorker ? ofWorkers : ofControlPlane, own),
      addresses: addressesIn(node.get('ip')),
    };
  });
  const config = patches.configOf(document, shared, ofControlPlane);
  const isOpen = items.length === 0 || document.get('nodesProvider').presence !== 'omitted';
  const more: Unknown | undefined =
    rest ?? (isOpen ? unknown('the file does not list all nodes', document.origin) : undefined);
  const version =
    filledText(document.get('kubernetesVersion')) ?? unknown('the file names no version', document.origin);
  const cluster = {
    identity: identityOfDocument(path, document, commandLineTool('topf'), filledText(document.get('clusterName'))),
    machines: more ? [...listed, { name: 'others', pool: CONTROL_PLANE, count: more, config }] : listed,
    config: listed.find(({ pool }) => pool === CONTROL_PLANE)?.config ?? config,
    version: readKubernetesVersion(version, 'control plane version', FORMS.any),
    talos: filledText(document.get('talosVersion')),
  };
  return { cluster, inputs: [path, ...patches.paths] };
}
