import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | undefined;

/**
 * A CSV file for Excel: the byte order mark makes it read accents, and an apostrophe keeps a name such as `=1+2`
 * text. Where marks have decimal commas, Excel expects semicolons between cells.
 */
export function writeCsv(rows: Cell[][], decimalComma: boolean = false): Uint8Array {
  const text = stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    delimiter: decimalComma ? ';' : ',',
    // Whichever of these the reader's Excel splits at, a formula cannot start after one.
    quoted_match: /[,;\t\n]/,
    cast: {
      string: (value) => value.replace(/(^|[,;\t])(?=\s*[=+\-@＝＋－＠])/g, "$1'"),
      number: (value) => ({
        value: decimalComma ? String(value).replace('.', ',') : String(value),
        quoted_match: [],
      }),
    },
  });
  return Buffer.from(text);
}
