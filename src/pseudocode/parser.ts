import { LineReader } from './line-reader.ts';
import { DesignError, type Line, type Module, type Statement } from './syntax.ts';

/** The first module is the program. */
export function parseModules(lines: Line[]): Module[] {
  const rest = [...lines];
  const modules: Module[] = [];
  while (rest.length > 0) modules.push(parseModule(rest));
  for (const statement of modules.flatMap(({ body }) => flatten(body))) {
    if (statement.kind !== 'call') continue;
    const called = modules.find(({ name }) => name === statement.module);
    if (called?.parameters.length !== statement.args.length) {
      throw new DesignError(
        statement.line,
        `no module ${statement.module} takes ${statement.args.length} values`,
      );
    }
  }
  return modules;
}

function flatten(body: Statement[]): Statement[] {
  return body.flatMap((each) => [
    each,
    ...flatten(each.kind === 'if' ? [...each.yes, ...each.no] : each.kind === 'while' ? each.body : []),
  ]);
}

function parseModule(rest: Line[]): Module {
  const all = [...rest];
  const first = rest.shift() as Line;
  const heading = whole(first, (reader) => {
    reader.expect('MODULE');
    const name = reader.name();
    reader.expect('(');
    return { name, parameters: reader.until(')', () => reader.name()) };
  });
  const body = parseBlock(rest);
  close(rest, first, 'END');
  return { ...heading, body, lines: all.slice(0, all.length - rest.length) };
}

function parseBlock(rest: Line[]): Statement[] {
  const body: Statement[] = [];
  while (rest[0] && !/^\s*(END|ELSE|MODULE)/.test(rest[0].text))
    body.push(parseStatement(rest.shift() as Line, rest));
  return body;
}

function parseStatement(line: Line, rest: Line[]): Statement {
  return whole(line, (reader): Statement => {
    switch (reader.take('READ', 'DISPLAY', 'SET', 'CALL', 'RETURN', 'IF', 'DOWHILE')) {
      case 'READ':
        return { ...line, kind: 'read', names: reader.several(() => reader.name()) };
      case 'DISPLAY':
        return { ...line, kind: 'display', parts: reader.several(reader.expression) };
      case 'SET': {
        const [name, index] = [reader.name(), reader.index()];
        reader.expect('TO');
        return { ...line, kind: 'set', name, index, value: reader.expression() };
      }
      case 'CALL': {
        const module = reader.name();
        reader.expect('(');
        const args = reader.until(')', reader.expression);
        return { ...line, kind: 'call', module, args, as: reader.take('AS') && reader.name() };
      }
      case 'RETURN':
        return { ...line, kind: 'return', value: reader.done ? undefined : reader.expression() };
      case 'IF':
        return parseIf(line, reader, rest);
      case 'DOWHILE': {
        const [test, body] = [reader.expression(), parseBlock(rest)];
        close(rest, line, 'ENDDO');
        return { ...line, kind: 'while', test, body };
      }
      default:
        return reader.fail('READ, DISPLAY, SET, CALL, RETURN, IF or DOWHILE');
    }
  });
}

/** `ELSE IF` is an IF inside the ELSE, and shares its ENDIF. */
function parseIf(line: Line, reader: LineReader, rest: Line[]): Statement {
  const test = reader.expression();
  reader.expect('THEN');
  const branch = { ...line, kind: 'if', test, yes: parseBlock(rest) } as const;
  const [next] = rest;
  if (next && /^\s*ELSE IF /.test(next.text)) {
    rest.shift();
    return { ...branch, no: [parseStatement({ ...next, text: next.text.replace('ELSE ', '') }, rest)] };
  }
  const no = next?.text.trim() === 'ELSE' && rest.shift() ? parseBlock(rest) : [];
  close(rest, line, 'ENDIF');
  return { ...branch, no };
}

function close(rest: Line[], opened: Line, word: string): void {
  if (rest.shift()?.text.trim() !== word) throw new DesignError(opened.line, `this has no ${word}`);
}

/** Reads a line, and insists that nothing is left over. */
export function whole<T>({ text, line }: Omit<Line, 'number'>, read: (reader: LineReader) => T): T {
  const reader = new LineReader(text, line);
  const result = read(reader);
  return reader.done ? result : reader.fail('the end of the line');
}
