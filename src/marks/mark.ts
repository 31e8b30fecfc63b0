import { quote, Refusal } from '../refusal.ts';
import { type Exact, exactOf } from './exact.ts';

export type Decimal = 'point' | 'comma';

export interface Options {
  column?: string;
  decimal?: Decimal;
}

/** What stands in one mark's place, not yet read. */
export interface Entry {
  name?: string;
  text: string;
  line: number;
}

/** The entries of a list or a table, and what the reader must be told about how they were found. */
export interface Reading {
  entries: Entry[];
  column?: string;
  leftOut: string[];
  notes: string[];
}

export interface Mark {
  value: Exact;
  outOf?: Exact;
  percent: boolean;
}

const NUMBER = String.raw`(?:\d{1,15}(?:[.,]\d{1,20})?|\.\d{1,20})`;
const MARK = new RegExp(`^([+-]?${NUMBER})(?: ?(%)| ?/ ?(${NUMBER}))?$`);
// EX is how Canvas exports "excused".
const SKIPPED = /^(|-+|absent|abs\.?|#?n\/a|excused|ex)$/i;

/** Brings every way of writing a digit, a dash or a space to one. */
export function normalise(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/[、،]/g, ', ')
    .replaceAll('٫', '.')
    .replace(/(?<=\d) ?½/g, '.5')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\S\n\t]+/g, ' ');
}

export function isSkipped(text: string): boolean {
  return SKIPPED.test(text);
}

/** A denominator with a leading zero is a month. */
export function isNumeric(text: string): boolean {
  return MARK.test(text) && !/\/ ?0(?![.,])/.test(text);
}

export function readMark(entry: Entry, decimal: Decimal | undefined): Mark {
  const [, value, percent, outOf] = (isNumeric(entry.text) && MARK.exec(entry.text)) || [];
  if (value === undefined) throw notAMark(entry);
  const read = (number: string): Exact => {
    // The other sign may be grouping thousands, or be a slip.
    if (
      number.includes(decimal === 'point' ? ',' : '.') &&
      (decimal === 'point' || (decimal && /\.\d{3}$/.test(number)))
    ) {
      throw notAMark(entry, `It does not use a decimal ${decimal}. Change it, or the “decimal” option.`);
    }
    return exactOf(number.replace(',', '.'));
  };
  const mark = {
    value: read(value),
    outOf: outOf === undefined ? undefined : read(outOf),
    percent: percent === '%',
  };
  if (mark.outOf?.n === 0n) throw notAMark(entry);
  return mark;
}

export function notAMark(
  { text, line }: Entry,
  mend: string = 'Use a number, or “absent” to skip it.',
): Refusal {
  return new Refusal(`${quote(text)} on line ${line} is not a mark. ${mend}`);
}
