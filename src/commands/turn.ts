import { type Reply, redraw, update } from '../chat/reply.ts';
import type { View } from '../chat/view.ts';
import type { Player } from '../game/player.ts';
import { Refusal } from '../refusal.ts';
import type { Shelf } from '../store/shelf.ts';
import type { World } from '../store/world.ts';
import { type Context, change } from './define.ts';
import { type Finish, scoreOf } from './scoring.ts';

/** A game that is played by pressing the buttons on one card. */
export interface CardGame<State> extends Shelf<State> {
  view(state: State): View;
  /** Each player's result, if this state is the end of a game. */
  finishes(state: State, caller: Player): [Player, Finish][];
}

/** One press: load, act, save with any results, and draw. `act` gives false if the press is stale. */
export function takeTurn<State>(
  context: Context,
  game: CardGame<State>,
  id: string,
  act: (state: State) => State | false,
): Promise<Reply> {
  return change(context, async (world) => {
    const state = await loadGame(world, game, id);
    const next = act(state);
    if (next === false) return redraw(game.view(state));
    const scores = game
      .finishes(next, context.caller)
      .map(([player, finish]) => scoreOf(world, player, finish));
    await world.save(game, id, next, await Promise.all(scores));
    return update(game.view(next));
  });
}

export async function loadGame<State>(world: World, shelf: Shelf<State>, id: string): Promise<State> {
  const state = await world.load(shelf, id);
  if (state === undefined) throw new Refusal('That game is gone. Start a new one.');
  return state;
}
