import { posix } from 'node:path';
import type { FileTree } from '../../../tree/file-tree.ts';

/** In the order in which Terragrunt looks for them. */
const UNIT_FILES = ['terragrunt.hcl.json', 'terragrunt.hcl'] as const;

export function unitFileIn(tree: FileTree, folder: string): string | undefined {
  return UNIT_FILES.map((name) => posix.join(folder, name)).find((path) => tree.read(path) !== undefined);
}

export function isUnitFile(path: string): boolean {
  return UNIT_FILES.some((name) => path.endsWith(name) && name === posix.basename(path));
}
