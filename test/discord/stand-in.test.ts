import { expect, test } from 'vitest';
import { Exchange } from '../support/discord/exchange.ts';
import { brokenBySchema } from '../support/discord/openapi.ts';
import { rendered } from '../support/discord/seen.ts';
import { StandIn } from '../support/discord/stand-in.ts';

// The other suites lean on the stand-in's strictness, so this one shows that it can say no.

const exchange = () => new Exchange({ type: 2, channel: { id: '1' } }, new StandIn());
const message = (data) => ({ type: 4, data: { allowed_mentions: { parse: [] }, ...data } });
const row = (...ids) => ({ components: ids.map((custom_id) => ({ type: 2, label: 'a', custom_id })) });

test.each([
  ['nothing', {}],
  ['2001 characters', { content: 'a'.repeat(2001) }],
  ['6001 in embeds', { embeds: [{ description: 'a'.repeat(4000) }, { description: 'a'.repeat(2001) }] }],
  ['one id twice', { components: [row('a', 'a')] }],
  ['a long id', { components: [row('a'.repeat(101))] }],
  ['six rows', { components: [...'abcdef'].map((id) => row(id)) }],
])('a message with %s is turned down', (_, data) => {
  expect(() => exchange().acknowledge(message(data), [])).toThrow('Invalid Form Body');
});

test('a second or a late acknowledgement is turned down', () => {
  const [twice, late] = [exchange(), Object.assign(exchange(), { sentAt: performance.now() - 3001 })];
  twice.acknowledge(message({ content: 'a' }), []);
  expect(() => twice.acknowledge(message({ content: 'a' }), [])).toThrow('already been acknowledged');
  expect(() => late.acknowledge(message({ content: 'a' }), [])).toThrow('Unknown interaction');
});

test('markdown that is not escaped comes alive', () => {
  expect(rendered('@everyone [a](https://example.test) **b** \\*c')).toBe('(mention) a b *c');
});

test.skipIf(!process.env.DISCORD_OPENAPI && !process.env.CI)('Discord’s published schema is in force', () => {
  const route = '/interactions/{interaction_id}/{interaction_token}/callback';
  expect(brokenBySchema('POST', route, message({ content: 'a' }))).toEqual([]);
  expect(brokenBySchema('POST', route, message({ content: 'a'.repeat(2001) }))).toHaveLength(1);
});
