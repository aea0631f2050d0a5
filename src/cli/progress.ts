import type { Progress } from '../engine/check.ts';

const QUIET_FOR_SECONDS = 2;
const REDRAW_EVERY_SECONDS = 0.1;

/** Runs the work with a progress line on the terminal, which appears only once the run is slow. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  let drawnAt: number | undefined;
  const draw = (text: string): boolean => process.stderr.write(`\r\x1b[K${text}`);
  try {
    return await work((done, total) => {
      const now = process.uptime();
      const isDue = now >= (drawnAt === undefined ? QUIET_FOR_SECONDS : drawnAt + REDRAW_EVERY_SECONDS);
      if (!isDue || !process.stderr.isTTY) return;
      drawnAt = now;
      draw(`Checking ${done + 1} of ${total} roots and environments`);
    });
  } finally {
    if (drawnAt !== undefined) draw('');
  }
}
