import { z } from 'zod';
import type { Shelf } from '../store/shelf.ts';
import type { World } from '../store/world.ts';

const ClassSettings = z.object({ season: z.int(), ranks: z.boolean(), teacherRole: z.string().optional() });
export type ClassSettings = z.infer<typeof ClassSettings>;

const settingsShelf: Shelf<ClassSettings> = { name: 'settings', schema: ClassSettings, lasting: true };

export async function settingsOf(world: World): Promise<ClassSettings> {
  return (await world.load(settingsShelf, 'class')) ?? { season: 1, ranks: true };
}
