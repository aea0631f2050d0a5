/** A map that is filled when it is first read. */
export class LazyMap<K, V> implements ReadonlyMap<K, V> {
  readonly #fill: () => ReadonlyMap<K, V>;
  #filled: ReadonlyMap<K, V> | undefined;

  constructor(fill: () => ReadonlyMap<K, V>) {
    this.#fill = fill;
  }

  get #map(): ReadonlyMap<K, V> {
    this.#filled ??= this.#fill();
    return this.#filled;
  }

  get size(): number {
    return this.#map.size;
  }

  get(key: K): V | undefined {
    return this.#map.get(key);
  }

  has(key: K): boolean {
    return this.#map.has(key);
  }

  keys(): MapIterator<K> {
    return this.#map.keys();
  }

  values(): MapIterator<V> {
    return this.#map.values();
  }

  entries(): MapIterator<[K, V]> {
    return this.#map.entries();
  }

  [Symbol.iterator](): MapIterator<[K, V]> {
    return this.#map.entries();
  }

  forEach(visit: (value: V, key: K, map: ReadonlyMap<K, V>) => void): void {
    this.#map.forEach(visit);
  }
}
