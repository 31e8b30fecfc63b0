import KeyvRedis from '@keyv/redis';
import { KEYS } from './keys.ts';
import type { Link } from './link.ts';

const indexOf = (key: string): string => KEYS.sessions(key.slice(0, key.indexOf(':')));

/** Keyv's Redis adapter, with a deadline on each call and an index of each world's keys. */
export class RedisSessions extends KeyvRedis<unknown> {
  readonly #link: Link;

  constructor(link: Link) {
    super(link.client, { throwOnErrors: true });
    this.#link = link;
  }

  override get<Value>(key: string): Promise<Value | undefined> {
    return this.#link.call(super.get<Value>(KEYS.session(key)));
  }

  // A key is indexed before it is set and after it is deleted, so none is ever missing from the index.
  override async set(key: string, value: string): Promise<void> {
    await this.#link.call(
      Promise.all([this.#link.client.sAdd(indexOf(key), key), super.set(KEYS.session(key), value)]),
    );
  }

  override async delete(key: string): Promise<boolean> {
    const deleted = await this.#link.call(super.delete(KEYS.session(key)));
    await this.#link.call(this.#link.client.sRem(indexOf(key), key));
    return deleted;
  }
}
