import type { Address6 } from 'ip-address';
import { Address4 } from 'ip-address/dist/ipv4.js';

export type Family = 4 | 6;

/** How large a range is, wherever it lies. */
export interface BlockSize {
  readonly family: Family;
  readonly prefix: number;
}

/** An aligned range of addresses. One address is a range of the longest prefix. */
export interface Cidr extends BlockSize {
  readonly first: bigint;
}

export function bitsOf(family: Family): number {
  return family === 4 ? 32 : 128;
}

/** Most clusters have no IPv6, and the library's code for it is slow to start. */
function classOf(family: Family): typeof Address4 | typeof Address6 {
  return family === 4 ? Address4 : require('ip-address').Address6;
}

/** One address, with no prefix length, no zone and no space around it. */
export function parseAddress(text: string): Cidr | undefined {
  if (!/^[0-9a-f:.]{2,45}$/i.test(text)) return undefined;
  const family = text.includes(':') ? 6 : 4;
  const Address = classOf(family);
  return Address.isValid(text) ? { family, prefix: bitsOf(family), first: new Address(text).bigInt() } : undefined;
}

/** The range that the text names, with its host bits cleared, and whether it had any. */
export function parseCidr(text: string): { cidr: Cidr; hostBits: boolean } | undefined {
  const [, addressText = '', prefixText] = /^([^/]+)\/(\d{1,3})$/.exec(text) ?? [];
  const address = parseAddress(addressText);
  if (!address || Number(prefixText) > address.prefix) return undefined;
  const cidr = blockAround(address, Number(prefixText));
  return { cidr, hostBits: cidr.first !== address.first };
}

/** For ranges that are written in our own code and data. */
export function cidrOf(text: string): Cidr {
  const parsed = parseCidr(text);
  if (!parsed) throw new Error(`${text} is not a CIDR`);
  return parsed.cidr;
}

export function formatAddress(family: Family, address: bigint): string {
  return classOf(family).fromBigInt(address).correctForm();
}

export function formatCidr({ family, first, prefix }: Cidr): string {
  return `${formatAddress(family, first)}/${prefix}`;
}

export function sizeOf({ family, prefix }: BlockSize): bigint {
  return 1n << BigInt(bitsOf(family) - prefix);
}

export function lastOf(cidr: Cidr): bigint {
  return cidr.first + sizeOf(cidr) - 1n;
}

export function contains(outer: Cidr, inner: Cidr): boolean {
  return outer.family === inner.family && outer.first <= inner.first && lastOf(inner) <= lastOf(outer);
}

/** Aligned ranges never overlap in part: one holds the other. */
export function overlaps(a: Cidr, b: Cidr): boolean {
  return contains(a, b) || contains(b, a);
}

/** The aligned block of this length that holds the start of a range. */
export function blockAround({ family, first }: Cidr, prefix: number): Cidr {
  return { family, prefix, first: first - (first % sizeOf({ family, prefix })) };
}

/** The prefix length of the smallest range that holds this many addresses; negative where none does. */
export function prefixFor(family: Family, addresses: bigint): number {
  return bitsOf(family) - (addresses <= 1n ? 0 : (addresses - 1n).toString(2).length);
}

/** The lowest aligned block of this length in `parent`, at or after `from`, that touches nothing in `taken`. */
export function firstFreeBlock(
  parent: Cidr,
  prefix: number,
  taken: readonly Cidr[],
  from: bigint = parent.first,
): Cidr | undefined {
  const { family } = parent;
  if (prefix < parent.prefix || prefix > bitsOf(family)) return undefined;
  const size = sizeOf({ family, prefix });
  const alignUp = (address: bigint): bigint => ((address + size - 1n) / size) * size;
  let first = alignUp(from > parent.first ? from : parent.first);
  for (const obstacle of taken.toSorted(byAddress)) {
    if (overlaps(obstacle, { family, prefix, first })) first = alignUp(lastOf(obstacle) + 1n);
  }
  return first <= lastOf(parent) ? { family, prefix, first } : undefined;
}

/** By family, then by first address, a range before those inside it. */
export function byAddress(a: Cidr, b: Cidr): number {
  return a.family - b.family || Number(a.first - b.first) || a.prefix - b.prefix;
}
