import { z } from 'zod';
import { Refusal } from '../refusal.ts';

export type OptionKind = 'string' | 'integer' | 'boolean' | 'user' | 'role' | 'mentionable' | 'file';

const named = { id: z.string(), name: z.string() };
const user = z.object({ kind: z.literal('user'), ...named, bot: z.boolean() });
const role = z.object({ kind: z.literal('role'), ...named, everyone: z.boolean() });

export const User = user.meta({ kind: 'user' });
export type User = z.infer<typeof User>;

export const Role = role.meta({ kind: 'role', page: false });
export type Role = z.infer<typeof Role>;

export const Mention = z.discriminatedUnion('kind', [user, role]).meta({ kind: 'mentionable', page: false });
export type Mention = z.infer<typeof Mention>;

/** A file that has not been fetched yet. `size` is what its sender says. */
export interface Upload {
  size: number;
  chunks(): AsyncIterable<Uint8Array>;
}
export const Upload = z.custom<Upload>((value) => typeof value === 'object').meta({ kind: 'file' });

/** One option as the front ends need it, derived from its schema. */
export interface OptionSpec {
  name: string;
  description: string;
  kind: OptionKind;
  required: boolean;
  choices?: string[];
  default?: unknown;
  /** Set by `.meta({ page: false })`, for an option that the page's cards make needless. */
  onPage: boolean;
}

const Declared = z.object({
  description: z.string(),
  type: z.string().optional(),
  kind: z.string().optional(),
  enum: z.array(z.string()).optional(),
  default: z.unknown().optional(),
  page: z.boolean().default(true),
});

export function describeOptions(options: z.ZodObject): OptionSpec[] {
  const { properties = {}, required = [] } = z.toJSONSchema(options, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties).map(([name, property]) => {
    const declared = Declared.parse(property);
    return {
      name,
      description: declared.description,
      kind: (declared.kind ?? declared.type) as OptionKind,
      required: required.includes(name),
      choices: declared.enum,
      default: declared.default,
      onPage: declared.page,
    };
  });
}

export function readOptions<Schema extends z.ZodObject>(options: Schema, given: unknown): z.output<Schema> {
  const parsed = options.safeParse(given, { error: mendFor });
  if (parsed.success) return parsed.data;
  const mends = parsed.error.issues.map(({ path, message }) => `“${String(path[0])}” must be ${message}.`);
  throw new Refusal(mends.join(' '));
}

function mendFor(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'invalid_value') return `one of: ${issue.values.join(', ')}`;
  if (issue.code === 'too_small') return `${issue.minimum} or more`;
  if (issue.code === 'too_big') return `${issue.maximum} or less`;
  const numeric = issue.code === 'invalid_type' && ['int', 'number'].includes(issue.expected);
  return numeric ? 'a whole number' : 'picked from the list';
}
