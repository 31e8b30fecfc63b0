import { expect, test } from 'vitest';
import { classServer } from '../support/class-server.ts';

async function takeTurns(card, players, squares) {
  let seen = card;
  for (const [turn, square] of [...squares].entries()) seen = await players[turn % 2].press(square, seen);
  return seen;
}

test('a win on the ninth move is a win, and the score survives Play again and a restart', async () => {
  const { ana, ben, restart } = await classServer();
  const card = await ana.run('/tictactoe', { opponent: ben });
  expect(card).toMatchObject({
    isPrivate: false,
    buttons: [...'123456789'],
    allowed_mentions: { users: [ben.id] },
  });
  const won = await takeTurns(card, [ana, ben], '123456879');
  expect(won).toSay('Ana wins');
  await restart();
  const [again] = await Promise.all([ben.press('Play again', won), ana.press('Play again', won)]);
  expect(again).toSay("Ben's turn");
  expect(await takeTurns(again, [ben, ana], '123546879')).toSay(
    'No result: nobody got three in a row.\nAna (X): 1 · Ben (O): 0 · Ties: 1',
  );
});

test('a move out of turn, by a spectator or on a taken square is refused', async () => {
  const { ana, ben, cy } = await classServer();
  const card = await ana.press('5', await ana.run('/tictactoe', { opponent: ben }));
  expect(await ana.press('1', card)).toSay("It is Ben's turn");
  expect(await cy.press('1', card)).toSay('This game is for Ana and Ben');
  expect(await ben.press('X', card)).toSay('That square is taken');
});

test('two players pressing one square at once leave one mark, and the first takes the open seat', async () => {
  const { ana, ben, cy } = await classServer();
  const card = await ana.press('5', await ana.run('/tictactoe'));
  const other = await cy.run('/tictactoe');
  expect(await ana.press('1', card)).toSay('Wait for somebody else');
  const answers = await Promise.all([ben.press('1', card), cy.press('1', card), ana.press('1', card)]);
  expect(answers[1]).toSay('This game is for Ana and Ben');
  expect(answers[2].buttons.join('')).toBe('O234X6789');
  expect((await cy.press('9', other)).buttons.join('')).toBe('12345678X');
});

test('the computer answers at once, opens the second game, and plays in a DM', async () => {
  const { ana } = await classServer();
  const alone = ana.at({});
  expect(await alone.run('/tictactoe')).toSay('needs other players');
  let card = await alone.run('/tictactoe', { computer: 'perfect' });
  while (!card.buttons.includes('Play again'))
    card = await alone.press(card.buttons.find((label) => /\d/.test(label)));
  expect(card).toSay('Computer wins');
  expect((await alone.press('Play again')).buttons.filter((label) => /\D/.test(label))).toEqual(['O']);
});
