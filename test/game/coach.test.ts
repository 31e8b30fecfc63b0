import fc from 'fast-check';
import { expect, test } from 'vitest';
import { qualityOf, strategyOf } from '../../src/game/coach.ts';
import { giveUp, guess, isLive, replay, startRound } from '../../src/game/round.ts';

const played = (secret, ...guesses) =>
  guesses.map(String).reduce(
    guess,
    startRound('1', 'number', () => secret),
  );

function halved(round, roundsUp) {
  if (!isLive(round)) return round;
  const { lowest, highest } = replay(round).possible;
  const rounding = roundsUp[round.guesses.length] ? Math.ceil : Math.floor;
  return halved(guess(round, String(rounding((lowest + highest) / 2))), roundsUp);
}

test('halving grades 100% for all 100 secrets, rounding any way, within 7 guesses', () => {
  const roundings = fc.array(fc.boolean(), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(roundings, (roundsUp) => {
      for (let secret = 1; secret <= 100; secret++) {
        const round = halved(played(secret), roundsUp);
        expect([strategyOf(round), round.guesses.at(-1), round.guesses.length <= 7]).toEqual([
          100,
          secret,
          true,
        ]);
      }
    }),
    { numRuns: 20, examples: [[Array(7).fill(true)], [Array(7).fill(false)]] },
  );
});

test('a guess nearer the middle is never worse, and none beats 1', () => {
  const splits = fc
    .integer({ min: 2, max: 2_000_001 })
    .chain((size) => fc.tuple(fc.constant(size), fc.integer({ min: 1, max: size >> 1 })));
  fc.assert(
    fc.property(splits, ([highest, value]) => {
      const [outer, inner] = [value, value + 1].map((each) =>
        qualityOf({ value: each, before: { lowest: 1, highest } }),
      );
      expect(0 < outer && outer <= inner && inner <= 1).toBe(true);
    }),
  );
});

test('luck earns nothing: finding 2 by guessing 1, 2 grades 8%', () => {
  expect(strategyOf(played(2, 1, 2))).toBe(8);
});

test('a guess that was ruled out has quality 0, and giving up grades 0%', () => {
  expect(strategyOf(played(25, 50, 70, 25))).toBe(67);
  expect(strategyOf(giveUp(played(25, 50)))).toBe(0);
});
