#!/usr/bin/env node
import type { Logger } from 'pino';
import { type App, createApp } from './app.ts';
import { PAGE_WORLD } from './chat/request.ts';
import { readSettings, type Settings } from './config.ts';
import { DAY } from './game/calendar.ts';
import { createLog } from './log.ts';
import { Refusal } from './refusal.ts';
import { openBackend } from './store/open.ts';
import type { PresenceOf } from './store/sweep.ts';

interface FrontEnd {
  failure?: Promise<Refusal>;
  presenceOf: PresenceOf;
  stop(): Promise<void>;
}

async function main(): Promise<void> {
  const settings = readSettings(process.env);
  const token = settings.DISCORD_TOKEN;
  if (!token && settings.NODE_ENV === 'production') {
    throw new Refusal(
      'DISCORD_TOKEN is not set. Set it to the token from the Bot page of the developer portal.',
    );
  }
  const log = createLog(settings.LOG_LEVEL);
  const backend = await openBackend(settings.STORE_URL);
  try {
    const app = createApp({
      backend,
      log,
      links: { support: settings.SUPPORT_URL, privacy: settings.PRIVACY_URL },
    });
    const frontEnd = await (token ? startBot(app, token, settings, log) : startPage(app, settings, log));
    void app.sweep(frontEnd.presenceOf);
    setInterval(() => app.sweep(frontEnd.presenceOf), DAY);
    const failure = await Promise.race([stopSignal(), frontEnd.failure ?? stopSignal()]);
    await frontEnd.stop();
    if (failure) throw failure;
  } finally {
    await backend.close();
  }
}

// Each front end is loaded only if it is the one to run.
async function startBot(app: App, token: string, settings: Settings, log: Logger): Promise<FrontEnd> {
  const { connectDiscord } = await import('./discord/gateway.ts');
  const discord = { token, guildId: settings.DISCORD_GUILD_ID, apiUrl: settings.DISCORD_API_URL };
  const gateway = await connectDiscord(app.router, discord, log);
  console.log(`Halfway is ready on Discord. Invite it to a server with this link:\n${gateway.invite}`);
  gateway.onPresenceChange((world) => app.sweep(gateway.presenceOf, [world]));
  return gateway;
}

async function startPage(app: App, settings: Settings, log: Logger): Promise<FrontEnd> {
  const { serveClassroom } = await import('./classroom/server.ts');
  const page = await serveClassroom(app, settings.PORT ?? 3000, log);
  console.log(`Halfway’s classroom page is ready. Open ${page.url} in a browser.`);
  console.log('To run on Discord instead, set DISCORD_TOKEN in a .env file. The README has the steps.');
  return { ...page, presenceOf: (world) => (world === PAGE_WORLD ? 'present' : 'elsewhere') };
}

function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => resolve(undefined));
  });
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
}
// After a failed login, discord.js can leave a reconnection timer running.
process.exit();
