import { guess, isLive, replay, startRound } from '../../src/game/round.ts';

/** Simulated students. Each picks its next guess from the round so far. */
export const STUDENTS = {
  halves: (round, draw) => {
    const { lowest, highest } = replay(round).possible;
    return (lowest + highest + draw(0, 1)) >> 1;
  },
  'counts up': (round) => round.guesses.length + 1,
  'ignores hints': (round, draw) => {
    const value = draw(1, 100);
    return round.guesses.includes(value) ? STUDENTS['ignores hints'](round, draw) : value;
  },
  scatters: (round, draw) => draw(replay(round).possible.lowest, replay(round).possible.highest),
};

export function playRound(student, draw, id = '1') {
  let round = startRound(id, 'number', draw);
  while (isLive(round)) round = guess(round, String(student(round, draw)));
  return round;
}
