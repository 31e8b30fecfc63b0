import { Refusal } from '../refusal.ts';
import { type Column, columnsOf, markColumn } from './columns.ts';
import { headerIn } from './header.ts';
import { checkCount } from './limits.ts';
import { type Entry, isNumeric, type Options, type Reading } from './mark.ts';
import { holdsMark, type Row } from './rows.ts';
import { decimalCommaNote } from './tokens.ts';
import { isSummaryLabel } from './words.ts';

export function readTable(rows: Row[], { column: asked, decimal }: Options): Reading {
  const at = headerIn(rows);
  const headings = rows[at]?.cells ?? [];
  const key = rows.findIndex(
    ({ cells }, index) => index > at + 1 && /boundaries|^key:?$/i.test(cells[0] ?? ''),
  );
  const below = rows.slice(at + 1, key < 0 ? undefined : key);
  const body = withoutFootnotes(
    below.filter((row) => !isSummary(row, headings)),
    headings,
  );
  if (body.length === 0) throw new Refusal('No marks: the table has no rows of students.');

  const columns = columnsOf(headings, body);
  const marks = markColumn(columns, asked);
  checkAligned(body, headings, marks);
  const pupils = withoutWorkings(withoutNameless(body, columns, marks), marks);
  checkCount(pupils.length);

  const names = nameColumns(columns, marks);
  const entries = pupils.map(({ cells, line }): Entry => {
    const name = names
      .map(({ index }) => cells[index])
      .filter(Boolean)
      .join(' ');
    return { name: name || undefined, text: cells[marks.index] ?? '', line };
  });
  const kept = new Set([rows[at], ...pupils]);
  const leftOut = rows
    .filter((row) => !kept.has(row))
    .map(({ cells, line }) => `${cells.find(Boolean)} (line ${line})`);
  // Only "1,005" could be anything but a decimal in a cell of its own.
  const unsure = !decimal && entries.find(({ text }) => /^[1-9]\d{0,2},\d{3}$/.test(text));
  return { entries, column: marks.title, leftOut, notes: unsure ? [decimalCommaNote(unsure.text)] : [] };
}

/** A row labelled "Average" or the like, or the headings over again. A pupil named Mean has a first name too. */
function isSummary({ cells, derived }: Row, headings: string[]): boolean {
  const first = cells.findIndex((cell) => /\p{L}/u.test(cell));
  const [label = '', next = ''] = cells.slice(first, first + 2);
  const hasFirstName = /^\p{Lu}\p{Ll}+$/u.test(next) && !holdsMark(next) && !label.includes(' ');
  // One cell may come before a label, such as an id. But a last word after a mark is a comment.
  const leads =
    first === 0 ||
    (first > 0 && cells.slice(0, first).filter(Boolean).length <= 1 && cells.length > first + 1);
  const repeated = headings.length > 0 && headings.every((heading, index) => heading === cells[index]);
  return Boolean(derived) || repeated || (leads && isSummaryLabel(label) && !hasFirstName);
}

/** Sentences under a table, such as "Exported on 5 May". */
function withoutFootnotes(rows: Row[], headings: string[]): Row[] {
  const isFootnote = ({ cells: [text = '', ...rest] }: Row): boolean =>
    rest.length === 0 &&
    !holdsMark(text) &&
    !/^\p{L}+ \d+$/u.test(text) &&
    /^\D.*( .*\d|:|( \S+){4})|^[^\p{L}\p{N}]+$/u.test(text.slice(0, 200)) &&
    headings.length > 0;
  return rows.slice(0, rows.findLastIndex((row) => !isFootnote(row)) + 1);
}

/** A comma too many, as in `Ana,18,5`, or too few, as in `Ben 70`, puts a mark in the wrong place. */
function checkAligned(rows: Row[], headings: string[], marks: Column): void {
  const long =
    marks.index < headings.length && rows.find(({ cells }) => cells.slice(headings.length).some(isNumeric));
  const numbered = rows.filter(({ cells }) => / \d+$/.test(cells[0] ?? ''));
  const short =
    2 * numbered.length < rows.length && marks.index > 0 && numbered.find(({ cells }) => cells.length === 1);
  const row = long || short;
  if (!row) return;
  throw new Refusal(
    `Line ${row.line} does not line up with the others. Give each value a column of its own, and put quotes around any that has a comma in it.`,
  );
}

/** Where pupils have names, rows above and below them that name nobody are settings or totals. */
function withoutNameless(rows: Row[], columns: Column[], marks: Column): Row[] {
  const names = nameColumns(columns, marks);
  // A template numbers its unused rows too.
  const identity = [
    ...names,
    ...columns.filter(
      ({ role, index }) =>
        role === 'id' && index < marks.index && (names.length === 0 || rows[0]?.cells[index] !== '1'),
    ),
  ];
  const named = ({ cells }: Row): boolean => identity.some(({ index }) => cells[index]);
  if (2 * rows.filter(named).length < rows.length) return rows;
  return rows.slice(rows.findIndex(named), rows.findLastIndex(named) + 1);
}

/**
 * Last rows that the others give away: "Max" or "Min" (also names) holding just that value, or a label in any
 * language beside the fractional mean of whole marks.
 */
function withoutWorkings(rows: Row[], marks: Column): Row[] {
  const numberOf = ({ cells }: Row): number =>
    Number.parseFloat((cells[marks.index] ?? '').replace(',', '.'));
  let end = rows.length;
  for (; end > 3 && end > rows.length - 3; end--) {
    const last = rows[end - 1] as Row;
    const others = rows
      .slice(0, end - 1)
      .map(numberOf)
      .filter(Number.isFinite)
      .sort((a, b) => a - b);
    const mean = others.reduce((sum, value) => sum + value, 0) / others.length;
    const label = last.cells
      .filter((cell) => /\p{L}/u.test(cell))
      .join()
      .toLowerCase();
    const paired =
      rows.slice(-4).filter(({ cells }) => cells.some((cell) => /^(max|min)\.?$/i.test(cell))).length > 1;
    const extreme =
      paired && { max: others.at(-1), min: others[0] }[label.replace('.', '')] === numberOf(last);
    const isMean =
      others.every(Number.isInteger) &&
      !Number.isInteger(2 * numberOf(last)) &&
      Math.abs(numberOf(last) - mean) <= 0.05;
    if (!extreme && !isMean) break;
  }
  return rows.slice(0, end);
}

/** Those headed as names, or else the first column of text. */
function nameColumns(columns: Column[], marks: Column): Column[] {
  const others = columns.filter((column) => column !== marks);
  const headed = others.filter(({ role }) => role === 'names');
  return headed.length > 0
    ? headed.slice(0, 2)
    : others.filter(({ role, index }) => role === 'other' && index < marks.index).slice(0, 1);
}
