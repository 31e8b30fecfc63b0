import type { Result } from './result.ts';

export interface Tally {
  games: number;
  wins: number;
  points: number;
  /** The mean grade, where any game was graded. */
  strategy?: number;
}

export function tallyOf(results: Result[]): Tally {
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const grades = results.flatMap(({ strategy }) => strategy ?? []);
  return {
    games: results.length,
    wins: results.filter(({ won }) => won).length,
    points: sum(results.map(({ points }) => points)),
    strategy: grades.length > 0 ? Math.round(sum(grades) / grades.length) : undefined,
  };
}

/** The most wins in a row. Solo and shared games have streaks of their own, as they do on their cards. */
export function bestStreakOf(results: Result[]): number {
  const streaks = { solo: 0, shared: 0 };
  return results.reduce((best, { mode, won }) => {
    streaks[mode] = won ? streaks[mode] + 1 : 0;
    return Math.max(best, streaks[mode]);
  }, 0);
}
