import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { classServer, play } from '../support/class-server.ts';

test('a player with 20 requests waiting is refused at once, and the class is still served', async () => {
  const { ana, ben, rig, discord } = await classServer({ secrets: [5, 'Q'] });
  discord.settled = undefined;
  const lock = new DatabaseSync(rig.file);
  lock.exec('BEGIN IMMEDIATE');
  const flood = Array.from({ length: 60 }, () => ana.run('/guess number'));
  const move = play(ben, '/guess letter', 'q');
  for (const refused of await Promise.all(flood.slice(20))) expect(refused).toSay('Slow down');
  lock.close();
  expect(await move).toSay('You scored 26 points');
  for (const answered of await Promise.all(flood.slice(0, 20))) expect(answered).toSay('10 guesses left');
  expect(await ana.run('/guess number')).toSay('10 guesses left');
});
