import { expect } from 'vitest';
import { withBrowser } from '../support/browser.ts';

const { browserTest: test, classroom } = withBrowser();

test('Guest plays both games on the grid, and reaches the leaderboard', async () => {
  const { page, tile, click, violations, scrolls } = await classroom({ secrets: ['Q', 42] });
  expect(await violations()).toEqual([]);
  await tile('Guess the letter');
  expect(await click('M')).toSay('M is too low');
  expect(await page.locator('.grid .out').count()).toBe(13);
  expect(await click('M')).toSay(/You already guessed M.*2 guesses left/s);
  const won = await click('Q');
  expect(won).toSay('You scored 13 points');
  expect(won).not.toSay('Share');

  await click('Halfway');
  await tile('Guess the number');
  await click('50');
  expect(await click('70')).toSay('had ruled out 70');
  expect(await violations()).toEqual([]);
  expect(await click('42')).toSay(/You scored 8 points.*10 guesses left/s);
  expect(await scrolls()).toEqual({ down: false, across: false });

  await click('Halfway');
  expect(await tile('Leaderboard')).toSay(/#1\s+Guest\s+21/);
  await page.getByLabel('board').selectOption('letter');
  expect(await click('Go')).toSay(/#1\s+Guest\s+13/);
});
