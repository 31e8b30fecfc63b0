import { Refusal } from '../refusal.ts';

const MOST_MARKS = 100_000;
export const MOST_FILE_BYTES = 5 * 2 ** 20;
export const MOST_UNPACKED_BYTES = 50 * 2 ** 20;
export const MOST_COLUMNS = 1000;

export const FILE_TOO_BIG =
  'That file is too big. The limit is 5 MB a file, so save just the names and the marks.';

export function checkCount(marks: number): void {
  if (marks > MOST_MARKS)
    throw new Refusal('That is too many marks. The limit is 100,000, so split the list.');
}
