import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import type { Connection } from './connection.ts';

/** Keyv on the ledger's own connection, so that both take part in one group commit. */
export class SqliteSessions extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: 'sqlite' };
  readonly #sql: Connection;

  constructor(sql: Connection) {
    super();
    this.#sql = sql;
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return this.#sql.get<{ value: StoredData<Value> }>('SELECT value FROM sessions WHERE key = ?', key)
      ?.value;
  }

  async set(key: string, value: string): Promise<void> {
    const upsert = 'INSERT INTO sessions VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value';
    await this.#sql.write(() => this.#sql.run(upsert, key, value));
  }

  delete(key: string): Promise<boolean> {
    return this.#sql.write(() => this.#sql.run('DELETE FROM sessions WHERE key = ?', key) > 0);
  }

  async clear(): Promise<void> {
    await this.#sql.write(() => this.#sql.run('DELETE FROM sessions'));
  }
}
