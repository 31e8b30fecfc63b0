import { boardOf, DAILY_CAP } from '../game/boards.ts';
import { dayOf } from '../game/calendar.ts';
import type { Player } from '../game/player.ts';
import { type Result, Score } from '../game/result.ts';
import type { World } from '../store/world.ts';
import { settingsOf } from './class-settings.ts';

/** What a game knows of its own result. */
export type Finish = Omit<Result, 'at' | 'season' | 'practice'>;

/** Dates a result, and marks it as practice if it is past the day's cap. Save it with the game. */
export async function scoreOf(world: World, player: Player, finish: Finish): Promise<Score> {
  const at = world.now;
  const [{ season }, counted] = await Promise.all([
    settingsOf(world),
    boardOf(finish.game) ? world.ledger.countedOn(world.id, player.id, finish.game, dayOf(at)) : 0,
  ]);
  // Checked now, since a result that cannot be read back would break every report that it is in.
  return Score.parse({ player, result: { ...finish, at, season, practice: counted >= DAILY_CAP } });
}
