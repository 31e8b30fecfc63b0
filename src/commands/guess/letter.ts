import { z } from 'zod';
import { command } from '../define.ts';
import { TITLES } from './round-view.ts';
import { playSolo, soloButtons } from './solo.ts';

export const letter = command({
  name: 'guess letter',
  title: TITLES.letter,
  icon: '🔤',
  description: 'Find my letter, from A to Z, in 3 guesses.',
  options: {
    guess: z.string().optional().meta({ description: 'A letter from A to Z', page: false }),
  },
  run: (context, { guess }) => playSolo(context, 'letter', guess),
  buttons: soloButtons('letter'),
});
