import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

export type Judgement =
  | { readonly verdict: 'invalid'; readonly line: number; readonly message: string }
  | { readonly verdict: 'valid' }
  | { readonly verdict: 'undecided' };

/** HashiCorp's parser needs seconds, and hundreds of megabytes, for each megabyte of text. */
const LONGEST_TEXT = 200_000;

/** The line and summary of the first diagnostic. The detail after the semicolon can quote the file, so it is left. */
const SYNTAX_ERROR = /^parse config: \[input:(\d+),[\d,-]+: ([^;]+);/;

/** hcl2json parsed the text, and failed only to write it as JSON. */
const CONVERSION_ERROR = /^convert to HCL: /;

/** Asks HashiCorp's own parser about a text. It runs in a worker because some short inputs keep it busy for minutes. */
export async function judgeHcl(text: string, timeLimitMs: number): Promise<Judgement> {
  if (text.length > LONGEST_TEXT) return { verdict: 'undecided' };
  // In the bundle this module and the worker both lie in dist/lib. The worker's output is kept out of ours.
  const worker = new Worker(join(__dirname, 'judge-worker.js'), {
    workerData: text,
    execArgv: [],
    stdout: true,
    stderr: true,
  });
  const timer = setTimeout(() => worker.terminate(), timeLimitMs);
  const judgement = await new Promise<Judgement>((resolve) => {
    worker.on('message', (error: string | null) => resolve(interpret(error)));
    worker.on('error', () => resolve({ verdict: 'undecided' }));
    worker.on('exit', () => resolve({ verdict: 'undecided' }));
  });
  clearTimeout(timer);
  await worker.terminate();
  return judgement;
}

function interpret(error: string | null): Judgement {
  if (error === null || CONVERSION_ERROR.test(error)) return { verdict: 'valid' };
  const match = SYNTAX_ERROR.exec(error);
  return match ? { verdict: 'invalid', line: Number(match[1]), message: `${match[2]}.` } : { verdict: 'undecided' };
}
