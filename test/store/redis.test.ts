import { expect, onTestFinished, vi } from 'vitest';
import { classServer, halve, play } from '../support/class-server.ts';
import { OTHER_SCHOOL, StandIn } from '../support/discord/stand-in.ts';
import { envFor, launch } from '../support/process.ts';
import { scratch } from '../support/scratch.ts';
import { opened, ownRedis, redisTest as test } from '../support/stores.ts';

async function processesOn(...shardIds) {
  const [{ url }, discord] = [await ownRedis(), await StandIn.start()];
  const bots = shardIds.map((SHARD_IDS) =>
    launch({ cwd: scratch(), env: envFor(discord, { STORE_URL: url, SHARD_COUNT: '2', SHARD_IDS }) }),
  );
  onTestFinished(() => Promise.all([...bots.map((bot) => bot.stop('SIGKILL')), discord.close()]));
  await Promise.all(bots.map((bot) => bot.prints(/ready on Discord/)));
  return { url, discord, bots };
}

test('two processes with a shard each serve two servers', async () => {
  const { discord, bots } = await processesOn('0', '1');
  const [ana, ben] = [discord.member('Ana'), discord.member('Ben', { guild: OTHER_SCHOOL })];
  for (const member of [ana, ben]) {
    await halve(member, await member.run('/guess number'));
    expect((await member.run('/leaderboard')).rows).toEqual([expect.stringContaining(member.name)]);
  }
  await bots[0].stop();
  expect(await ben.run('/guess number')).toSay('Streak: 1');
  expect(discord.violations).toEqual([]);
});

test('two processes on one shard score no game twice, and the log says what is wrong', async () => {
  const { url, discord, bots } = await processesOn('0', '0');
  const students = Array.from({ length: 10 }, (_, index) => discord.member(`Student ${index}`));
  // One process lags a whole game behind the other, as it does while starting up.
  bots[1].child.kill('SIGSTOP');
  const winBySlash = async (student, lowest = 1, highest = 100) => {
    const guess = (lowest + highest) >> 1;
    const { text } = await play(student, '/guess number', guess);
    if (text.includes('is correct')) return text;
    return text.includes(`${guess} is too high`)
      ? winBySlash(student, lowest, guess - 1)
      : winBySlash(student, guess + 1, highest);
  };
  await Promise.all(students.map((student) => winBySlash(student)));
  bots[1].child.kill('SIGCONT');
  await bots[1].prints(/Another process has this shard/);
  for (const student of students)
    expect(await student.run('/guess number')).toSay(/10 guesses left.*Streak: 1/s);

  await Promise.all(students.map((student) => halve(student)));
  await Promise.all(bots.map((bot) => bot.stop()));
  const { ledger } = await opened(url);
  for (const { guild, id } of students) expect(await ledger.resultsOf(guild, id)).toHaveLength(2);
});

test('while Redis is down, players hear so at once and forms still open; then it recovers by itself', async () => {
  const redis = await ownRedis();
  const { ana, rig } = await classServer({ storeUrl: redis.url, secrets: [42] });
  await play(ana, '/guess number', 50);
  await redis.server.stop();
  expect(await ana.guess(42)).toMatchObject({
    callback: { type: 4 },
    text: expect.stringContaining('Something went wrong'),
  });
  await redis.start();
  await vi.waitFor(() => rig.backend.probe(), 5000);
  expect(rig.takeFaults().length).toBeGreaterThan(0);
  expect(await ana.guess(42)).toSay('You scored 9 points');
});
