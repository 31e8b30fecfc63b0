import { asList, asNumber, asTruth, BUILTINS, itemOf, show } from './builtins.ts';
import { DesignError, type Expression, type Module, type Statement, type Value } from './syntax.ts';

/** What a run takes in: the values that RANDOM picks, and those that READ receives. */
export interface Script {
  random: Value[];
  typed: Value[];
}

/** One row of a desk check. */
export interface Step {
  number: number;
  /** The variables that took a new value. */
  changes: Record<string, Value>;
  test?: boolean;
  output?: string;
}

/** A run is not `finished` if the program wanted more than its script had. */
export interface Run {
  steps: Step[];
  finished: boolean;
}

type Variables = Map<string, Value>;
type Returned = { value?: Value } | undefined;

const STEP_LIMIT = 20_000;
const DEPTH_LIMIT = 100;

class OutOfInput extends Error {}

export function run(modules: Module[], script: Script): Run {
  const machine = new Machine(modules, structuredClone(script));
  try {
    machine.block(modules[0]?.body ?? [], new Map());
    return { steps: machine.steps, finished: true };
  } catch (error) {
    if (error instanceof OutOfInput) return { steps: machine.steps, finished: false };
    throw error;
  }
}

/** The value of an expression that has no variables. */
export function constantOf(expression: Expression, line: number): Value {
  try {
    return new Machine([], { random: [], typed: [] }).evaluate(expression, new Map());
  } catch {
    throw new DesignError(line, 'only plain values can go here');
  }
}

class Machine {
  readonly steps: Step[] = [];
  readonly #modules: Module[];
  readonly #script: Script;
  #depth = 0;

  constructor(modules: Module[], script: Script) {
    this.#modules = modules;
    this.#script = script;
  }

  block(body: Statement[], variables: Variables): Returned {
    for (const statement of body) {
      try {
        const returned = this.#execute(statement, variables);
        if (returned) return returned;
      } catch (error) {
        if (error instanceof DesignError || error instanceof OutOfInput) throw error;
        throw new DesignError(statement.line, (error as Error).message);
      }
    }
    return undefined;
  }

  evaluate(expression: Expression, variables: Variables): Value {
    const of = (inner: Expression): Value => this.evaluate(inner, variables);
    if (expression.kind === 'literal') return expression.value;
    if (expression.kind === 'list') return expression.items.map(of);
    if (expression.kind === 'variable') return lookUp(variables, expression.name);
    if (expression.kind === 'item') return itemOf(lookUp(variables, expression.name), of(expression.index));
    const { name, args } = expression;
    if (name === 'AND') return args.every((arg) => asTruth(of(arg)));
    if (name === 'OR') return args.some((arg) => asTruth(of(arg)));
    if (name !== 'RANDOM') return (BUILTINS[name] as (...args: Value[]) => Value)(...args.map(of));
    const [lowest, highest] = args.map(of) as [Value, Value];
    const picked = next(this.#script.random);
    if (picked < lowest || picked > highest) throw new RangeError(`RANDOM could not pick ${picked}`);
    return picked;
  }

  #execute(statement: Statement, variables: Variables): Returned {
    const of = (expression: Expression): Value => this.evaluate(expression, variables);
    const holds = (test: Expression): boolean =>
      this.#record(statement, { test: asTruth(of(test)) }).test === true;
    switch (statement.kind) {
      case 'read':
        return this.#assign(
          statement,
          variables,
          statement.names.map((name) => [name, next(this.#script.typed)]),
        );
      case 'set': {
        const { name, index, value } = statement;
        if (!index) return this.#assign(statement, variables, [[name, of(value)]]);
        const list = asList(lookUp(variables, name));
        list[asNumber(of(index)) - 1] = of(value);
        return this.#assign(statement, variables, [[name, list]]);
      }
      case 'display':
        this.#record(statement, { output: statement.parts.map(of).map(show).join('') });
        return undefined;
      case 'return':
        this.#record(statement, {});
        return { value: statement.value && of(statement.value) };
      case 'call':
        return this.#call(statement, statement.args.map(of), variables);
      case 'if':
        return this.block(holds(statement.test) ? statement.yes : statement.no, variables);
      case 'while':
        while (holds(statement.test)) {
          const returned = this.block(statement.body, variables);
          if (returned) return returned;
        }
        return undefined;
    }
  }

  /** A call is two steps: one hands over its values, and one takes the answer. A list is shared, not copied. */
  #call(call: Statement & { kind: 'call' }, args: Value[], variables: Variables): undefined {
    const { parameters, body } = this.#modules.find(({ name }) => name === call.module) as Module;
    if (++this.#depth > DEPTH_LIMIT) throw new RangeError(`calls went more than ${DEPTH_LIMIT} deep`);
    const inner: Variables = new Map();
    this.#assign(
      call,
      inner,
      parameters.map((name, index) => [name, args[index] as Value]),
    );
    const value = this.block(body, inner)?.value;
    this.#depth -= 1;
    if (call.as === undefined) return undefined;
    if (value === undefined) throw new TypeError(`${call.module} returned nothing`);
    return this.#assign(call, variables, [[call.as, value]]);
  }

  #assign(statement: Statement, variables: Variables, values: [string, Value][]): undefined {
    for (const [name, value] of values) variables.set(name, value);
    const copies = values.map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]);
    this.#record(statement, { changes: Object.fromEntries(copies) });
  }

  #record({ number }: Statement, what: Partial<Step>): Step {
    const step = { number, changes: {}, ...what };
    if (this.steps.push(step) > STEP_LIMIT)
      throw new RangeError(`the run did not stop within ${STEP_LIMIT} steps`);
    return step;
  }
}

function lookUp(variables: Variables, name: string): Value {
  const value = variables.get(name);
  if (value === undefined) throw new ReferenceError(`${name} has no value yet`);
  return value;
}

function next(values: Value[]): Value {
  const value = values.shift();
  if (value === undefined) throw new OutOfInput();
  return value;
}
