import { append, partition, remember } from '../../util/maps.ts';
import type { Root } from './discovery/discover.ts';
import type { RootQuery, TypeTest } from './root-instance.ts';

type Group = readonly [Root, ...Root[]];

/** Finds roots by the types that they declare. Every cluster asks, so an answer costs no look at the other roots. */
export class RootIndex {
  readonly all: readonly Root[];
  /** For each type, the roots that declare it, in groups that declare all the same types. */
  readonly #groups = new Map<string, Group[]>();
  readonly #found = new WeakMap<TypeTest, readonly Group[]>();

  constructor(roots: readonly Root[]) {
    this.all = roots;
    for (const group of partition(roots, ({ reach }) => [...reach.types].sort())) {
      for (const type of group[0].reach.types) append(this.#groups, type, group);
    }
  }

  /** In the order of their paths. */
  find({ declares, unless }: RootQuery): Root[] {
    const search = (): Group[] => [
      ...new Set([...this.#groups.keys()].filter(declares).flatMap((type) => this.#groups.get(type) ?? [])),
    ];
    return remember(this.#found, declares, search)
      .filter(([{ reach }]) => !unless?.(reach.types))
      .flat()
      .sort((a, b) => (a.path < b.path ? -1 : 1));
  }
}
