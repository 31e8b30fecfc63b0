const GENERATION = 10_000;

/** Remembers at least the latest 10,000 ids, in bounded memory. */
export class RecentIds {
  #young = new Set<string>();
  #old = new Set<string>();

  /** Notes the id, and tells whether it is new. */
  add(id: string): boolean {
    if (this.#young.has(id) || this.#old.has(id)) return false;
    if (this.#young.size >= GENERATION) [this.#old, this.#young] = [this.#young, new Set()];
    this.#young.add(id);
    return true;
  }
}
