import { expect, test } from 'vitest';
import { among, distanceOf, fateOf, isAlarmed, STEPS, startChase, swim } from '../../src/game/chase.ts';
import { legalMoves, lookAhead } from '../support/fish.ts';
import { seededDraw } from '../support/random.ts';

const at = (x, y) => ({ x, y });
const pond = (state) => ({
  ...startChase('1', seededDraw(1)),
  rocks: [],
  charge: [],
  crashes: false,
  ...state,
});
const draw = seededDraw(1);

function simulate(games, choose) {
  return Array.from({ length: games }, (_, seed) => {
    const draw = seededDraw(seed);
    let chase = startChase('1', draw);
    while (fateOf(chase) === 'live' && chase.step < 400) chase = swim(chase, choose(chase, draw), draw);
    return chase;
  });
}
const wins = (chases) => chases.filter((chase) => fateOf(chase) === 'won').length / chases.length;

test('the fish is alarmed at exactly 10 px, and not a step further', () => {
  expect(isAlarmed(pond({ fish: at(0, 0), shark: at(2, 0) }))).toBe(true);
  expect(distanceOf(pond({ fish: at(0, 0), shark: at(2, 1) }))).toBe(12);
  expect(isAlarmed(pond({ fish: at(0, 0), shark: at(2, 1) }))).toBe(false);
});

test('exactly 20 px earns nothing; more earns a point, and the shark closes in to 10', () => {
  const twenty = swim(pond({ fish: at(3, 0), shark: at(0, 0), dizzy: 3 }), 'right', draw);
  expect([distanceOf(twenty), twenty.points]).toEqual([20, 0]);
  const further = swim(twenty, 'down', draw);
  expect([further.escapedAt, further.points, distanceOf(further)]).toEqual([21, 1, 10]);
});

test('being eaten comes before scoring', () => {
  const charge = [1, 2, 3, 4, 5, 6, 7].map((x) => at(x, 0));
  const chase = pond({ fish: at(1, 0), shark: at(0, 0), charge, points: 9 });
  expect(fateOf(swim(chase, 'down', draw))).toBe('won');
  expect(swim(chase, 'stay', draw)).toMatchObject({ points: 9, shark: at(1, 0) });
});

test('the shark does just what it showed, and always leaves a way out', () => {
  simulate(8, (chase, draw) => {
    const safe = legalMoves(chase).filter(
      (move) =>
        !among(
          [chase.shark, ...chase.charge],
          at(chase.fish.x + STEPS[move].x, chase.fish.y + STEPS[move].y),
        ),
    );
    expect(legalMoves(chase).filter((move) => fateOf(swim(chase, move, draw)) !== 'eaten')).toEqual(safe);
    return safe[draw(0, safe.length - 1)];
  });
});

test('a player who looks ahead wins at least 90%, in a few minutes’ moves', () => {
  const games = simulate(20, lookAhead);
  expect(wins(games)).toBeGreaterThanOrEqual(0.9);
  expect(games.map(({ step }) => step).sort((a, b) => a - b)[10]).toBeLessThan(100);
});

test('a random player wins at most 5%, and one who stays still never scores', () => {
  const random = (chase, draw) => legalMoves(chase)[draw(0, legalMoves(chase).length - 1)];
  expect(wins(simulate(1000, random))).toBeLessThanOrEqual(0.05);
  expect(
    simulate(1000, () => 'stay').filter((chase) => chase.points > 0 || fateOf(chase) !== 'eaten'),
  ).toEqual([]);
});
