#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { readSettings } from './config.ts';
import { createLog } from './log.ts';
import { Refusal } from './refusal.ts';

const USAGE = `Usage:
  halfway              Run the Discord bot, or the classroom page if DISCORD_TOKEN is not set
  halfway classroom    Serve the classroom page, even with a token
  halfway export FILE  Write everything in the store to FILE
  halfway import FILE  Read FILE into an empty store
  halfway --help       Show this
  halfway --version    Show the version

Settings come from the environment or a .env file: DISCORD_TOKEN, DISCORD_GUILD_ID, DISCORD_API_URL, STORE_URL,
SHARD_COUNT, SHARD_IDS, PORT, LOG_LEVEL, SUPPORT_URL and PRIVACY_URL. The package's .env.example explains each.`;

const ARGUMENTS = new Map([
  [undefined, 0],
  ['classroom', 1],
  ['export', 2],
  ['import', 2],
]);

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (args.includes('--version')) {
    return console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
  }
  const [command, file] = args;
  if (ARGUMENTS.get(command) !== args.length)
    throw new Refusal(`I do not understand “halfway ${args.join(' ')}”.\n\n${USAGE}`);

  const settings = readSettings(process.env);
  const log = createLog(settings.LOG_LEVEL);
  if (file !== undefined) {
    const { exportStore, importStore } = await import('./cli/transfer.ts');
    return (command === 'export' ? exportStore : importStore)(settings.STORE_URL, file, log);
  }
  if (!command && !settings.DISCORD_TOKEN && settings.NODE_ENV === 'production') {
    throw new Refusal(
      'DISCORD_TOKEN is not set. Set it to the token from the Bot page of the developer portal.',
    );
  }
  const { serve } = await import('./cli/serve.ts');
  await serve(settings, command ? undefined : settings.DISCORD_TOKEN, log);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
}
// Timers, the health port and discord.js's reconnection would otherwise keep the process alive.
process.exit();
