import { once } from 'node:events';
import {
  ApplicationIntegrationType,
  Client,
  Events,
  GatewayIntentBits,
  InteractionContextType,
  Options,
  Routes,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import { type Answer, FAULT } from '../chat/reply.ts';
import type { Router } from '../chat/router.ts';
import type { Refusal } from '../refusal.ts';
import { definitionsOf } from './definitions.ts';
import { PERMISSIONS } from './failures.ts';
import { closeFailure, startFailure } from './fatal.ts';
import { dropMissedRemovals, presenceIn } from './presence.ts';
import { type Answerable, inputOf, isAnswerable, requestOf } from './request.ts';
import { Responder } from './responder.ts';
import { makeRequest } from './transport.ts';

export interface DiscordSettings {
  token: string;
  guildId?: string;
  apiUrl?: string;
  /** By default, as many as Discord advises, all in this process. */
  shards?: { count: number; ids: number[] };
}

export interface Gateway {
  invite: string;
  /** Resolves if Discord closes the connection for good. */
  failure: Promise<Refusal>;
  /** Resolves once every interaction in hand is answered. */
  idle(): Promise<void>;
  isConnected(): boolean;
  presenceOf(world: string): ReturnType<typeof presenceIn>;
  /** Calls back when a server adds or removes the bot. */
  onPresenceChange(changed: (world: string) => void): void;
  stop(): Promise<void>;
}

export async function connectDiscord(
  router: Router,
  settings: DiscordSettings,
  log: Logger,
): Promise<Gateway> {
  const client = createClient(settings);
  const inHand = new Set<Promise<void>>();
  const failure = new Promise<Refusal>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(closeFailure(code)));
  });

  async function answerTo(interaction: Answerable): Promise<Answer | undefined> {
    try {
      return await router.handle(requestOf(interaction), inputOf(interaction));
    } catch (err) {
      log.error({ err, interaction: interaction.id }, 'An interaction could not be read');
      return { kind: 'refusal', message: FAULT };
    }
  }
  async function idle(): Promise<void> {
    while (inHand.size > 0) await Promise.all(inHand);
  }
  async function stop(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    await idle();
    await client.destroy();
  }

  dropMissedRemovals(client);
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'Reconnected to Discord'));
  client.on(Events.InteractionCreate, (interaction) => {
    if (!isAnswerable(interaction)) return;
    const answering = new Responder(interaction, log)
      .respond(answerTo(interaction))
      .finally(() => inHand.delete(answering));
    inHand.add(answering);
  });

  try {
    const ready = Promise.all([once(client, Events.ClientReady), client.login(settings.token)]);
    // A fatal close also rejects the login, but only the close says why.
    const refused = await Promise.race([failure, ready.then(() => undefined)]);
    if (refused) throw refused;
    await register(client, router, settings);
  } catch (error) {
    await client.destroy();
    throw startFailure(error, inviteOf(client));
  }
  return {
    invite: inviteOf(client),
    failure,
    idle,
    stop,
    isConnected: () => client.ws.shards.every(({ status }) => status === Status.Ready),
    presenceOf: (world) => presenceIn(client, world),
    onPresenceChange(changed) {
      client.on(Events.GuildCreate, ({ id }) => changed(id)).on(Events.GuildDelete, ({ id }) => changed(id));
    },
  };
}

function createClient({ apiUrl, shards }: DiscordSettings): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (item: { id: string; client: Client }) => item.id === item.client.user?.id,
  };
  // discord.js reads this itself, and takes an empty one for 0.
  delete process.env.SHARD_COUNT;
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    rest: { makeRequest, ...(apiUrl && { api: apiUrl }) },
    // Each interaction brings its own user, member and message, so caching them would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: onlyTheBot,
      GuildMemberManager: onlyTheBot,
    }),
  });
}

async function register(client: Client, router: Router, { guildId }: DiscordSettings): Promise<void> {
  const application = String(client.application?.id);
  const definitions = definitionsOf(router.commands);
  if (guildId) {
    await client.rest.put(Routes.applicationGuildCommands(application, guildId), { body: definitions });
    return;
  }
  const where = {
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
  const body = definitions.map((definition) => ({ ...definition, ...where }));
  await client.rest.put(Routes.applicationCommands(application), { body });
}

function inviteOf({ application }: Client): string {
  return `https://discord.com/oauth2/authorize?client_id=${application?.id}&scope=bot&permissions=${PERMISSIONS}`;
}
