import type { Options } from './mark.ts';
import { readFile, readText } from './source.ts';
import { type Summary, summarise } from './summary.ts';

export interface Job extends Options {
  source: string | Uint8Array;
}

/** Throws a Refusal for anything that it cannot read with confidence. */
export function summaryOf({ source, ...options }: Job): Summary {
  return summarise(
    typeof source === 'string' ? readText(source, options) : readFile(source, options),
    options,
  );
}
