import { quote, Refusal } from '../refusal.ts';
import { isNumeric } from './mark.ts';
import { holdsMark, type Row } from './rows.ts';
import { fold, isDoubtfulHeading, isIdHeading, isMarkHeading, isNameHeading } from './words.ts';

export interface Column {
  index: number;
  heading: string;
  /** Its heading, or its letter in a spreadsheet. */
  title: string;
  role: 'marks' | 'id' | 'names' | 'other';
  numbers: number;
}

const LISTED = 12;

export function columnsOf(headings: string[], rows: Row[]): Column[] {
  const filled = headings.map((): string[] => []);
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      filled[index] ??= [];
      if (cell !== '') filled[index].push(cell);
    }
  }
  return filled.map((cells, index) => {
    const heading = headings[index] ?? '';
    const numbers = cells.filter(isNumeric);
    return {
      index,
      heading,
      title: heading || `column ${letterOf(index)}`,
      role: roleOf(heading, cells, numbers),
      numbers: numbers.length,
    };
  });
}

function roleOf(heading: string, cells: string[], numbers: string[]): Column['role'] {
  const marks = cells.filter(holdsMark).length;
  if (isIdHeading(heading)) return 'id';
  if (isMarkHeading(heading) && (marks > 0 || !isNameHeading(heading))) return marks > 0 ? 'marks' : 'other';
  if (marks > 0 && 2 * marks >= cells.length)
    return isNameHeading(heading) || areIds(numbers) ? 'id' : 'marks';
  const wordy = cells.filter((cell) => /^\p{L}[^@]*$/u.test(cell)).length;
  return isNameHeading(heading) || (heading === '' && 2 * wordy > cells.length) ? 'names' : 'other';
}

/** Row numbers, years, and codes that are long or padded with zeros. */
export function areIds(numbers: string[]): boolean {
  if (numbers.length === 0 || !numbers.every((cell) => /^\d+$/.test(cell))) return false;
  const first = Number(numbers[0]);
  const counting = numbers.length > 1 && numbers.every((cell, index) => Number(cell) === first + index);
  return (
    (counting && (first <= 1 || first > 100)) ||
    numbers.every((cell) => cell.length > 3 || /^0\d\d/.test(cell))
  );
}

export function markColumn(columns: Column[], asked: string | undefined): Column {
  if (asked !== undefined) return namedColumn(columns, asked);
  const marks = columns.filter(({ role }) => role === 'marks');
  const numeric = marks.filter(({ numbers }) => numbers > 0);
  const [only, ...others] = numeric.length > 0 ? numeric : marks;
  if (others.length > 0) {
    throw new Refusal(
      `More than one column could hold the marks: ${listOf(numeric.length > 0 ? numeric : marks)}. Set “column” to one of them.`,
    );
  }
  // Beside an empty "Score", a "Grade" is more likely the school year.
  const rivalled =
    only &&
    fold(only.heading) === 'grade' &&
    columns.some((each) => each !== only && isMarkHeading(each.heading));
  if (only && !rivalled && !isDoubtfulHeading(only.heading)) return only;
  // Reading it will name the first value that is not a mark.
  const [headed, ...alsoHeaded] = columns.filter(({ heading }) => isMarkHeading(heading));
  if (headed && alsoHeaded.length === 0) return headed;
  throw new Refusal(
    `No marks: no column looks like marks. If one is, set “column” to it: ${listOf(columns)}.`,
  );
}

function namedColumn(columns: Column[], asked: string): Column {
  const wanted = fold(asked);
  const tests: ((column: Column) => boolean)[] = [
    ({ title }) => title.toLowerCase() === asked.trim().toLowerCase(),
    ({ title }) => fold(title) === wanted,
    // Gradebooks add to a heading: "Quiz 1 (4821)", "Quiz: Fractions (Real)".
    ({ title }) => ` ${fold(title)} `.includes(` ${wanted} `),
    ({ index }) => [letterOf(index), `column ${letterOf(index)}`].map(fold).includes(wanted),
  ];
  const [found, ...others] = tests.map((test) => columns.filter(test)).find(({ length }) => length > 0) ?? [];
  if (!found)
    throw new Refusal(
      `There is no column called ${quote(asked)}. Set “column” to one of: ${listOf(columns)}.`,
    );
  if (others.length === 0) return found;

  throw new Refusal(
    `${quote(asked)} fits more than one column: ${listOf([found, ...others])}. Set “column” to a whole heading, or a letter.`,
  );
}

function listOf(columns: Column[]): string {
  const more = columns.length > LISTED ? ` and ${columns.length - LISTED} more` : '';
  return (
    columns
      .slice(0, LISTED)
      .map(
        ({ title, index }) =>
          quote(title) +
          (columns.some((each) => each.title === title && each.index !== index)
            ? ` (column ${letterOf(index)})`
            : ''),
      )
      .join(', ') + more
  );
}

function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
