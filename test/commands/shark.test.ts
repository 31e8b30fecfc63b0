import { expect, test } from 'vitest';
import { classServer } from '../support/class-server.ts';
import { lookAhead } from '../support/fish.ts';
import { seededDraw } from '../support/random.ts';

test('the chase starts in alarm at 10 px, shows the charge, and ends if the fish stays in its way', async () => {
  const { ana } = await classServer();
  const card = await ana.run('/shark');
  expect(card).toSay(/Alarm.*will charge.*Distance: 10 px · Points: 0.*😱/s);
  expect(card).toSay('❌');
  expect(card.buttons).toEqual(['Up', 'Left', 'Stay', 'Right', 'Down']);
  expect(await ana.press('Stay')).toSay(/The shark ate the fish.*Distance: 0 px/s);
  await ana.press('Play again');
  expect(await ana.press('Stay', card)).toSay(/Points: 0.*That button was old/s);
});

test('ten escapes win, and reach no board', async () => {
  const { ana, rig } = await classServer();
  const draw = seededDraw(1);
  let card = await ana.run('/shark');
  const escapes = [];
  while (!card.buttons.includes('Play again')) {
    const { state } = await rig.backend.sessions.get(`${ana.guild}:shark:@${ana.id}`);
    const move = lookAhead(state, draw);
    card = await ana.press(card.buttons.find((label) => label.toLowerCase() === move));
    if (card.text.includes('Escaped'))
      escapes.push(/Escaped at (\d+) px.*Distance: (\d+) px/s.exec(card.text).slice(1).map(Number));
  }
  expect(card).toSay(/You win.*Points: 10/s);
  expect(escapes.slice(0, 9).filter(([at, then]) => at > 20 && then === 10)).toHaveLength(9);
  expect((await ana.run('/leaderboard')).rows).toEqual([]);
});
