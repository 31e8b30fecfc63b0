import type { User } from '../chat/options.ts';
import type { Request } from '../chat/request.ts';
import type { Player } from '../game/player.ts';
import { Refusal } from '../refusal.ts';

export function checkHasCompany(
  { place }: Request,
  what: string,
  mend: string = 'Try it in a server.',
): void {
  if (place === 'dm') throw new Refusal(`${what} needs other players, and this is a DM. ${mend}`);
}

/** Somebody else, and not a bot. */
export function rivalOf({ caller }: Request, { id, name, bot }: User): Player {
  if (id === caller.id) throw new Refusal('You cannot play against yourself. Pick somebody else.');
  if (bot) throw new Refusal('A bot cannot play. Pick a person.');
  return { id, name };
}
