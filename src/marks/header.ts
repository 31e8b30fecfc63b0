import { holdsMark, type Row } from './rows.ts';
import { isIdHeading, isPlainHeading, isSummaryLabel } from './words.ts';

/** Titles and headings are looked for this far down. */
const TOP = 30;

/** The index of the row of headings, or -1 if the table starts with a pupil. */
export function headerIn(rows: Row[]): number {
  const sample = rows.slice(0, 200);
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  const numeric = Array.from({ length: width }, (_, column) => column).filter(
    (column) =>
      3 * sample.filter(({ cells }) => holdsMark(cells[column])).length >=
        sample.filter(({ cells }) => cells[column]).length &&
      sample.some(({ cells }) => holdsMark(cells[column])),
  );

  let [best, bestScore, bodyRows] = [-1, 0, 0];
  for (const [index, { cells }] of rows.slice(0, TOP).entries()) {
    const known = cells.filter((cell) => isPlainHeading(cell) || isIdHeading(cell)).length;
    const labels = numeric.filter((column) => isLabel(cells[column])).length;
    const marks = numeric.filter((column) => holdsMark(cells[column])).length;
    // Below a row with a number in it, "Ben, eighty" is a slip. Only headings that we know can come so late.
    const plausible =
      bodyRows === 0
        ? labels > 0 || (marks > 0 && namesPupils(cells))
        : labels > 0 && (known > (width > 1 ? 1 : 0) || namesPupils(cells));
    const score =
      plausible && !(best >= 0 && isSummaryLabel(cells[0] ?? ''))
        ? 2 * labels + known + cells.filter(Boolean).length
        : 0;
    if (score > bestScore || (score > 0 && score === bestScore && bodyRows === 0 && width === 1))
      [best, bestScore] = [index, score];
    if (marks > 0) bodyRows += 1;
    if (best >= 0 && bodyRows > 2) break;
  }
  return best;
}

/** Text that could head a column. `8o` could not: it is a mark gone wrong. */
function isLabel(cell: string = ''): boolean {
  return cell !== '' && !holdsMark(cell) && !/^(\d\S{0,3}|\S\d)$/.test(cell.replace(/^[QT]\d$/i, 'label'));
}

/** "Name" beside a number makes that number a heading: a year, or a question's number. */
function namesPupils(cells: string[]): boolean {
  return cells.some((cell) =>
    /^(first |last |full |student |pupil )?(name|surname|student|pupil)s?$/i.test(cell),
  );
}
