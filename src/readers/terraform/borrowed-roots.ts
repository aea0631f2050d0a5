import type { EvaluatedRoot } from './evaluation/root.ts';

/**
 * The evaluations of other roots that the trial of an edit takes over from the unedited tree. Evaluation is lazy, so
 * one may come to read an edited file only while it is borrowed, and it then reads the old text.
 */
export class BorrowedRoots {
  readonly #edited: ReadonlySet<string>;
  readonly #borrowed = new Set<EvaluatedRoot>();

  constructor(edited: ReadonlySet<string>) {
    this.#edited = edited;
  }

  /** Undefined where it has read an edited file. */
  borrow(root: EvaluatedRoot | undefined): EvaluatedRoot | undefined {
    if (!root || this.#isStale(root)) return undefined;
    this.#borrowed.add(root);
    return root;
  }

  /** Gives all of them back if one has since read an edited file, and says whether it did. */
  returnIfStale(): boolean {
    const isStale = [...this.#borrowed].some((root) => this.#isStale(root));
    if (isStale) this.#borrowed.clear();
    return isStale;
  }

  #isStale({ instance }: EvaluatedRoot): boolean {
    return instance.context.log.reads.isReachedBy(this.#edited);
  }
}
