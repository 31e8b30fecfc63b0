import { expect, test } from 'vitest';
import { writeCsv } from '../../src/media/csv.ts';

const written = (...args) => Buffer.from(writeCsv(...args)).toString();

test('text that a spreadsheet would run stays text, and numbers stay numbers', () => {
  expect(written([['=1+2', '@a', '-b', 'c;=d', 'Zoë', -2.5, undefined]])).toBe(
    `\ufeff'=1+2,'@a,'-b,"c;'=d",Zoë,-2.5,\r\n`,
  );
});

test('decimal commas come with semicolons', () => {
  expect(written([['Ali, Ana', 18.5]], true)).toBe('\ufeff"Ali, Ana";18,5\r\n');
});
