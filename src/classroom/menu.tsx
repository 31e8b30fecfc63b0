import type { CommandInfo } from '../chat/command.ts';
import { type Html, Layout } from './layout.tsx';

export function MenuPage({ commands }: { commands: readonly CommandInfo[] }): Html {
  return (
    <Layout title="Pick a game" tools={<p class="player">Guest</p>}>
      <form class="tiles" method="post" action="/run">
        {commands.map(({ name, icon, title, description }) => (
          <button type="submit" name="command" value={name}>
            <span class="icon" aria-hidden="true">
              {icon}
            </span>
            <strong>{title}</strong>
            <span>{description}</span>
          </button>
        ))}
      </form>
    </Layout>
  );
}
