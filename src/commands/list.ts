import type { HalfwayCommand } from './define.ts';
import { letter } from './guess/letter.ts';
import { number } from './guess/number.ts';
import { help } from './help.ts';
import { leaderboard } from './leaderboard.ts';

/** The one list behind registration, dispatch, /help and the page's tiles, in the order that they show. */
export const commands: readonly HalfwayCommand[] = [letter, number, leaderboard, help];
