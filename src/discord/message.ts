import type { BaseMessageOptions } from 'discord.js';
import type { View } from '../chat/view.ts';
import { drawBlock } from './blocks.ts';
import { componentsOf } from './components.ts';
import { escapeMarkdown } from './markdown.ts';

const COLOUR = 0x0f766e;

export function messageOf(command: string, view: View): BaseMessageOptions {
  const { title, blocks, invited } = view;
  const description = blocks
    // A headline further down starts a new part of the card.
    .map((block, index) => (index > 0 && block.kind === 'headline' ? '\n' : '') + drawBlock(block))
    .filter((lines) => lines !== '')
    .join('\n');
  return {
    content: invited ? `<@${invited}>` : '',
    allowedMentions: { parse: [], users: invited ? [invited] : [] },
    embeds: [{ title, description, color: COLOUR }],
    components: componentsOf(command, view),
  };
}

export function noticeOf(message: string): BaseMessageOptions {
  return { content: escapeMarkdown(message) };
}
