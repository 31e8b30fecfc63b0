import { arityOf } from './builtins.ts';
import { DesignError, type Expression } from './syntax.ts';

/** Binary operators, loosest first. */
const LEVELS = [['OR'], ['AND'], ['=', '<>', '<', '<=', '>'], ['+', '-'], ['*', '/', 'MOD']];
const COMPARISONS = 2;

/** Reads the words and expressions of one line, from left to right. */
export class LineReader {
  readonly #tokens: string[];
  readonly #line: number;

  constructor(text: string, line: number) {
    this.#tokens = text.match(/"[^"]*"|\d+(\.\d+)?|\w+|<>|<=|\S/g) ?? [];
    this.#line = line;
  }

  get done(): boolean {
    return this.#tokens.length === 0;
  }

  /** Takes the next token if it is one of these. */
  take(...wanted: string[]): string | undefined {
    return wanted.includes(this.#tokens[0] ?? '') ? this.#tokens.shift() : undefined;
  }

  expect(wanted: string): void {
    if (!this.take(wanted)) this.fail(wanted);
  }

  fail(wanted: string): never {
    throw new DesignError(
      this.#line,
      `expected ${wanted}, but found ${this.#tokens[0] ?? 'the end of the line'}`,
    );
  }

  name(): string {
    return /^[a-z]\w*$/.test(this.#tokens[0] ?? '') ? (this.#tokens.shift() as string) : this.fail('a name');
  }

  /** One or more, with commas between. */
  several<T>(read: () => T): T[] {
    const items = [read()];
    while (this.take(',')) items.push(read());
    return items;
  }

  /** None or more, up to a closing bracket. */
  until<T>(close: string, read: () => T): T[] {
    if (this.take(close)) return [];
    const items = this.several(read);
    this.expect(close);
    return items;
  }

  index(): Expression | undefined {
    if (!this.take('[')) return undefined;
    const index = this.expression();
    this.expect(']');
    return index;
  }

  readonly expression = (): Expression => this.#binary(0);

  #binary(level: number): Expression {
    const operators = LEVELS[level];
    if (!operators) return this.#operand();
    if (level === COMPARISONS && this.take('NOT'))
      return { kind: 'apply', name: 'NOT', args: [this.#binary(level)] };
    let left = this.#binary(level + 1);
    for (let name = this.take(...operators); name; name = this.take(...operators)) {
      left = { kind: 'apply', name, args: [left, this.#binary(level + 1)] };
    }
    return left;
  }

  #operand(): Expression {
    if (this.take('-'))
      return { kind: 'apply', name: '-', args: [{ kind: 'literal', value: 0 }, this.#operand()] };
    if (this.take('[')) return { kind: 'list', items: this.until(']', this.expression) };
    if (this.take('(')) {
      const inner = this.expression();
      this.expect(')');
      return inner;
    }
    const [token = ''] = this.#tokens;
    if (/^(".*"|\d+(\.\d+)?|TRUE|FALSE)$/.test(token)) {
      this.#tokens.shift();
      return { kind: 'literal', value: JSON.parse(token.startsWith('"') ? token : token.toLowerCase()) };
    }
    if (/^[A-Z]+$/.test(token)) return this.#function(token);
    const name = this.name();
    const index = this.index();
    return index ? { kind: 'item', name, index } : { kind: 'variable', name };
  }

  #function(name: string): Expression {
    const arity = arityOf(name) ?? this.fail('a value');
    this.#tokens.shift();
    this.expect('(');
    const args = this.until(')', this.expression);
    if (args.length !== arity) throw new DesignError(this.#line, `${name} takes ${arity} values`);
    return { kind: 'apply', name, args };
  }
}
