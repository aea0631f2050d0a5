/** "until 2027-03-27". It has no count of days, so that a comment does not change overnight. */
export function endPhrase(end: string, asOf: string): string {
  return `${end <= asOf ? 'ended' : 'until'} ${end}`;
}
