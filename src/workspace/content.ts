import type { Unreadable } from '../tree/file-tree.ts';

export const MEGABYTE = 1024 * 1024;
const MAX_MEGABYTES = 10;
export const MAX_BYTES = MAX_MEGABYTES * MEGABYTE;
/** As far as Git looks for a NUL before it calls a file binary. */
const SNIFFED_BYTES = 8000;

const UTF8 = new TextDecoder();

export const BINARY: Unreadable = { unreadable: 'is binary, or UTF-16 with no byte order mark; save text as UTF-8' };

/** The refusal of a file of this size, if it is over the limit. */
export function oversized(bytes: number): Unreadable | undefined {
  if (bytes <= MAX_BYTES) return undefined;
  return {
    unreadable: `is ${Math.ceil(bytes / MEGABYTE)} MB, over the limit of ${MAX_MEGABYTES} MB`,
    isOversized: true,
  };
}

export function decode(bytes: Buffer): string | Unreadable {
  const first = bytes[0];
  const second = bytes[1];
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)) {
    return {
      unreadable: 'is saved as UTF-16, which Terraform and shells refuse too; save it as UTF-8',
      peek: () => new TextDecoder(first === 0xff ? 'utf-16le' : 'utf-16be').decode(bytes),
    };
  }
  if (first === 0 && bytes.toString('latin1', 0, 10) === '\0GITCRYPT\0') {
    return { unreadable: 'is encrypted with git-crypt', encrypted: true };
  }
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) ? BINARY : UTF8.decode(bytes);
}
