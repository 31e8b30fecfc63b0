import type { AttachmentPayload, BaseMessageOptions } from 'discord.js';
import type { Block, View } from '../chat/view.ts';
import { drawBlock } from './blocks.ts';
import { componentsOf } from './components.ts';
import { escapeMarkdown } from './markdown.ts';

const COLOUR = 0x0f766e;
const MOST_CHARACTERS = 4096;

export function messageOf(command: string, view: View): BaseMessageOptions {
  const { title, blocks, invited } = view;
  const description = blocks
    // A headline further down starts a new part of the card.
    .map((block, index) => (index > 0 && block.kind === 'headline' ? '\n' : '') + drawBlock(block))
    .filter((lines) => lines !== '')
    .join('\n');
  const picture = blocks.find((block) => block.kind === 'picture');
  return {
    content: invited ? `<@${invited}>` : '',
    allowedMentions: { parse: [], users: invited ? [invited] : [] },
    embeds: [
      {
        title,
        description: fitted(description),
        color: COLOUR,
        image: picture && { url: `attachment://${picture.name}` },
      },
    ],
    files: blocks.flatMap(filesOf),
    components: componentsOf(command, view),
  };
}

/** Views are sized to fit. Only a page of names made wholly of marks, each escaped, can run over. */
function fitted(description: string): string {
  return description.length <= MOST_CHARACTERS
    ? description
    : `${description.slice(0, description.lastIndexOf('\n', MOST_CHARACTERS - 2))}\n…`;
}

function filesOf(block: Block): AttachmentPayload[] {
  if (block.kind === 'picture')
    return [{ name: block.name, attachment: Buffer.from(block.png), description: block.alt }];
  return block.kind === 'file' ? [{ name: block.name, attachment: Buffer.from(block.data) }] : [];
}

export function noticeOf(message: string): BaseMessageOptions {
  return { content: escapeMarkdown(message) };
}
