import { z } from 'zod';
import { Player } from './player.ts';
import { outcomeOf, Round } from './round.ts';

/** The number game for a class. `players` is in joining order, and `round` is for the one at `turn`. */
export const Relay = z.object({
  id: z.string(),
  starter: z.string(),
  /** The most wins in a row before the turn passes. */
  cap: z.int().optional(),
  players: z.array(Player),
  turn: z.int(),
  streak: z.int(),
  round: Round,
  last: z.object({ player: Player, round: Round, practice: z.boolean() }).optional(),
  ended: z.boolean(),
});
export type Relay = z.infer<typeof Relay>;

export function startRelay(starter: string, round: Round, cap?: number): Relay {
  return { id: round.id, starter, cap, players: [], turn: 0, streak: 0, round, ended: false };
}

export function currentOf({ players, turn }: Relay): Player | undefined {
  return players[turn];
}

export function hasJoined({ players }: Relay, player: string): boolean {
  return players.some(({ id }) => id === player);
}

export function join(relay: Relay, joining: readonly Player[]): Relay {
  return { ...relay, players: [...relay.players, ...joining.filter(({ id }) => !hasJoined(relay, id))] };
}

/** After `played`, a winner plays `next` too, up to the cap. Otherwise it is the next player's. */
export function nextRound(relay: Relay, played: Round, next: Round): Relay {
  const streak = relay.streak + 1;
  if (outcomeOf(played) === 'won' && streak < (relay.cap ?? Infinity))
    return { ...relay, streak, round: next };
  return { ...relay, turn: (relay.turn + 1) % relay.players.length, streak: 0, round: next };
}

/** Takes a player out and leaves the turn where it is, so hand it on first if it is theirs. */
export function without(relay: Relay, player: string): Relay {
  const players = relay.players.filter(({ id }) => id !== player);
  const turn = players.findIndex(({ id }) => id === currentOf(relay)?.id);
  return { ...relay, players, turn: Math.max(0, turn) };
}

/** Removes every trace of a player. If it was their turn, their round is void and `next` starts. */
export function forgetting(relay: Relay, player: string, next: Round): Relay {
  const passed = currentOf(relay)?.id === player ? nextRound(relay, relay.round, next) : relay;
  return {
    ...without(passed, player),
    starter: relay.starter === player ? '' : relay.starter,
    last: relay.last?.player.id === player || passed !== relay ? undefined : relay.last,
  };
}
