import { figure } from '../../../util/words.ts';

export const LIMITS = {
  /** Over all entry points: an object that passes through an overlay, a value that is patched, a file that is listed. */
  steps: 5_000_000,
  /** Kustomizations, Applications and releases, over all entry points. */
  syncs: 50_000,
  /** Those that are written out in files. Each costs a parse, where a generated one does not. */
  writtenSyncs: 20_000,
  /** Overlays upon overlays, and charts or helmfiles within others. */
  depth: 64,
  /** Of YAML that is written inside a string, such as an inline patch. */
  inlineCharacters: 100_000,
  /** Of a regular expression in a patch's target, and of a glob. */
  patternCharacters: 500,
} as const;

/** Ends the reading of one sync. Its message is a clause. */
export class LimitExceeded extends Error {}

/** The work that one tree may take. Once it is spent, all that is still to be read is refused at once. */
export class GitopsBudget {
  #steps = 0;
  #syncs = 0;
  #writtenSyncs = 0;
  readonly #countedFiles = new Set<string>();

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > LIMITS.steps)
      throw new LimitExceeded(`it takes more than the limit of ${figure(LIMITS.steps)} steps`);
  }

  spendSyncs(count: number): void {
    this.checkRoomFor(count);
    this.#syncs += count;
  }

  /** A file that several overlays list counts once. */
  countWrittenSyncs(path: string, count: number): void {
    if (!this.#countedFiles.has(path)) this.#writtenSyncs += count;
    this.#countedFiles.add(path);
    this.checkWrittenSyncs();
  }

  checkWrittenSyncs(): void {
    if (this.#writtenSyncs <= LIMITS.writtenSyncs) return;
    throw new LimitExceeded(
      `the files hold more Kustomizations, Applications and releases than the limit of ${figure(LIMITS.writtenSyncs)}`,
    );
  }

  checkRoomFor(syncs: number): void {
    if (this.#syncs + syncs <= LIMITS.syncs) return;
    throw new LimitExceeded(
      `there are more Kustomizations, Applications and releases than the limit of ${figure(LIMITS.syncs)}`,
    );
  }
}

export function checkPatternLength(pattern: string): void {
  if (pattern.length > LIMITS.patternCharacters)
    throw new LimitExceeded(`a pattern in it is longer than the limit of ${LIMITS.patternCharacters} characters`);
}

export function checkDepth(depth: number): void {
  if (depth > LIMITS.depth)
    throw new LimitExceeded(`it includes itself, or is nested past the limit of ${LIMITS.depth} levels`);
}
