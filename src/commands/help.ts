import { privately } from '../chat/reply.ts';
import { card } from '../chat/view.ts';
import { command } from './define.ts';

export const help = command({
  name: 'help',
  title: 'Help',
  icon: '💡',
  description: 'See everything that Halfway can do.',
  options: {},
  run: async ({ commands, links, place }) => {
    const items = commands
      .filter(({ pageOnly }) => place === 'page' || !pageOnly)
      .map(({ name, title, description }) => ({
        term: place === 'page' ? title : `/${name}`,
        meaning: description,
      }));
    return privately(
      card('What Halfway can do', [
        { kind: 'terms', items },
        links.support !== undefined && { kind: 'link', label: 'Get support', url: links.support },
        links.privacy !== undefined && { kind: 'link', label: 'Privacy policy', url: links.privacy },
      ]),
    );
  },
});
