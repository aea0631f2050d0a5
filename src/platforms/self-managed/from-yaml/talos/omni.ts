import type { Data } from '../../../../core/data.ts';
import { type Fact, known, unknown } from '../../../../core/fact.ts';
import { filledText, knownText } from '../../../../core/filled-text.ts';
import type { ManifestFiles } from '../../../../readers/manifests/files.ts';
import { code } from '../../../../util/words.ts';
import type { ManifestReader } from '../../../adapter.ts';
import { FORMS, readKubernetesVersion } from '../../../upstream/spellings.ts';
import { type ConfigLayer, unreadLayer } from '../../configuration/machine-config.ts';
import { CONTROL_PLANE, type Machines, WORKERS } from '../../configuration/talos.ts';
import { asCount } from '../../configuration/values.ts';
import { identityOfDocument } from '../identity.ts';
import { TalosPatches, talosFileOptions } from './patches.ts';
import { type TalosFile, talosReader } from './reader.ts';

const OMNI = { name: 'Omni', run: 'the sync' };

export const omni: ManifestReader = talosReader(readTemplate);

function readTemplate(path: string, files: ManifestFiles): TalosFile | undefined {
  const options = talosFileOptions();
  const documents = files.require(path, options)?.documents ?? [];
  const ofKind = (kind: string): Data[] => documents.filter((document) => knownText(document.get('kind')) === kind);
  const cluster = ofKind('Cluster').find((document) => knownText(document.get('apiVersion')) === undefined);
  if (!cluster) return undefined;

  const patches = new TalosPatches(files, path, options);
  const patchesOf = (holder: Data): ConfigLayer[] =>
    patches.of(holder.get('patches'), (patch) => layersOf(patch, patches));
  const shared = patchesOf(cluster);
  const ofMachine = new Map(ofKind('Machine').map((machine) => [knownText(machine.get('name')), patchesOf(machine)]));
  const machinesOf = (set: Data, pool: Machines['pool']): Machines[] => {
    const own = patchesOf(set);
    const { items, rest } = set.get('machines').list();
    const unlisted = items.length === 0 ? (rest ?? sizeOf(set)) : rest;
    const listed = items.map((machine): Machines => {
      const name = knownText(machine);
      const config = patches.configOf(machine, shared, own, (name && ofMachine.get(name)) || []);
      return { name: name ?? pool.id, pool, count: known(1, machine.origin), config };
    });
    return unlisted
      ? [...listed, { name: pool.id, pool, count: unlisted, config: patches.configOf(set, shared, own) }]
      : listed;
  };
  const controlPlane = ofKind('ControlPlane').flatMap((set) => machinesOf(set, CONTROL_PLANE));
  const workers = ofKind('Workers').flatMap((set) => {
    const name = knownText(set.get('name'));
    return machinesOf(set, name ? { id: `workers/${name}`, label: `pool ${code(name)}` } : WORKERS);
  });
  const version =
    filledText(cluster.get('kubernetes', 'version')) ?? unknown('the template names no version', cluster.origin);
  return {
    cluster: {
      identity: identityOfDocument(path, cluster, OMNI, filledText(cluster.get('name'))),
      machines: [...controlPlane, ...workers],
      config: controlPlane[0]?.config ?? patches.configOf(cluster, shared),
      version: readKubernetesVersion(version, 'control plane version', FORMS.any),
      talos: filledText(cluster.get('talos', 'version')),
    },
    inputs: [path, ...patches.paths],
  };
}

function sizeOf(set: Data): Fact<number> {
  const size = set.get('machineClass', 'size').number();
  if (size?.known) return asCount(size) ?? size;
  return unknown('the template sets no limit on the number of machines', set.origin);
}

/** A patch is a file, or is written inline as a map or as text. */
function layersOf(patch: Data, patches: TalosPatches): readonly ConfigLayer[] {
  const [file, inline] = [filledText(patch.get('file')), patch.get('inline')];
  if (file) return file.known ? patches.inFile(file.value, patch) : [unreadLayer(file, patch)];
  const text = inline.string();
  return text?.known ? patches.inText(text, inline) : [{ document: inline }];
}
