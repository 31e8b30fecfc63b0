export type Value = number | string | boolean | Value[];

export type Expression =
  | { kind: 'literal'; value: Value }
  | { kind: 'variable'; name: string }
  | { kind: 'list'; items: Expression[] }
  | { kind: 'item'; name: string; index: Expression }
  /** An operator or a built-in function. */
  | { kind: 'apply'; name: string; args: Expression[] };

/** A line of pseudocode. `line` is its place in the file; `number` is what a reader sees beside it. */
export interface Line {
  line: number;
  number: number;
  text: string;
}

export type Statement = Line &
  (
    | { kind: 'read'; names: string[] }
    | { kind: 'display'; parts: Expression[] }
    | { kind: 'set'; name: string; index?: Expression; value: Expression }
    | { kind: 'call'; module: string; args: Expression[]; as?: string }
    | { kind: 'return'; value?: Expression }
    | { kind: 'if'; test: Expression; yes: Statement[]; no: Statement[] }
    | { kind: 'while'; test: Expression; body: Statement[] }
  );

export interface Module {
  name: string;
  parameters: string[];
  body: Statement[];
  /** From MODULE to END, as written. */
  lines: Line[];
}

export class DesignError extends Error {
  constructor(line: number, problem: string) {
    super(`line ${line}: ${problem}`);
  }
}
