import { afterEach, expect, it, vi } from 'vitest';
import { withProgress } from '../../src/cli/progress.ts';

afterEach(() => vi.restoreAllMocks());

it.each([
  ['nothing off a terminal', false, []],
  [
    'each activity as it starts, a count now and then, and clears the line',
    true,
    ['Reading the files', 'Checking: 1 of 9', 'Checking: 3 of 9', 'Trying fixes', ''],
  ],
])('draws %s', async (_, isTTY, lines) => {
  const clock = vi.spyOn(process, 'uptime').mockReturnValue(1);
  const written = [];
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, write: (text) => written.push(text) });
  await withProgress('Reading the files', async (progress) => {
    progress('Checking', { done: 0, total: 9 });
    progress('Checking', { done: 1, total: 9 });
    clock.mockReturnValue(2);
    progress('Checking', { done: 2, total: 9 });
    progress('Trying fixes');
  });
  expect(written).toEqual(lines.map((line) => `\r\x1b[K${line}`));
});
