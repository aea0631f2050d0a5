/** A tree takes far more memory than its text. */
const MOST_CHARACTERS_KEPT = 2_000_000;

/**
 * A function of a text, such as a parser, that keeps its latest results: each environment and each trial of a fix
 * reads the same texts. The hints may speed it up, and must not change its result.
 */
export function remembering<Result, Hints extends unknown[] = []>(
  parse: (text: string, ...hints: Hints) => Result,
): (text: string, ...hints: Hints) => Result {
  const results = new Map<string, Result>();
  let characters = 0;
  return (text, ...hints) => {
    const kept = results.get(text);
    if (kept) return kept;
    const result = parse(text, ...hints);
    results.set(text, result);
    characters += text.length;
    for (const oldest of results.keys()) {
      if (characters <= MOST_CHARACTERS_KEPT) break;
      results.delete(oldest);
      characters -= oldest.length;
    }
    return result;
  };
}
