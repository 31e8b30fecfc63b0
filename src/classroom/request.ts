import type { CommandInfo } from '../chat/command.ts';
import type { OptionSpec, Upload } from '../chat/options.ts';
import { GUEST, PAGE_WORLD, type Person, type Request, tidyName } from '../chat/request.ts';

/** A posted form. */
export type Fields = Record<string, string | File>;

let lastId = 0;

export function requestOf(command: CommandInfo, caller: Person, pupils: Person[]): Request {
  // Rising numbers, like Discord's ids, so that games finished in one millisecond keep their order.
  lastId = Math.max(lastId + 1, Date.now() * 1000);
  return {
    id: String(lastId),
    world: PAGE_WORLD,
    place: 'page',
    channel: 'page',
    caller,
    roles: [],
    manager: command.menu === 'teacher',
    room: pupils.length > 0 ? pupils : [GUEST],
  };
}

export function textOf(fields: Fields, name: string): string | undefined {
  const value = fields[name];
  return typeof value === 'string' ? value : undefined;
}

/** A card names its own player, so that it plays on as them after another is picked, or after a restart. */
export function playerOf(fields: Fields): Person {
  const [id = '', name = ''] = [textOf(fields, 'player-id'), textOf(fields, 'player-name')];
  return /^[\w-]{1,32}$/.test(id) ? { id, name: tidyName(name) } : GUEST;
}

/** The options that were filled in, as typed. */
export function typedOptions({ options }: CommandInfo, fields: Fields): Record<string, string> {
  const typed = options.map(({ name }) => [name, textOf(fields, name)?.trim()]);
  return Object.fromEntries(typed.filter(([, value]) => value));
}

export function optionsOf(command: CommandInfo, fields: Fields, pupils: Person[]): Record<string, unknown> {
  const typed = typedOptions(command, fields);
  return Object.fromEntries(
    command.options.map((option) => [
      option.name,
      option.kind === 'file' ? uploadOf(fields[option.name]) : convert(option, typed[option.name], pupils),
    ]),
  );
}

/** A value that does not convert is passed on as it is, for the option's schema to refuse by name. */
function convert(
  { kind, required, choices }: OptionSpec,
  typed: string | undefined,
  pupils: Person[],
): unknown {
  // A tile gives no options, so it opens on the first choice.
  if (typed === undefined) return required ? choices?.[0] : undefined;
  if (kind === 'integer') return /^-?\d+$/.test(typed) ? Number(typed) : typed;
  if (kind === 'boolean') return typed === 'true';
  const pupil = kind === 'user' && pupils.find(({ id }) => id === typed);
  return pupil ? { kind: 'user', ...pupil, bot: false } : typed;
}

function uploadOf(file: string | File | undefined): Upload | undefined {
  return file instanceof File && file.name !== ''
    ? { size: file.size, chunks: () => file.stream() }
    : undefined;
}

/** The files that were chosen. A browser sends a nameless one for a field left empty. */
export function filesIn(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value instanceof File && value.name !== ''),
  );
}
