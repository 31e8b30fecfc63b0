import { z } from 'zod';
import type { Request } from '../chat/request.ts';
import { Refusal } from '../refusal.ts';
import type { Shelf } from '../store/shelf.ts';
import type { World } from '../store/world.ts';

const ClassSettings = z.object({
  season: z.int(),
  /** Whether students may see each other's scores and places. */
  ranks: z.boolean(),
  teacherRole: z.object({ id: z.string(), name: z.string() }).optional(),
});
export type ClassSettings = z.infer<typeof ClassSettings>;

const shelf: Shelf<ClassSettings> = { name: 'settings', schema: ClassSettings, lasting: true };

export async function settingsOf(world: World): Promise<ClassSettings> {
  return (await world.load(shelf, 'class')) ?? { season: 1, ranks: true };
}

export function saveSettings(world: World, settings: ClassSettings): Promise<void> {
  return world.save(shelf, 'class', settings);
}

/** Asked on every command and button, since a role can be taken away after a card is drawn. */
export function isTeacher({ manager, roles }: Request, { teacherRole }: ClassSettings): boolean {
  return manager || (teacherRole !== undefined && roles.includes(teacherRole.id));
}

/** The settings, for a teacher. Anybody else is refused. */
export async function settingsForTeacher(world: World, request: Request): Promise<ClassSettings> {
  const settings = await settingsOf(world);
  if (isTeacher(request, settings)) return settings;
  throw refusalOf(
    request,
    'Only a teacher can do that. A teacher has Manage Server, or the role set in /class settings.',
  );
}

export function checkManager(request: Request): void {
  if (!request.manager)
    throw refusalOf(request, 'Only a teacher with the Manage Server permission can do that.');
}

function refusalOf({ place }: Request, message: string): Refusal {
  return new Refusal(place === 'dm' ? 'That needs a class, and this is a DM. Try it in a server.' : message);
}
