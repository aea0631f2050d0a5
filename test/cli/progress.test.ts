import { afterEach, expect, it, vi } from 'vitest';
import { withProgress } from '../../src/cli/progress.ts';

afterEach(() => vi.restoreAllMocks());

it.each([
  ['nothing in a quick run', true, 0.5, []],
  ['nothing off a terminal', false, 5, []],
  ['a line in a slow run, and then clears it', true, 5, ['Checking 4 of 9 roots and environments', '']],
])('draws %s', async (_, isTTY, now, lines) => {
  vi.spyOn(process, 'uptime').mockReturnValue(now);
  const written = [];
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, write: (text) => written.push(text) });
  await withProgress(async (progress) => progress(3, 9));
  expect(written).toEqual(lines.map((line) => `\r\x1b[K${line}`));
});
