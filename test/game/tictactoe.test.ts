import { expect, test } from 'vitest';
import { choicesOf, EMPTY_GRID, endOf, freeSquares, place } from '../../src/game/tictactoe.ts';

/** Every way that a game can end, over all of X's moves and all of the computer's choices. */
function endings(level, first) {
  const [ends, seen] = [new Set(), new Set()];
  const explore = (grid, mark) => {
    if (seen.has(grid)) return;
    seen.add(grid);
    if (endOf(grid)) ends.add(endOf(grid));
    else
      for (const square of mark === 'X' ? freeSquares(grid) : choicesOf(grid, level))
        explore(place(grid, square, mark), mark === 'X' ? 'O' : 'X');
  };
  explore(EMPTY_GRID, first);
  return [...ends].sort();
}

test.each(['X', 'O'])('with %s moving first, perfect never loses, and easy and medium can', (first) => {
  expect(endings('perfect', first)).toEqual(['O', 'draw']);
  expect(endings('medium', first)).toContain('X');
  expect(endings('easy', first)).toContain('X');
});

test.each(['medium', 'perfect'])(
  '%s takes a win before a block, and a block before anything else',
  (level) => {
    expect(choicesOf('XX.OO.X..', level)).toEqual([5]);
    expect(choicesOf('XX..O....', level)).toEqual([2]);
  },
);
