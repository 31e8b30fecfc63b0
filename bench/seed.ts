import { finishOf } from '../src/commands/guess/moves.ts';
import { soloShelf } from '../src/commands/guess/solo.ts';
import { DAY } from '../src/game/calendar.ts';
import { startRound } from '../src/game/round.ts';
import { createLog } from '../src/log.ts';
import { openBackend } from '../src/store/open.ts';
import { Store } from '../src/store/store.ts';
import { SCHOOL } from '../test/support/discord/stand-in.ts';
import { seededDraw } from '../test/support/random.ts';
import { playRound, STUDENTS } from '../test/support/students.ts';

export const storedPlayer = (index) => String(1e14 + index);

/** One server in which each player has ten results from yesterday and a game in progress. */
export async function seed(url, players) {
  const backend = await openBackend(url, createLog('silent'));
  const [store, draw, now] = [new Store(backend), seededDraw(1), Date.now()];
  const finishes = Array.from({ length: 1000 }, (_, index) =>
    finishOf(playRound(Object.values(STUDENTS)[index % 4], draw), 'solo'),
  );
  const add = (world, id) => {
    const results = Array.from({ length: 10 }, (_, game) => ({
      ...finishes[draw(0, 999)],
      id: String(game),
      at: now - DAY,
      season: 1,
      practice: false,
    }));
    return [
      ...results.map((result) =>
        world.ledger.record(SCHOOL, { player: { id, name: `player${id}` }, result }),
      ),
      world.save(soloShelf('number'), `@${id}`, { round: startRound('10', 'number', draw), streak: 0 }),
    ];
  };
  for (let from = 0; from < players; from += 200) {
    await store.change({ world: SCHOOL, now }, (world) =>
      Promise.all(Array.from({ length: 200 }, (_, index) => add(world, storedPlayer(from + index))).flat()),
    );
  }
  await backend.close();
}
