import type { Press } from '../chat/press.ts';
import type { Action, Maybe } from '../chat/view.ts';

export interface Page {
  number: number;
  of: number;
  offset: number;
  size: number;
}

/** The page asked for, or the nearest one that exists. */
export function pageOf(wanted: number, total: number, size: number): Page {
  const of = Math.max(1, Math.ceil(total / size));
  const number = Math.min(Math.max(1, wanted), of);
  return { number, of, offset: (number - 1) * size, size };
}

export function pageActions({ number, of }: Page, to: (page: number) => Press): Action[] {
  if (of === 1) return [];
  return [
    { label: 'Previous', press: to(number - 1), disabled: number === 1 },
    { label: 'Next', press: to(number + 1), disabled: number === of },
  ];
}

export function pageFact({ number, of }: Page): Maybe<string> {
  return of > 1 && `Page ${number} of ${of}`;
}
