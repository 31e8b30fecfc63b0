import type { Logger } from 'pino';
import { z } from 'zod';
import { DAY } from '../game/calendar.ts';
import type { Shelf } from './shelf.ts';
import type { Store } from './store.ts';
import type { World } from './world.ts';

/** Whether this process still serves a world. One that it does not own, or cannot tell about, is `elsewhere`. */
export type PresenceOf = (world: string) => 'present' | 'removed' | 'elsewhere';

export interface Sweeper {
  /** Deletes expired games and long-removed servers, in every world or the ones given. Never rejects. */
  sweep(presenceOf: PresenceOf, only?: string[]): Promise<void>;
}

const GRACE = 30 * DAY;
/** Sessions swept in one hold of a server's queue. Its moves go between. */
const AT_A_TIME = 50;

/** When the bot was first seen to be gone from a server. */
const removals: Shelf<number> = { name: 'removed', schema: z.int(), lasting: true };

export function createSweeper(store: Store, clock: () => number, log: Logger): Sweeper {
  const logFailure = (err: unknown): void =>
    log.error({ err }, 'The sweep failed, and will try again tomorrow');

  async function sweepWorld(id: string, presenceOf: PresenceOf): Promise<void> {
    const change = <T>(work: (world: World) => Promise<T>): Promise<T> =>
      store.change({ world: id, now: clock() }, work);
    const keys = await store.backend.keysOf(id);
    let played = false;
    for (let from = 0; from < keys.length; from += AT_A_TIME) {
      if (await change((world) => dropExpired(world, keys.slice(from, from + AT_A_TIME)))) played = true;
    }
    await change((world) => followRemoval(world, presenceOf(id), played));
  }

  async function sweep(presenceOf: PresenceOf, only?: string[]): Promise<void> {
    for (const id of only ?? (await store.backend.worlds())) {
      if (presenceOf(id) !== 'elsewhere') await sweepWorld(id, presenceOf).catch(logFailure);
    }
    await store.backend.scrub();
  }
  return { sweep: (presenceOf, only) => sweep(presenceOf, only).catch(logFailure) };
}

/** Tells whether any of these games is still live. */
async function dropExpired(world: World, keys: string[]): Promise<boolean> {
  const sessions = await world.sessions(keys);
  for (const { shelf, id, life } of sessions) if (life === 'expired') await world.remove(shelf, id);
  return sessions.some(({ life }) => life === 'live');
}

/** A server that is still `played` is kept: it can have the commands without the bot as a member. */
async function followRemoval(world: World, presence: ReturnType<PresenceOf>, played: boolean): Promise<void> {
  const since = await world.load(removals, 'since');
  if (presence === 'present' && since !== undefined) await world.remove(removals.name, 'since');
  if (presence !== 'removed') return;
  if (since === undefined) {
    const hasData = (await world.keys()).length > 0 || (await world.ledger.players(world.id)).length > 0;
    if (hasData) await world.save(removals, 'since', world.now);
  } else if (world.now - since > GRACE && !played) await world.erase(removals.name);
}
