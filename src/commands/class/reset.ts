import { card, headline, text } from '../../chat/view.ts';
import { saveSettings, settingsForTeacher, settingsOf } from '../class-settings.ts';
import { ask, confirmButton } from '../confirm.ts';
import { change, command } from '../define.ts';

const TITLE = 'New season';
const KEPT = text('Nothing is deleted. The period “all” still counts every game.');

export const classReset = command({
  name: 'class reset',
  title: TITLE,
  icon: '🌱',
  description: 'Start the boards again from nothing, and keep the old scores.',
  menu: 'teacher',
  options: {},
  run: (context) =>
    change(context, async (world) => {
      const next = (await settingsForTeacher(world, context)).season + 1;
      return ask(context, world, card(TITLE, [headline(`Start season ${next}?`), KEPT]), next);
    }),
  buttons: {
    confirm: confirmButton({
      check: (context, world) => settingsForTeacher(world, context),
      act: async (_, world, next) => {
        const settings = await settingsOf(world);
        const season = Math.max(settings.season, next);
        await saveSettings(world, { ...settings, season });
        return card(TITLE, [headline(`Season ${season} has started.`), KEPT]);
      },
    }),
  },
});
