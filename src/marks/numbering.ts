import { areIds } from './columns.ts';

/** `#1`, `1)`, `1.`, `1:` or `1 -` where an item starts, or a bare number before a name and its mark. */
const NUMBERING =
  /(?<=^ ?|[,;\t] ?|\d )(?:#(\d{1,6})[.):]?|\(?(\d{1,6})(?:\)|\.-|[.:](?=[ \p{L}])| - )|(?<=^ ?)(\d{1,6})(?= \p{L}.{0,80}\d))/gmu;

/** Takes bullets, numbering and ids off a typed list. */
export function withoutNumbering(text: string): string {
  const plain = withoutIds(text.replace(/^ ?[-*•·] (?=\S)|•|^ ?-(?=\p{L})/gmu, ''));
  // Only numbers that count up from 1, so that "70. 80. 90." stays three marks.
  let next = 1;
  const counted = plain.replace(NUMBERING, (found, ...numbers: unknown[]) => {
    if (Number(numbers[0] ?? numbers[1] ?? numbers[2]) !== next) return found;
    next += 1;
    return '';
  });
  // A number with a stop at the start of a line, and more after it, is numbering from wherever it starts.
  return counted.replace(/^ ?\d{1,6}(?:\)|\.(?= ?\p{L}| [\d.,/%]+(?<!\.) ?$)) ?/gmu, '');
}

/** Where each line has one more number before its mark, and those are ids: `10234 Ana 85`, `Student 1 85`. */
function withoutIds(text: string): string {
  const line = /^ ?(\p{L}+ )?(\d+) ((?:[^\d\n]+ )?(?:[\d.,/%]+|absent)) ?$/gmu;
  const ids = Array.from(text.matchAll(line), ([, , id = '']) => id);
  const lines = text.match(/^.*\d/gm)?.length ?? 0;
  if (ids.length < 3 || ids.length < lines - 1 || !areIds(ids)) return text;
  return text.replace(line, (_, word: string | undefined, id: string, rest: string) =>
    word ? `${word}${id}: ${rest}` : rest,
  );
}
