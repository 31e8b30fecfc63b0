import { z } from 'zod';
import type { Request } from '../chat/request.ts';
import type { Shelf } from '../store/shelf.ts';
import type { World } from '../store/world.ts';

const ClassSettings = z.object({ season: z.int(), ranks: z.boolean(), teacherRole: z.string().optional() });
export type ClassSettings = z.infer<typeof ClassSettings>;

const settingsShelf: Shelf<ClassSettings> = { name: 'settings', schema: ClassSettings, lasting: true };

export async function settingsOf(world: World): Promise<ClassSettings> {
  return (await world.load(settingsShelf, 'class')) ?? { season: 1, ranks: true };
}

/** Asked on every command and button, since a role can be taken away after a card is drawn. */
export async function isTeacher(world: World, { manager, roles }: Request): Promise<boolean> {
  if (manager) return true;
  const { teacherRole } = await settingsOf(world);
  return teacherRole !== undefined && roles.includes(teacherRole);
}
