import { show } from './builtins.ts';
import type { Step } from './interpreter.ts';

export interface Table {
  head: string[];
  rows: string[][];
}

/** A trace table: the line, each variable that these steps set, the result of a test, and the output. */
export function traceTable(steps: Step[]): Table {
  const names = [...new Set(steps.flatMap(({ changes }) => Object.keys(changes)))];
  const rows = steps.map(({ number, changes, test, output }) => [
    String(number),
    ...names.map((name) => {
      const value = changes[name];
      if (value === undefined) return '';
      return Array.isArray(value) ? `[${value.map(show).join(',')}]` : show(value);
    }),
    test === undefined ? '' : test ? 'Yes' : 'No',
    output ?? '',
  ]);
  return { head: ['Line', ...names, 'Test', 'Output'], rows };
}
