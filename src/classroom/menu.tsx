import type { CommandInfo } from '../chat/command.ts';
import type { Person } from '../chat/request.ts';
import { type Html, Layout } from './layout.tsx';
import { Picker } from './picker.tsx';

type Menu = CommandInfo['menu'];

export const MENUS: Record<Menu, { path: string; title: string; link: string }> = {
  class: { path: '/', title: 'Pick a game', link: 'All games' },
  teacher: { path: '/teacher', title: 'Teacher’s page', link: 'Teacher’s page' },
};

interface MenuProps {
  menu: Menu;
  commands: readonly CommandInfo[];
  pupils: Person[];
  picked: Person;
}

export function MenuPage({ menu, commands, pupils, picked }: MenuProps): Html {
  const other = MENUS[menu === 'class' ? 'teacher' : 'class'];
  return (
    <Layout title={MENUS[menu].title} tools={<Picker pupils={pupils} picked={picked} after={{ menu }} />}>
      <form class="tiles" method="post" action="/run">
        {commands
          .filter((command) => command.menu === menu)
          .map(({ name, icon, title, description }) => (
            <button type="submit" name="command" value={name}>
              <span class="icon" aria-hidden="true">
                {icon}
              </span>
              <strong>{title}</strong>
              <span>{description}</span>
            </button>
          ))}
      </form>
      <footer>
        <a href={other.path}>{other.link}</a>
        {menu === 'teacher' && <p>These cards can show marks and reports. Turn the projector off first.</p>}
      </footer>
    </Layout>
  );
}
