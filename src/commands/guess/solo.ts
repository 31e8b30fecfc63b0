import { privately, publicly, type Reply, redraw, update } from '../../chat/reply.ts';
import { giveUp, guess, isLive, outcomeOf, type Round, startRound } from '../../game/round.ts';
import { canReset, type Kind, type Range } from '../../game/rules.ts';
import { finishSolo, Solo } from '../../game/solo.ts';
import { Refusal } from '../../refusal.ts';
import type { Shelf } from '../../store/shelf.ts';
import type { World } from '../../store/world.ts';
import { settingsOf } from '../class-settings.ts';
import { type Buttons, button, type Context, change, Named, ownId } from '../define.ts';
import { scoreOf } from '../scoring.ts';
import { loadGame } from '../turn.ts';
import { finishOf, GUESS_FORM, Position, standsAt } from './moves.ts';
import { sharedView, soloView } from './solo-view.ts';

/** Each player's one game of a kind. */
export function soloShelf(kind: Kind): Shelf<Solo> {
  return { name: kind, schema: Solo };
}

/** Shows the caller's game, starting one if need be, and makes the guess if there is one. */
export function playSolo(
  context: Context,
  kind: Kind,
  typed: string | undefined,
  range?: Range,
): Promise<Reply> {
  const goesOn = (round: Round): boolean =>
    isLive(round) && (!range || (range.lowest === round.lowest && range.highest === round.highest));
  return change(context, async (world) => {
    const stored = await world.load(soloShelf(kind), ownId(context));
    const opened =
      stored && goesOn(stored.round) ? stored.round : startRound(context.id, kind, context.draw, range);
    const round = typed === undefined ? opened : guess(opened, typed);
    const solo =
      round === stored?.round ? stored : await advance(context, world, stored ?? { round, streak: 0 }, round);
    return privately(soloView(solo, context));
  });
}

/** `move` gives the round as the press leaves it, or false if the press is stale. */
function pressSolo(context: Context, kind: Kind, move: (round: Round) => Round | false): Promise<Reply> {
  return change(context, async (world) => {
    const solo = await loadGame(world, soloShelf(kind), ownId(context));
    const round = move(solo.round);
    if (!round) return redraw(soloView(solo, context));
    return update(soloView(await advance(context, world, solo, round), context));
  });
}

export function soloButtons(kind: Kind): Buttons {
  const reset = button(Position, (context, at) =>
    pressSolo(
      context,
      kind,
      (round) => standsAt(round, at) && startRound(context.id, kind, context.draw, round),
    ),
  );
  return {
    ...(canReset(kind) && { reset }),
    guess: button(
      Position,
      (context, at, typed) => pressSolo(context, kind, (round) => standsAt(round, at) && guess(round, typed)),
      GUESS_FORM,
    ),
    giveup: button(Position, (context, at) =>
      pressSolo(context, kind, (round) => standsAt(round, at) && giveUp(round)),
    ),
    again: button(Named, (context, [id]) =>
      pressSolo(
        context,
        kind,
        (round) => round.id === id && !isLive(round) && startRound(context.id, kind, context.draw, round),
      ),
    ),
    share: button(Named, (context, [id]) => share(context, kind, id)),
  };
}

/** Saves the game with its round now as given, scoring the round if that has ended it. */
async function advance(context: Context, world: World, solo: Solo, round: Round): Promise<Solo> {
  const { caller, draw } = context;
  const shelf = soloShelf(round.kind);
  if (isLive(round) || outcomeOf(round) === 'void') {
    const next = { ...solo, round };
    await world.save(shelf, ownId(context), next);
    return next;
  }
  const score = await scoreOf(world, caller, finishOf(round, 'solo'));
  // One interaction can start a round, win it and start the next, so the next needs an id of its own.
  const next = finishSolo(solo, round, score.result.practice, { id: `${context.id}n`, draw });
  await world.save(shelf, ownId(context), next, [score]);
  return next;
}

function share(context: Context, kind: Kind, roundId: string): Promise<Reply> {
  const { caller } = context;
  return change(context, async (world) => {
    const solo = await world.load(soloShelf(kind), ownId(context));
    if (solo?.last?.round.id !== roundId)
      throw new Refusal('That game is too old to share. Share your latest one.');
    if (solo.last.shared) throw new Refusal('You have already shared that game.');
    await world.save(soloShelf(kind), ownId(context), { ...solo, last: { ...solo.last, shared: true } });
    return publicly(sharedView(solo.last.round, caller.name, (await settingsOf(world)).ranks));
  });
}
