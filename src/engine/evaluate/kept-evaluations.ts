import type { LoadedTarget, Target } from '../../sources/source.ts';

/** The evaluation of a real cluster, with its manifests, takes up to 10 MB. */
const MOST_CLUSTERS_KEPT = 32;

/**
 * The evaluations of the first clusters of a revision. A target is loaded to tie installs to it, to judge it, again
 * where it clashes, and to fix it, so most repositories evaluate each once. Memory does not grow past the limit.
 */
export class KeptEvaluations {
  readonly #kept = new Map<string, LoadedTarget>();
  #clusters = 0;

  has({ id }: Target): boolean {
    return this.#kept.has(id);
  }

  of({ id }: Target, evaluate: () => LoadedTarget): LoadedTarget {
    const kept = this.#kept.get(id);
    if (kept) return kept;
    const loaded = evaluate();
    const { length } = loaded.inventory.clusters;
    if (length > 0 && this.#clusters + length <= MOST_CLUSTERS_KEPT) {
      this.#kept.set(id, loaded);
      this.#clusters += length;
    }
    return loaded;
  }
}
