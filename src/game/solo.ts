import { z } from 'zod';
import type { Draw } from './draw.ts';
import { outcomeOf, Round, startRound } from './round.ts';
import { RULES } from './rules.ts';

/** One player's game of one kind. `last` is the latest round to finish, kept to be shown and shared. */
export const Solo = z.object({
  round: Round,
  streak: z.int(),
  last: z.object({ round: Round, practice: z.boolean(), shared: z.boolean() }).optional(),
});
export type Solo = z.infer<typeof Solo>;

/** Ends the game's round as `round`. Where a win rolls on, the next one starts at once under `next.id`. */
export function finishSolo(
  solo: Solo,
  round: Round,
  practice: boolean,
  next: { id: string; draw: Draw },
): Solo {
  const won = outcomeOf(round) === 'won';
  return {
    round: won && RULES[round.kind].rollsOn ? startRound(next.id, round.kind, next.draw) : round,
    streak: won ? solo.streak + 1 : 0,
    last: { round, practice, shared: false },
  };
}
