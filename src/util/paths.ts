import { posix } from 'node:path';

/** The way from a folder of the tree to a path of it. Both are made absolute, so the process's folder plays no part. */
export function pathFrom(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`) || '.';
}

/** The path of an entry of a folder. It is `posix.join` for what is normalised already, and many times faster. */
export function pathIn(folder: string, name: string): string {
  return folder === '.' ? name : `${folder}/${name}`;
}

export function isBelow(path: string, folder: string): boolean {
  return folder === '.' || path.startsWith(`${folder}/`);
}

export function isAtOrBelow(path: string, folder: string): boolean {
  return path === folder || isBelow(path, folder);
}

/** From the root down. */
export function foldersAbove(path: string): string[] {
  const names = path.split('/').slice(0, -1);
  return ['.', ...names.map((_, index) => names.slice(0, index + 1).join('/'))];
}

/** Those of the candidates whose folder shares the longest way with that of `path`. */
export function nearestTo<T>(path: string, candidates: readonly T[], pathOf: (candidate: T) => string): T[] {
  const foldersOf = (each: string): string[] => each.split('/').slice(0, -1);
  const own = foldersOf(path);
  const shared = candidates.map((candidate) => {
    const folders = foldersOf(pathOf(candidate));
    const parting = own.findIndex((name, index) => name !== folders[index]);
    return parting < 0 ? own.length : parting;
  });
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  return candidates.filter((_, index) => shared[index] === most);
}
