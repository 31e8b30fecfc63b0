import { expect, test } from 'vitest';
import { classServer } from '../support/class-server.ts';

test('/help lists every registered command, and the operator’s links', async () => {
  const links = { support: 'https://example.test/help', privacy: 'https://example.test/privacy' };
  const { ana, discord } = await classServer({ links });
  const card = await ana.run('/help');
  const registered = discord.commands.flatMap(({ name, options }) =>
    options[0]?.type === 1 ? options.map((sub) => `/${name} ${sub.name}`) : [`/${name}`],
  );
  expect(card.text.match(/^\/[a-z]+( [a-z]+)?/gm).sort()).toEqual(registered.sort());
  expect(card.embeds[0].description).toContain('(https://example.test/help)');
  expect(card.embeds[0].description).toContain('(https://example.test/privacy)');
});
