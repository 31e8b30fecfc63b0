import { z } from 'zod';
import { Role } from '../../chat/options.ts';
import { privately, update } from '../../chat/reply.ts';
import type { Request } from '../../chat/request.ts';
import { card, isShown, type View } from '../../chat/view.ts';
import { Refusal } from '../../refusal.ts';
import {
  type ClassSettings,
  checkManager,
  saveSettings,
  settingsForTeacher,
  settingsOf,
} from '../class-settings.ts';
import { button, change, command, Named } from '../define.ts';

const TITLE = 'Class settings';

export const classSettings = command({
  name: 'class settings',
  title: TITLE,
  icon: '⚙️',
  description: 'See or change who teaches, and whether students see ranks.',
  menu: 'teacher',
  options: {
    teacher_role: Role.optional().describe('A role whose members count as teachers'),
    ranks: z
      .boolean()
      .optional()
      .meta({ description: 'Whether students see each other’s scores and places', page: false }),
  },
  run: (context, { teacher_role: role, ranks }) =>
    change(context, async (world) => {
      const before = await settingsForTeacher(world, context);
      if (role) checkManager(context);
      if (role?.everyone)
        throw new Refusal('@everyone would make every student a teacher. Pick another role.');
      const teacherRole = role ? { id: role.id, name: role.name } : before.teacherRole;
      const settings = { ...before, teacherRole, ranks: ranks ?? before.ranks };
      if (role || ranks !== undefined) await saveSettings(world, settings);
      return privately(settingsView(settings, context));
    }),
  buttons: {
    ranks: button(z.tuple([z.stringbool()]), (context, [ranks]) =>
      change(context, async (world) => {
        const settings = { ...(await settingsForTeacher(world, context)), ranks };
        await saveSettings(world, settings);
        return update(settingsView(settings, context));
      }),
    ),
    clear: button(Named, (context, [roleId]) =>
      change(context, async (world) => {
        checkManager(context);
        const before = await settingsOf(world);
        // An old card must not clear a role that was set since.
        const settings = before.teacherRole?.id === roleId ? { ...before, teacherRole: undefined } : before;
        if (settings !== before) await saveSettings(world, settings);
        return update(settingsView(settings, context));
      }),
    ),
  },
});

function settingsView({ season, ranks, teacherRole }: ClassSettings, { place }: Request): View {
  const items = [
    {
      term: `Ranks: ${ranks ? 'shown' : 'hidden'}`,
      meaning: ranks
        ? 'Students see each other’s scores and places.'
        : 'Each student sees only their own score.',
    },
    place !== 'page' && {
      term: `Teacher role: ${teacherRole?.name ?? 'none'}`,
      meaning: 'Anybody with Manage Server always counts as a teacher.',
    },
    { term: `Season: ${season}`, meaning: 'A new season starts the boards again from nothing.' },
  ];
  return card(
    TITLE,
    [{ kind: 'terms', items: items.filter(isShown) }],
    [
      { label: ranks ? 'Hide ranks' : 'Show ranks', press: ['ranks', String(!ranks)] },
      teacherRole && { label: 'Clear role', press: ['clear', teacherRole.id] },
    ],
  );
}
