import type { Logger } from 'pino';
import { z } from 'zod';
import { DAY } from '../game/calendar.ts';
import { inBatches } from './batches.ts';
import type { Shelf } from './shelf.ts';
import type { Store } from './store.ts';
import type { World } from './world.ts';

/** Whether this process still serves a world. One that it does not own, or cannot tell about, is `elsewhere`. */
export type PresenceOf = (world: string) => 'present' | 'removed' | 'elsewhere';

const GRACE = 30 * DAY;

/** When the bot was first seen to be gone from a server. */
const removals: Shelf<number> = { name: 'removed', schema: z.int(), lasting: true };

export interface Sweeper {
  /** Deletes expired games and long-removed servers, in every world or the ones given. Never rejects. */
  sweep(presenceOf: PresenceOf, only?: string[]): Promise<void>;
}

export function createSweeper(store: Store, clock: () => number, log: Logger): Sweeper {
  const logFailure = (err: unknown): void =>
    log.error({ err }, 'The sweep failed, and will try again tomorrow');

  async function sweep(presenceOf: PresenceOf, only?: string[]): Promise<void> {
    for (const id of only ?? (await store.backend.worlds())) {
      if (presenceOf(id) === 'elsewhere') continue;
      await store
        .change({ world: id, now: clock() }, (world) => sweepWorld(world, presenceOf))
        .catch(logFailure);
    }
    await store.backend.scrub();
  }
  return { sweep: (presenceOf, only) => sweep(presenceOf, only).catch(logFailure) };
}

async function sweepWorld(world: World, presenceOf: PresenceOf): Promise<void> {
  const sessions = await world.sessions();
  await inBatches(
    sessions.filter(({ life }) => life === 'expired'),
    ({ shelf, id }) => world.remove(shelf, id),
  );

  const since = await world.load(removals, 'since');
  const presence = presenceOf(world.id);
  if (presence === 'present' && since !== undefined) await world.remove(removals.name, 'since');
  if (presence !== 'removed') return;
  if (since === undefined) {
    const hasData = sessions.length > 0 || (await world.ledger.players(world.id)).length > 0;
    if (hasData) await world.save(removals, 'since', world.now);
  } else if (world.now - since > GRACE && !sessions.some(({ life }) => life === 'live')) {
    // A live game means that it is still played: a server can have the commands without the bot as a member.
    await world.erase(removals.name);
  }
}
