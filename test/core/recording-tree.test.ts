import fc from 'fast-check';
import { expect, it } from 'vitest';
import { memoryTree } from '../../src/tree/overlay.ts';
import { RecordingTree } from '../../src/tree/recording-tree.ts';

const FILES = ['a', 'b', 'c'];
const step = fc.tuple(fc.constantFrom('read', 'borrow', 'borrow', 'ask', 'ask'), fc.nat(4), fc.nat(4));

it('is reached by exactly the files that it, or what it borrows, has read by now', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const trees = Array.from({ length: 5 }, () => new RecordingTree(memoryTree({})));
      const changes = FILES.map((file) => new Set([file]));
      for (const [action, own, other] of steps) {
        const [tree, file] = [trees[own], other % FILES.length];
        if (action === 'read') tree.read(FILES[file]);
        else if (action === 'borrow') tree.dependOn(trees[other]);
        else expect(tree.isReachedBy(changes[file])).toBe(tree.files().includes(FILES[file]));
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
