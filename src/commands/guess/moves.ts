import { z } from 'zod';
import type { Form } from '../../chat/view.ts';
import { strategyOf } from '../../game/coach.ts';
import { isLive, outcomeOf, pointsOf, type Round } from '../../game/round.ts';
import { Count } from '../define.ts';
import type { Finish } from '../scoring.ts';

export const GUESS_FORM: Form = { title: 'Make a guess', label: 'Your guess', hint: 'Type a whole number' };

/** Where a round stood when a button was drawn: its id, and the guesses made so far. */
export const Position = z.tuple([z.string(), Count]);
export type Position = z.infer<typeof Position>;

export function positionOf(round: Round): Position {
  return [round.id, round.guesses.length];
}

export function standsAt(round: Round, [id, step]: Position): boolean {
  return isLive(round) && round.id === id && round.guesses.length === step;
}

export function finishOf(round: Round, mode: Finish['mode']): Finish {
  return {
    id: round.id,
    game: round.kind,
    mode,
    won: outcomeOf(round) === 'won',
    points: pointsOf(round),
    strategy: strategyOf(round),
    round,
  };
}
