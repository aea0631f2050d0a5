import { figure } from '../util/words.ts';
import { refuse } from './result.ts';

/** No tree is deeper than this, so that code may walk one by recursion. Each link of `a + b + c` or `a.b.c` counts. */
export const MAX_NESTING = 256;

/** The most digits, and the largest exponent, of a number: `1e1000000` is short to type and slow to write out. */
export const MAX_DIGITS = 1000;

/** The most values that the aliases of one YAML text may stand for. */
export const MAX_ALIASED_VALUES = 1_000_000;

export function checkNesting(depth: number, offset: number): void {
  if (depth <= MAX_NESTING) return;
  refuse({ offset, limit: 'nesting', message: `Nesting goes past the limit of ${MAX_NESTING} levels.` });
}

export function checkNumber(text: string, offset: number): void {
  // The shortest number past a limit is `1e1001`.
  if (text.length < 6) return;
  if (text.length > MAX_DIGITS) {
    refuse({ offset, limit: 'number', message: `A number is longer than the limit of ${MAX_DIGITS} digits.` });
  }
  if (Number(/e[-+]?(\d+)$/i.exec(text)?.[1]) > MAX_DIGITS) {
    refuse({ offset, limit: 'number', message: `A number's exponent is past the limit of ${MAX_DIGITS}.` });
  }
}

export function checkAliasedValues(count: number, offset: number): void {
  if (count <= MAX_ALIASED_VALUES) return;
  refuse({
    offset,
    limit: 'aliases',
    message: `Aliases expand past the limit of ${figure(MAX_ALIASED_VALUES)} values.`,
  });
}

/** The longest YAML text of a cluster, and the most documents in it. Both are tested before it is parsed. */
export const MAX_MANIFEST_LENGTH = 2_000_000;
export const MAX_DOCUMENTS = 5000;
/** Each sign may start a value, and the parser takes about a kilobyte for each value. */
export const MAX_MANIFEST_SIGNS = 200_000;
const SIGN = /[\r\n]+|[,[{]|[-?:][ \t]/g;

export function checkManifestSize(text: string): void {
  if (text.length > MAX_MANIFEST_LENGTH) {
    const message = `The YAML is longer than the limit of ${figure(MAX_MANIFEST_LENGTH)} characters.`;
    refuse({ offset: 0, limit: 'size', message });
  }
  if (text.length > MAX_MANIFEST_SIGNS && (text.match(SIGN)?.length ?? 0) > MAX_MANIFEST_SIGNS) {
    const message = `The YAML has more lines, keys and items than the limit of ${figure(MAX_MANIFEST_SIGNS)}.`;
    refuse({ offset: 0, limit: 'size', message });
  }
  const excess = [...text.matchAll(/^---/gm)][MAX_DOCUMENTS];
  if (!excess) return;
  const message = `The YAML has more documents than the limit of ${figure(MAX_DOCUMENTS)}.`;
  refuse({ offset: excess.index, limit: 'size', message });
}
