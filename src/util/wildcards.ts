/** Whether the whole text fits a pattern in which `*` stands for anything, slashes too, and nothing else is special. */
export function fitsWildcards(pattern: string, text: string): boolean {
  if (!pattern.includes('*')) return text === pattern;
  const [first = '', ...others] = pattern.split('*');
  const last = others.pop() ?? '';
  if (!text.startsWith(first)) return false;
  let reached = first.length;
  for (const part of others) {
    const at = text.indexOf(part, reached);
    if (at < 0) return false;
    reached = at + part.length;
  }
  return text.slice(reached).endsWith(last);
}

export function fitsWildcardsInAnyCase(pattern: string, text: string): boolean {
  return fitsWildcards(pattern.toLowerCase(), text.toLowerCase());
}
