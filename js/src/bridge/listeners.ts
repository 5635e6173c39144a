/** Listeners by key. A key with none left is forgotten. */
export class Listeners<K, L> {
  private readonly sets = new Map<K, Set<L>>();

  /** Returns the function that removes it. */
  add(key: K, listener: L): () => void {
    const set = this.sets.get(key) ?? new Set();
    this.sets.set(key, set.add(listener));
    return () => {
      if (set.delete(listener) && set.size === 0) this.sets.delete(key);
    };
  }

  /** A copy, so that listeners may come and go while it is called. */
  of(key: K): L[] {
    const set = this.sets.get(key);
    return set === undefined ? [] : [...set];
  }

  keys(): K[] {
    return [...this.sets.keys()];
  }
}
