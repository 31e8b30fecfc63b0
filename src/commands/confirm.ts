import { z } from 'zod';
import type { Button } from '../chat/command.ts';
import { privately, type Reply, update } from '../chat/reply.ts';
import { card, note, type View } from '../chat/view.ts';
import { Refusal } from '../refusal.ts';
import type { Shelf } from '../store/shelf.ts';
import type { World } from '../store/world.ts';
import { button, type Context, change } from './define.ts';

const LIFE = 5 * 60_000;

/** When each open question was asked. It names nobody, so Forget me can leave it to the very end. */
export const questions: Shelf<number> = { name: 'confirm', schema: z.int() };

/** Shows `view` with a Confirm button, which `confirmButton` answers. `detail` is passed on to it. */
export async function ask(context: Context, world: World, view: View, detail: number = 0): Promise<Reply> {
  await world.save(questions, context.id, world.now);
  return privately(
    card(
      view.title,
      [...view.blocks, note('Confirm works for five minutes. To cancel, do not press it.')],
      [{ label: 'Confirm', press: ['confirm', context.id, context.caller.id, detail], tone: 'danger' }],
    ),
  );
}

interface Confirmed {
  /** Whether it deletes data, of which no copy may then be kept. */
  erases?: boolean;
  /** Refuses whoever may not do this now, whatever they could do when they were asked. */
  check?(context: Context, world: World): unknown;
  /** Must be safe to repeat: the question stays open until it has finished, so a crash can be mended by a second press. */
  act(context: Context, world: World, detail: number): Promise<View>;
}

export function confirmButton({ check, act, erases }: Confirmed): Button<Context> {
  return button(
    z.tuple([z.string(), z.string(), z.coerce.number()]),
    async (context, [id, asker, detail]) => {
      const view = await change(context, async (world) => {
        await check?.(context, world);
        if (asker !== context.caller.id)
          throw new Refusal('That Confirm is for somebody else. Run the command yourself.');
        const askedAt = await world.load(questions, id);
        if (askedAt === undefined || world.now - askedAt > LIFE) {
          throw new Refusal(
            'That Confirm has been used, or is over five minutes old. Ask again for a new one.',
          );
        }
        const done = await act(context, world, detail);
        await world.remove(questions.name, id);
        return done;
      });
      if (erases) await context.store.backend.scrub();
      return { ...update(view), erased: erases };
    },
  );
}
