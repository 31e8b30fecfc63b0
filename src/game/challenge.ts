import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { DAY } from './calendar.ts';
import { strategyOf } from './coach.ts';
import type { Draw } from './draw.ts';
import { Player } from './player.ts';
import { isLive, outcomeOf, Round, startRound } from './round.ts';
import { Kind } from './rules.ts';

const Attempt = z.object({ player: Player, round: Round });
export type Attempt = z.infer<typeof Attempt>;

/** A duel shares a secret. In a class each player has their own, so shouting the answer helps nobody. */
const Against = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('duel'), rival: Player, secret: z.int() }),
  z.object({ kind: z.literal('class'), role: z.object({ id: z.string(), name: z.string() }).optional() }),
]);
export type Against = z.infer<typeof Against>;

export const Challenge = z.object({
  id: z.string(),
  kind: Kind,
  starter: Player,
  against: Against,
  startedAt: z.int(),
  attempts: z.array(Attempt),
  ended: z.boolean(),
});
export type Challenge = z.infer<typeof Challenge>;

export interface Placing extends Attempt {
  rank: number;
  /** First of two or more finished attempts, having found the secret. */
  won: boolean;
}

export function attemptOf({ attempts }: Challenge, player: string): Attempt | undefined {
  return attempts.find((attempt) => attempt.player.id === player);
}

/** Opens a player's one attempt. Its round has the challenge's id, so its buttons lead back here. */
export function enter(challenge: Challenge, player: Player, roles: readonly string[], draw: Draw): Attempt {
  const { id, kind, starter, against } = challenge;
  if (against.kind === 'duel') {
    if ([starter.id, against.rival.id].includes(player.id)) {
      return { player, round: startRound(id, kind, () => against.secret) };
    }
    throw new Refusal(`This duel is for ${starter.name} and ${against.rival.name}. You can start your own!`);
  }
  if (against.role && !roles.includes(against.role.id) && player.id !== starter.id) {
    throw new Refusal(`This challenge is for ${against.role.name}. You can start your own!`);
  }
  return { player, round: startRound(id, kind, draw) };
}

export function withAttempt(challenge: Challenge, attempt: Attempt): Challenge {
  const others = challenge.attempts.filter(({ player }) => player.id !== attempt.player.id);
  return { ...challenge, attempts: [...others, attempt] };
}

const FORGOTTEN: Player = { id: '', name: 'Somebody' };

/** The others play on, and a duel then waits only for the one who is left. */
export function withoutPlayer(challenge: Challenge, id: string): Challenge {
  const { starter, against, attempts } = challenge;
  const kept = (player: Player): Player => (player.id === id ? FORGOTTEN : player);
  return {
    ...challenge,
    starter: kept(starter),
    against: against.kind === 'duel' ? { ...against, rival: kept(against.rival) } : against,
    attempts: attempts.filter(({ player }) => player.id !== id),
  };
}

/** Whether it ends by itself now: its day is up, or both duellists are done. */
export function isDue({ starter, against, attempts, startedAt }: Challenge, now: number): boolean {
  const done = attempts.filter(({ round }) => !isLive(round)).length;
  return (
    now - startedAt >= DAY ||
    (against.kind === 'duel' &&
      done >= [starter, against.rival].filter(({ id }) => id !== FORGOTTEN.id).length)
  );
}

/** A starter who could finish at any time could cut off whoever was about to beat them. */
export function checkMayFinish({ starter, attempts }: Challenge, player: string, teacher: boolean): void {
  if (teacher) return;
  if (player !== starter.id)
    throw new Refusal(`Only ${starter.name} or a teacher can finish this challenge.`);
  if (attempts.some(({ round }) => isLive(round))) {
    throw new Refusal('Somebody is still playing. Wait for them, or ask a teacher to finish the challenge.');
  }
}

/** Winners by fewest guesses and then by strategy, then those who lost. Attempts cut short are left out. */
export function placingsOf({ attempts }: Challenge): Placing[] {
  const finished = attempts
    .filter(({ round }) => ['won', 'lost'].includes(outcomeOf(round)))
    .map((attempt) => ({ attempt, cost: costOf(attempt.round) }))
    .sort((a, b) => a.cost - b.cost);
  let rank = 0;
  return finished.map(({ attempt, cost }, index) => {
    if (cost !== finished[index - 1]?.cost) rank = index + 1;
    return { ...attempt, rank, won: rank === 1 && finished.length > 1 && outcomeOf(attempt.round) === 'won' };
  });
}

/** Lower is better. One guess outweighs any difference in strategy. */
function costOf(round: Round): number {
  if (outcomeOf(round) !== 'won') return Number.MAX_SAFE_INTEGER;
  return round.guesses.length * 1000 - (strategyOf(round) ?? 0);
}
