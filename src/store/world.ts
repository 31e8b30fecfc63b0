import type { Score } from '../game/result.ts';
import { type Backend, FORMAT } from './backend.ts';
import type { Ledger } from './ledger.ts';
import { type Envelope, openEnvelope, SHELF_LIFE, type Shelf } from './shelf.ts';

/** One server's data, for as long as one change holds that server's queue. */
export class World {
  readonly id: string;
  readonly ledger: Ledger;
  readonly #backend: Backend;
  readonly now: number;
  readonly #unsettled: Set<string>;

  /** `unsettled` outlives the change: it holds the keys whose scores may not have reached the ledger. */
  constructor(id: string, backend: Backend, now: number, unsettled: Set<string>) {
    this.id = id;
    this.ledger = backend.ledger;
    this.#backend = backend;
    this.now = now;
    this.#unsettled = unsettled;
  }

  async load<State>(shelf: Shelf<State>, id: string): Promise<State | undefined> {
    const envelope = await this.#open(this.#key(shelf, id));
    return envelope && !this.#hasExpired(envelope) ? shelf.schema.parse(envelope.state) : undefined;
  }

  /**
   * Sessions and the ledger share no transaction. So the scores are first saved with the session, then
   * recorded, then cleared. If that stops halfway, the next load finishes it.
   */
  async save<State>(shelf: Shelf<State>, id: string, state: State, scores: Score[] = []): Promise<void> {
    const key = this.#key(shelf, id);
    const expires = shelf.lasting ? undefined : this.now + SHELF_LIFE;
    const envelope: Envelope = { format: FORMAT, expires, state };
    if (scores.length > 0) {
      envelope.pending = scores;
      this.#unsettled.add(key);
    }
    await this.#backend.sessions.set(key, envelope);
    await this.#settle(key, envelope);
  }

  /** Records what a failed change left pending, so that a board need not wait for that player's return. */
  async heal(): Promise<void> {
    for (const key of this.#unsettled) {
      if (!key.startsWith(`${this.id}:`)) continue;
      await this.#open(key);
      this.#unsettled.delete(key);
    }
  }

  async #open(key: string): Promise<Envelope | undefined> {
    const stored = await this.#backend.sessions.get(key);
    if (stored === undefined) return undefined;
    const envelope = openEnvelope(stored);
    await this.#settle(key, envelope);
    return envelope;
  }

  async #settle(key: string, { pending, ...settled }: Envelope): Promise<void> {
    if (!pending) return;
    for (const score of pending) await this.ledger.record(this.id, score);
    await this.#backend.sessions.set(key, settled);
    this.#unsettled.delete(key);
  }

  #hasExpired({ expires }: Envelope): boolean {
    return expires !== undefined && expires < this.now;
  }

  #key(shelf: { name: string }, id: string): string {
    return `${this.id}:${shelf.name}:${id}`;
  }
}
