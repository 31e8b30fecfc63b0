import { writeCsv } from '../media/csv.ts';
import { Refusal } from '../refusal.ts';
import { type Exact, meanOf, percentOf, toFixed, toNumber, toShort } from './exact.ts';
import { isSkipped, type Mark, type Options, type Reading, readMark } from './mark.ts';

/** What is told of a set of marks. It is small however many there are, but for `csv`. */
export interface Summary extends Pick<Reading, 'column' | 'notes'> {
  count: number;
  average: string;
  median: string;
  highest: string;
  lowest: string;
  /** In descending order. If there are more than fit a message, these are the first, and `csv` has all. */
  listed: { name?: string; mark: string }[];
  csv?: Uint8Array;
  bins: { label: string; value: number }[];
  skipped: Few;
  leftOut: Few;
}

/** How many there are, and the first of them. */
export interface Few {
  count: number;
  first: string[];
}

const LIST_CHARACTERS = 1200;
const FIRST = 5;

export function summarise({ entries, column, notes, leftOut }: Reading, { decimal }: Options): Summary {
  const given = entries.filter(({ text }) => !isSkipped(text));
  const skipped = entries.filter(({ text }) => isSkipped(text)).map(({ name }) => name ?? '');
  if (given.length === 0)
    throw new Refusal(
      `No marks${skipped.length > 0 ? ` (${skipped.length} skipped)` : ''}. Give me at least one number.`,
    );
  const { values, unit, note } = onOneScale(given.map((entry) => readMark(entry, decimal)));
  const ranked = values
    .map((value, index) => ({ value, number: toNumber(value), name: given[index]?.name }))
    .sort((a, b) => b.number - a.number);
  if (ranked.length > 1 && given.every(({ text }) => text.startsWith('-'))) {
    throw new Refusal(
      'Every mark starts with a minus sign. If those dashes are bullets, put a space after each.',
    );
  }

  const show = (value: Exact): string => toShort(value, note ? 2 : 6);
  const middle = ranked.slice((ranked.length - 1) >> 1, (ranked.length >> 1) + 1).map(({ value }) => value);
  const all = ranked.map(({ name, value }) => ({ name, mark: show(value) }));
  const fits =
    all.reduce((length, { name = '', mark }) => length + name.length + mark.length + 4, 0) <= LIST_CHARACTERS;
  const comma = given.some(({ text }) => text.includes(','));
  return {
    count: ranked.length,
    average: toFixed(meanOf(values), 2),
    median: show(meanOf(middle)) + unit,
    highest: all[0]?.mark + unit,
    lowest: all.at(-1)?.mark + unit,
    listed: (fits ? all : all.slice(0, FIRST)).map(({ name, mark }) => ({
      name: name && shorten(name),
      mark: mark + unit,
    })),
    csv: fits
      ? undefined
      : writeCsv([['Name', 'Mark'], ...all.map(({ name = '', mark }) => [name, Number(mark)])], comma),
    bins: binsOf(ranked.map(({ number }) => number)),
    skipped: few(skipped),
    leftOut: few(leftOut),
    column: column && shorten(column),
    notes: note ? [...notes, note] : notes,
  };
}

/** `17/20` is 17 where all share a denominator, and a percentage where they differ. */
function onOneScale(marks: Mark[]): { values: Exact[]; unit: string; note?: string } {
  const scales = new Set(
    marks.map(({ outOf, percent }) => (outOf ? toNumber(outOf) : percent ? 100 : undefined)),
  );
  const bare = scales.delete(undefined);
  const [scale = 100] = scales;
  const fitting = marks.every(({ value, outOf }) => outOf || toNumber(value) <= scale || scale === 100);
  if (scales.size <= 1 && fitting) return { values: marks.map(({ value }) => value), unit: '' };
  if (bare) {
    throw new Refusal(
      'Some marks are out of a total and some are not, so I cannot compare them. Write them all like 17/20, or all like 85%.',
    );
  }
  return {
    values: marks.map(({ value, outOf }) => (outOf ? percentOf(value, outOf) : value)),
    unit: '%',
    note: 'The marks are out of different totals, so I made them percentages.',
  };
}

/** At most twelve bins, of a round width. Each is labelled with the mark at which it starts. */
function binsOf(descending: number[]): Summary['bins'] {
  const [highest = 0, lowest = highest] = [descending[0], descending.at(-1)];
  const least = Math.max(
    (highest - lowest) / 10,
    descending.every(Number.isInteger) ? 1 : 0.01,
    Math.abs(highest) / 1e9,
  );
  const power = 10 ** Math.floor(Math.log10(least));
  const width = power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
  const binOf = (value: number): number => Math.floor(Number((value / width).toPrecision(12)));
  const bins = Array.from({ length: binOf(highest) - binOf(lowest) + 1 }, (_, index) => ({
    label: String(Number(((binOf(lowest) + index) * width).toPrecision(12))),
    value: 0,
  }));
  for (const value of descending) (bins[binOf(value) - binOf(lowest)] as { value: number }).value += 1;
  return bins;
}

function few(all: string[]): Few {
  return { count: all.length, first: all.filter(Boolean).slice(0, FIRST).map(shorten) };
}

function shorten(text: string): string {
  return text.length > 60
    ? `${[...text.slice(0, 80)].slice(0, 40).join('')}…${text.slice(-15).replace(/^[\udc00-\udfff]/, '')}`
    : text;
}
