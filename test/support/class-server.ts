import { expect, onTestFinished } from 'vitest';
import { connectDiscord } from '../../src/discord/gateway.ts';
import { StandIn } from './discord/stand-in.ts';
import { harness } from './harness.ts';

/** The bot, logged in to a stand-in through discord.js, and a class to play with it. */
export async function classServer(options = {}) {
  const rig = harness(options);
  const discord = await StandIn.start(options.discord);

  async function start() {
    const { router } = await rig.open();
    rig.gateway = await connectDiscord(router, { token: discord.token, apiUrl: discord.apiUrl }, rig.log);
    discord.settled = rig.gateway.idle;
  }
  async function stop() {
    await rig.gateway.stop();
    await rig.backend.close();
  }

  await start();
  onTestFinished(async () => {
    await stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
    expect(rig.takeFaults()).toEqual([]);
  });
  return {
    rig,
    discord,
    ana: discord.member('Ana'),
    ben: discord.member('Ben'),
    cy: discord.member('Cy'),
    teacher: discord.member('Teacher', { manager: true }),
    students: (count) => Array.from({ length: count }, (_, index) => discord.member(`Student ${index + 1}`)),
    restart: () => stop().then(start),
  };
}

/** Runs a guessing command once for each guess, and gives the last answer. */
export async function play(member, command, ...guesses) {
  let seen;
  for (const guess of guesses) seen = await member.run(command, { guess });
  return seen;
}

/** The middle of the range that a card says is still possible. */
export function middleOf({ text }) {
  const [, lowest, highest = lowest] = /Still possible: (-?\d+)(?: to (-?\d+))?/.exec(text);
  return Math.floor((Number(lowest) + Number(highest)) / 2);
}

/** Plays a number card to its win by halving. */
export async function halve(member, card = member.card) {
  const seen = await member.guess(middleOf(card), card);
  return seen.text.includes('is correct') ? seen : halve(member, seen);
}
