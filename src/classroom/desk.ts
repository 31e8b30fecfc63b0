import { HTTPException } from 'hono/http-exception';
import type { CommandInfo } from '../chat/command.ts';
import { readPressId } from '../chat/press.ts';
import type { Reply } from '../chat/reply.ts';
import type { Input, Person } from '../chat/request.ts';
import type { Router } from '../chat/router.ts';
import { type Fields, filesIn, optionsOf, playerOf, requestOf, textOf, typedOptions } from './request.ts';
import { type Screen, Screens } from './screens.ts';

export interface Classroom {
  router: Router;
  pupils(): Promise<Person[]>;
}

/** Takes a posted form to the router, and gives the id of the screen that shows the answer. */
export class Desk {
  readonly screens = new Screens();
  readonly #classroom: Classroom;

  constructor(classroom: Classroom) {
    this.#classroom = classroom;
  }

  async run(fields: Fields, player: Person): Promise<string> {
    const command = this.#command(textOf(fields, 'command'));
    const files = { ...this.#origin(fields)?.files, ...filesIn(fields) };
    const options = optionsOf(command, { ...fields, ...files }, await this.#classroom.pupils());
    const asked = { command, player, typed: typedOptions(command, fields), files };
    return this.#answer(asked, { kind: 'command', name: command.name, options }, fields);
  }

  press(fields: Fields): Promise<string> {
    const id = textOf(fields, 'press') ?? '';
    const typed = this.#origin(fields)?.typed ?? {};
    const asked = { command: this.#command(readPressId(id).command), player: playerOf(fields), typed };
    return this.#answer(asked, { kind: 'press', id, value: textOf(fields, 'value') }, fields);
  }

  async #answer(asked: Screen, input: Input, fields: Fields): Promise<string> {
    const { router, pupils } = this.#classroom;
    const answer = await router.handle(requestOf(asked.command, asked.player, await pupils()), input);
    if (answer?.kind === 'update' && answer.erased) this.screens.clear();
    const before = this.#origin(fields)?.reply;
    const typed = textOf(fields, 'value') ?? (before?.kind === 'form' ? before.form.value : undefined);
    if (answer?.kind !== 'refusal')
      return this.screens.add({ ...asked, files: undefined, reply: refilled(answer, typed) });
    // A refusal changes nothing, so it is shown above the card that it came from, with all that was typed.
    return this.screens.add({ ...asked, reply: refilled(before, typed), refusal: answer.message });
  }

  #origin(fields: Fields): Screen | undefined {
    return this.screens.get(textOf(fields, 'from'));
  }

  #command(name: string | undefined): CommandInfo {
    const command = this.#classroom.router.commands.find((each) => each.name === name);
    if (!command) throw new HTTPException(404, { message: 'Halfway has no such command.' });
    return command;
  }
}

function refilled(reply: Reply | undefined, value: string | undefined): Reply | undefined {
  return reply?.kind === 'form' && value !== undefined ? { ...reply, form: { ...reply.form, value } } : reply;
}
