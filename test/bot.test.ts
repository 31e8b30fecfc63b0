import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { halve, play } from './support/class-server.ts';
import { SCHOOL, StandIn } from './support/discord/stand-in.ts';
import { envFor, launch } from './support/process.ts';
import { scratch } from './support/scratch.ts';

function start(env, { cwd = scratch(), args } = {}) {
  const bot = launch({ env, cwd, args });
  onTestFinished(() => bot.stop('SIGKILL'));
  return bot;
}

async function standIn() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  return discord;
}

test('dist/bot.js, run from any folder, registers its commands and plays whole games', async () => {
  const [discord, cwd] = [await standIn(), scratch()];
  const bot = start(envFor(discord), { cwd });
  await bot.prints(/client_id=900000000000000001&scope=bot&permissions=274877959168/);
  expect(discord.gateway.identifies).toMatchObject([{ intents: 1 }]);
  expect(discord.commandScope).toBe('global');

  const ana = discord.member('Ana');
  await ana.run('/guess number');
  expect(await halve(ana)).toSay('You scored');
  expect((await ana.run('/leaderboard')).rows).toHaveLength(1);
  expect(await play(ana, '/guess letter', 'm')).toSay(/M is (too|correct)/);
  expect(await bot.stop()).toBe(0);
  expect(existsSync(join(cwd, 'data/halfway.db'))).toBe(true);
  expect(discord.violations).toEqual([]);
});

test('DISCORD_GUILD_ID registers in one server, and a fatal close later ends the process', async () => {
  const discord = await standIn();
  const bot = start(envFor(discord, { DISCORD_GUILD_ID: SCHOOL }));
  await bot.prints(/ready on Discord/);
  expect(discord.commandScope).toBe(SCHOOL);
  discord.gateway.drop(4004);
  expect(await bot.exited).toBe(1);
  expect(bot.output).toContain('Discord did not accept DISCORD_TOKEN');
});

test.each([
  ['a wrong token', { DISCORD_TOKEN: 'wrong.token' }, 'did not accept DISCORD_TOKEN'],
  [
    'a server that the bot is not in',
    { DISCORD_GUILD_ID: '123' },
    'not in the server that DISCORD_GUILD_ID names',
  ],
  ['no token in production', { DISCORD_TOKEN: '', NODE_ENV: 'production' }, 'DISCORD_TOKEN is not set'],
  ['a store that is not a database', { STORE_URL: 'sqlite:notes.txt' }, 'Cannot open notes.txt'],
  ['a close at login', {}, 'Raise SHARD_COUNT', 4011],
])('%s ends the start with one plain line', async (_, env, message, close) => {
  const [discord, cwd] = [await standIn(), scratch()];
  discord.gateway.refuseWith = close;
  writeFileSync(join(cwd, 'notes.txt'), 'These are somebody’s notes, not a database.');
  const bot = start(envFor(discord, env), { cwd });
  expect(await bot.exited).toBe(1);
  expect(bot.output.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});

test('with no token it serves the page, and says so if the port is taken', async () => {
  const bot = start({ PORT: '0' });
  const [url, port] = await bot.prints(/http:\/\/127\.0\.0\.1:(\d+)/);
  await bot.prints(/DISCORD_TOKEN/);
  expect(await (await fetch(url)).text()).toContain('Guess the number');
  const second = start({ PORT: port });
  expect(await second.exited).toBe(1);
  expect(second.output).toContain(`Port ${port} is in use`);
  expect(await bot.stop('SIGINT')).toBe(0);
});
