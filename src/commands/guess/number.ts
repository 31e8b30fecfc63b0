import { z } from 'zod';
import { command } from '../define.ts';
import { TITLES } from './round-view.ts';
import { playSolo, soloButtons } from './solo.ts';

export const number = command({
  name: 'guess number',
  title: TITLES.number,
  icon: '🔢',
  description: 'Find my number, from 1 to 100, in 10 guesses.',
  options: {
    guess: z.int().optional().meta({ description: 'A whole number from 1 to 100', page: false }),
  },
  run: (context, { guess }) => playSolo(context, 'number', guess?.toString()),
  buttons: soloButtons('number'),
});
