import { constantOf, type Script } from './interpreter.ts';
import { parseModules, whole } from './parser.ts';
import { DesignError, type Module, type Value } from './syntax.ts';

/** One file of `designs/`: a title, then each of these sections under its heading. */
export interface Design {
  title: string;
  input: string[];
  process: string[];
  output: string[];
  assumptions: string[];
  modules: Module[];
  example: Script;
}

type Text = { text: string; line: number };

const HEADINGS = ['INPUT', 'PROCESS', 'OUTPUT', 'ASSUMPTIONS', 'PSEUDOCODE', 'EXAMPLE'];

export function parseDesign(file: string): Design {
  const [title, ...lines] = file
    .split('\n')
    .map((text, index) => ({ text: text.trimEnd(), line: index + 1 }))
    .filter(({ text }) => text !== '');
  const section = (heading: string): Text[] => {
    const start = lines.findIndex(({ text }) => text === heading) + 1;
    const end = lines.findIndex(({ text }, index) => index >= start && HEADINGS.includes(text));
    const body = lines.slice(start, end < 0 ? undefined : end);
    if (start === 0 || body.length === 0)
      throw new DesignError(lines.at(-1)?.line ?? 1, `${heading} is missing or empty`);
    return body;
  };
  return {
    title: title?.text.trim() ?? '',
    input: section('INPUT').map(pointOf),
    process: section('PROCESS').map(pointOf),
    output: section('OUTPUT').map(pointOf),
    assumptions: section('ASSUMPTIONS').map(pointOf),
    modules: parseModules(section('PSEUDOCODE').map((line, index) => ({ ...line, number: index + 1 }))),
    example: scriptOf(section('EXAMPLE')),
  };
}

/** A module as it is printed, with the line numbers that a desk check refers to. */
export function listingOf({ lines }: Module): string[] {
  return lines.map(({ number, text }) => `${String(number).padStart(2)} ${text}`);
}

function pointOf({ text, line }: Text): string {
  if (!text.startsWith('- ')) throw new DesignError(line, 'each point starts with "- "');
  return text.slice(2);
}

function scriptOf(lines: Text[]): Script {
  const script: Script = { random: [], typed: [] };
  for (const line of lines) {
    whole(line, (reader) => {
      const source = reader.take('Random', 'Typed') ?? reader.fail('Random or Typed');
      reader.expect(':');
      const values: Value[] = reader
        .several(reader.expression)
        .map((expression) => constantOf(expression, line.line));
      script[source === 'Random' ? 'random' : 'typed'].push(...values);
    });
  }
  return script;
}
