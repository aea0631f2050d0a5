import type { Span } from '../../../core/source-file.ts';
import { computed } from '../language/marks.ts';
import { type UnknownValue, unknownValue } from '../language/value.ts';

const PENDING = Symbol('pending');

/** Works each thing out once, and notices when one is needed to work out itself. */
export class Memo<T extends object> {
  /** Most bodies are never looked into, so it is made on first use. */
  #results: Map<string, T | typeof PENDING> | undefined;

  get(key: string, compute: () => T, whenCircular: () => T): T {
    this.#results ??= new Map();
    const kept = this.#results.get(key);
    if (kept !== undefined) return kept === PENDING ? whenCircular() : kept;
    this.#results.set(key, PENDING);
    const result = compute();
    this.#results.set(key, result);
    return result;
  }
}

export function circular(label: string, span: Span | undefined): UnknownValue {
  return unknownValue(`\`${label}\` depends on itself`, computed(label, span, []));
}
