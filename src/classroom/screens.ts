import { randomUUID } from 'node:crypto';
import type { CommandInfo } from '../chat/command.ts';
import type { Reply } from '../chat/reply.ts';
import type { Person } from '../chat/request.ts';
import type { Fields } from './request.ts';

/** One answer, as the browser is to show it. */
export interface Screen {
  command: CommandInfo;
  /** Who the card's buttons play as. */
  player: Person;
  /** The options as typed, to fill the form again. */
  typed: Record<string, string>;
  reply?: Reply;
  refusal?: string;
  /** The text pasted or the files chosen, so that changing an option does not mean giving them again. */
  supplied?: Fields;
}

const KEPT = 50;

/**
 * The latest answers. A move is a POST that redirects to one of these, so Back and reload only ever look.
 * The games themselves are in the store: losing a screen loses nothing.
 */
export class Screens {
  readonly #screens = new Map<string, Screen>();

  add(screen: Screen): string {
    const id = randomUUID();
    this.#screens.set(id, screen);
    for (const oldest of this.#screens.keys()) {
      if (this.#screens.size <= KEPT) break;
      this.#screens.delete(oldest);
    }
    return id;
  }

  clear(): void {
    this.#screens.clear();
  }

  get(id: string | undefined): Screen | undefined {
    return this.#screens.get(id ?? '');
  }
}
