import { type Decimal, isNumeric, isSkipped } from './mark.ts';

export interface Token {
  /** A `mark` is a number or a word such as "absent". A `link` ties a name to its mark: `Ana: 85`. */
  kind: 'mark' | 'word' | 'link' | 'comma' | 'end';
  text: string;
  line: number;
}

const PUNCTUATION = new Map<string, Token['kind']>([
  [',', 'comma'],
  ['\t', 'comma'],
  [';', 'end'],
  ['|', 'end'],
  [':', 'link'],
  ['=', 'link'],
]);

/**
 * Whether `18,5` is one mark or two, with a note if the text could be read either way. A comma is a decimal
 * comma only where something else parts the marks.
 */
export function commasIn(text: string, asked: Decimal | undefined): { decimal: Decimal; note?: string } {
  if (asked) return { decimal: asked };
  const runs = (text.match(/[\d.,]+/g) ?? [])
    .map((run) => run.replace(/^[.,]|[.,]$/g, ''))
    .filter((run) => /\d,\d/.test(run));
  const pair = runs.find((run) => /^\d{1,15},\d{1,20}$/.test(run));
  if (!pair) return { decimal: 'point' };
  const listed = runs.some((run) => !/^\d+,\d+$/.test(run));
  const otherwiseParted = /[^,\s]\s*[;\s]\s*\S/.test(
    text
      .replace(/[ \t]+/g, ' ')
      .replace(/\n\s*/g, '\n')
      .replace(/ ,/g, ','),
  );
  const decimal =
    !listed &&
    (otherwiseParted ||
      (runs.every((run) => /,(\d|[27]5)$/.test(run)) && runs.some((run) => /,\d$/.test(run))));
  return decimal
    ? { decimal: 'comma', note: decimalCommaNote(pair) }
    : { decimal: 'point', note: `I read ${pair} as two marks. For a decimal comma, set “decimal” to comma.` };
}

export function decimalCommaNote(example: string): string {
  return `I read ${example} as one mark, with a decimal comma. If that is wrong, set “decimal” to point.`;
}

export function tokensOf(text: string, line: number, decimal: Decimal): Token[] {
  const pieces = decimal === 'comma' ? /(?:[^\s,;|:=]|(?<=\d),(?=\d))+|[,;|:=\t]/g : /[^\s,;|:=]+|[,;|:=\t]/g;
  return (tidy(text).match(pieces) ?? []).flatMap((piece): Token[] => {
    const kind = PUNCTUATION.get(piece);
    if (kind) return [{ kind, text: piece, line }];
    // A full stop or a bracket is punctuation, but the last letter of "8o" is not.
    const bare = piece.replace(/^[([{"“'‘]{1,3}|[)\]}"”'’.!]{1,3}$/g, '');
    if (bare === '') return [];
    return [{ kind: isNumeric(bare) || isSkipped(bare) ? 'mark' : 'word', text: bare, line }];
  });
}

/** Joins what belongs to one mark, and parts what does not. */
function tidy(text: string): string {
  return text
    .replace(/(?<=\d) ?(?:\/|out of) ?(?=\d)/gi, '/')
    .replace(/(?<=\d) ?(?:%|per ?cent\b)/gi, '%')
    .replace(/(?<=\d) ?(?:marks|points|pts)\b/gi, '')
    .replace(
      /(?<=\p{L}\.?) ?-(?= \d| [aen])(?= \d| (?:absent|abs|excused|n\/a)\b)|(?<=\p{L})-(?=\d)|[-=]>|→|\.{2,}/giu,
      ':',
    )
    .replace(/(?<=\d\/\d{1,15}) ?\([\d.,]{1,9}%\)/g, '')
    .replace(/(?<=\p{L})\((?=\d)/gu, ' (')
    .replace(/(?<=[\d%)]),? (?:and|&) /gi, ', ');
}
