/** The usual environments, each with its spellings. */
const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  'non-prod': ['nonprod', 'nonproduction'],
  'pre-prod': ['preprod', 'preproduction'],
  prod: ['prod', 'prd', 'production'],
  staging: ['stage', 'staging', 'stg'],
  dev: ['dev', 'develop', 'development'],
  test: ['test', 'testing', 'tst'],
  sandbox: ['sandbox', 'sbox', 'sbx'],
  qa: ['qa'],
  uat: ['uat'],
};

export const STAGES = Object.keys(SPELLINGS);

const STAGE_OF_WORD = new Map(
  Object.entries(SPELLINGS).flatMap(([stage, words]) => words.map((word) => [word, stage])),
);

export function stageOf(word: string): string | undefined {
  return STAGE_OF_WORD.get(word);
}

/** The words of a name or path, with each stage in its usual spelling. */
export function wordsOf(name: string): string[] {
  const words = name
    .toLowerCase()
    .replace(/\b(non|pre)[-_]prod/g, '$1prod')
    .split(/[^a-z0-9]+/);
  return words.filter(Boolean).map((word) => stageOf(word) ?? word);
}

export function stagesIn(name: string): string[] {
  const words = wordsOf(name);
  return STAGES.filter((stage) => words.includes(stage));
}
