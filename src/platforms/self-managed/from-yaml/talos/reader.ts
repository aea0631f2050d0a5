import type { ManifestFiles } from '../../../../readers/manifests/files.ts';
import type { ManifestReader } from '../../../adapter.ts';
import { type TalosCluster, talosSpec } from '../../configuration/talos.ts';
import { inventoryOf } from '../identity.ts';

export interface TalosFile {
  readonly cluster: TalosCluster;
  /** The file itself, and those that it draws on. */
  readonly inputs: string[];
}

/** The reader of a tool that declares each Talos cluster in one file. `pick` gives the candidates worth reading. */
export function talosReader(
  readFile: (path: string, files: ManifestFiles) => TalosFile | undefined,
  pick: (candidates: readonly string[], files: ManifestFiles) => readonly string[] = (candidates) => candidates,
): ManifestReader {
  return {
    discover(candidates, files) {
      const groups = pick(candidates, files).flatMap((path) => {
        const inputs = readFile(path, files)?.inputs;
        return inputs ? [{ path, environment: null, inputs }] : [];
      });
      return { groups, problems: [], notes: [] };
    },

    read({ path }, files) {
      const cluster = readFile(path, files)?.cluster;
      return inventoryOf(cluster ? [talosSpec(cluster)] : []);
    },
  };
}
