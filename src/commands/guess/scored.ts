import { z } from 'zod';
import { Mention } from '../../chat/options.ts';
import type { Reply } from '../../chat/reply.ts';
import type { Kind } from '../../game/rules.ts';
import { Refusal } from '../../refusal.ts';
import { type Context, command } from '../define.ts';
import { challengeButtons, challenges, startChallenge } from './challenge.ts';
import { TITLES } from './round-view.ts';
import { playSolo, soloButtons } from './solo.ts';

const challenge = Mention.optional().describe(
  'A friend for a duel, or a role or @everyone for a class challenge',
);

export const letter = command({
  name: 'guess letter',
  title: TITLES.letter,
  icon: '🔤',
  description: 'Find my letter, from A to Z, in 3 guesses.',
  options: {
    guess: z.string().optional().meta({ description: 'A letter from A to Z', page: false }),
    challenge,
  },
  run: (context, options) => play(context, 'letter', options),
  buttons: { ...soloButtons('letter'), ...challengeButtons },
  shared: challenges,
});

export const number = command({
  name: 'guess number',
  title: TITLES.number,
  icon: '🔢',
  description: 'Find my number, from 1 to 100, in 10 guesses.',
  options: {
    guess: z.int().optional().meta({ description: 'A whole number from 1 to 100', page: false }),
    challenge,
  },
  run: (context, options) => play(context, 'number', options),
  buttons: { ...soloButtons('number'), ...challengeButtons },
  shared: challenges,
});

function play(
  context: Context,
  kind: Kind,
  options: { guess?: string | number; challenge?: Mention },
): Promise<Reply> {
  if (!options.challenge) return playSolo(context, kind, options.guess?.toString());
  if (options.guess !== undefined) {
    throw new Refusal(
      'Use “guess” or “challenge”, not both. In a challenge, you guess after you press Play.',
    );
  }
  return startChallenge(context, kind, options.challenge);
}
