import { mkdirSync, realpathSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { Refusal } from '../../refusal.ts';
import { type Backend, FORMAT, newerFormat, PATIENCE, sessionsOn } from '../backend.ts';
import { Connection } from './connection.ts';
import { SqliteLedger } from './ledger.ts';
import { SCHEMA } from './schema.ts';
import { SqliteSessions } from './sessions.ts';

const WORLDS = `SELECT world FROM players UNION SELECT substr(key, 1, instr(key, ':') - 1) FROM sessions`;
// A semicolon is the character after the colon, so this is every key with the prefix.
const KEYS = `SELECT key FROM sessions WHERE key > ?1 || ':' AND key < ?1 || ';'`;

export async function openSqlite(path: string): Promise<Backend> {
  const sql = await connect(path);
  return {
    sessions: sessionsOn(new SqliteSessions(sql)),
    ledger: new SqliteLedger(sql),
    worlds: async () => sql.all<{ world: string }>(WORLDS).map(({ world }) => world),
    keysOf: async (world) => sql.all<{ key: string }>(KEYS, world).map(({ key }) => key),
    watch: () => sql.watch(),
    scrub: () => sql.checkpoint(),
    probe: () => probe(sql),
    close: () => sql.close(),
  };
}

async function probe(sql: Connection): Promise<void> {
  const committed = sql.watch();
  await sql.write(() => {
    sql.run(`INSERT INTO sessions VALUES ('probe', '')`);
    sql.run(`DELETE FROM sessions WHERE key = 'probe'`);
  });
  await committed();
}

async function connect(path: string): Promise<Connection> {
  let db: DatabaseSyncInstance | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    db = new DatabaseSync(path, { timeout: PATIENCE });
    prepare(db, path);
    return new Connection(db, await open(`${realpathSync(path)}-wal`, 'r+'));
  } catch (error) {
    db?.close();
    if (error instanceof Refusal) throw error;
    const reason = error instanceof Error ? error.message : String(error);
    throw new Refusal(`Cannot open ${path} (${reason}). Set STORE_URL to a file that Halfway may write.`);
  }
}

function prepare(db: DatabaseSyncInstance, path: string): void {
  const format = (): number => Number(db.prepare('PRAGMA user_version').get().user_version);
  if (format() > FORMAT) throw new Refusal(`${path} ${newerFormat(format())}`);
  if (format() === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get()) {
    throw new Refusal(`${path} is another program's database. Set STORE_URL to a file of Halfway's own.`);
  }
  // NORMAL leaves the flush after a commit to Connection.
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON');
  if (format() === 0) {
    db.exec('BEGIN IMMEDIATE');
    // Another process may have made the tables while this one waited for the lock.
    if (format() === 0) db.exec(`${SCHEMA} PRAGMA user_version = ${FORMAT}`);
    db.exec('COMMIT');
  }
  db.exec('PRAGMA busy_timeout = 0');
}
