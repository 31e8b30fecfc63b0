import { RESTJSONErrorCodes as Code, DiscordAPIError, PermissionFlagsBits as Permission } from 'discord.js';
import type { Answerable } from './request.ts';

/** What the invite link asks for, under the names in Discord's settings. */
const NEEDED = {
  'View Channel': Permission.ViewChannel,
  'Send Messages': Permission.SendMessages,
  'Send Messages in Threads': Permission.SendMessagesInThreads,
  'Embed Links': Permission.EmbedLinks,
  'Attach Files': Permission.AttachFiles,
};

export const PERMISSIONS: bigint = Object.values(NEEDED).reduce((all, permission) => all | permission);

const BLOCKED = [Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter];

export function hasCode(error: unknown, ...codes: Code[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Why Discord turned a message down, where the server's own settings are the cause. */
export function causeInServer(error: unknown, { appPermissions, channel }: Answerable): string | undefined {
  if (hasCode(error, ...BLOCKED))
    return 'This server’s filter blocked my message. Ask a teacher to look at AutoMod.';
  if (!hasCode(error, Code.MissingPermissions, Code.MissingAccess)) return undefined;
  const unused = channel?.isThread() ? Permission.SendMessages : Permission.SendMessagesInThreads;
  const needed = Object.entries(NEEDED).filter(([, permission]) => permission !== unused);
  const missing = needed.filter(([, permission]) => !appPermissions.has(permission));
  const names = (missing.length > 0 ? missing : needed).map(([name]) => name).join(', ');
  return `I could not post in this channel. Ask a teacher to give me these permissions here: ${names}.`;
}
