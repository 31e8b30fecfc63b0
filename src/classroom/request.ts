import type { CommandInfo } from '../chat/command.ts';
import type { OptionSpec } from '../chat/options.ts';
import type { Person, Request } from '../chat/request.ts';

/** A posted form. */
export type Fields = Record<string, string | File>;

export const GUEST: Person = { id: 'guest', name: 'Guest' };

let lastId = 0;

export function requestOf(command: CommandInfo, caller: Person): Request {
  // Rising numbers, like Discord's ids, so that games finished in one millisecond keep their order.
  lastId = Math.max(lastId + 1, Date.now() * 1000);
  const manager = command.menu === 'teacher';
  return { id: String(lastId), world: 'page', place: 'page', channel: 'page', caller, roles: [], manager };
}

export function textOf(fields: Fields, name: string): string | undefined {
  const value = fields[name];
  return typeof value === 'string' ? value : undefined;
}

/** The options that were filled in, as typed. */
export function typedOptions({ options }: CommandInfo, fields: Fields): Record<string, string> {
  const typed = options.map(({ name }) => [name, textOf(fields, name)?.trim()]);
  return Object.fromEntries(typed.filter(([, value]) => value));
}

export function optionsOf(command: CommandInfo, fields: Fields): Record<string, unknown> {
  const typed = typedOptions(command, fields);
  return Object.fromEntries(
    command.options.map((option) => [option.name, convert(option, typed[option.name])]),
  );
}

/** A value that does not convert is passed on as it is, for the option's schema to refuse by name. */
function convert({ kind }: OptionSpec, typed: string | undefined): unknown {
  if (typed === undefined) return undefined;
  if (kind === 'integer') return /^-?\d+$/.test(typed) ? Number(typed) : typed;
  if (kind === 'boolean') return { true: true, false: false }[typed] ?? typed;
  return typed;
}
