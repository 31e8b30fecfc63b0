export type Shape = 'terminator' | 'parallelogram' | 'rectangle' | 'diamond' | 'subroutine';

/** A flowchart symbol with its text, drawn around the origin. */
export interface Box {
  svg: string;
  halfWidth: number;
  halfHeight: number;
}

export const FONT_SIZE = 16;
const LINE = 19;

const FILLS: Record<Shape, string> = {
  terminator: '#f6b73c',
  parallelogram: '#dbeafe',
  rectangle: '#dcf3ee',
  diamond: '#fff3d6',
  subroutine: '#ece4fb',
};

/** `room` is how many characters a line may take before it is broken. */
export function boxOf(shape: Shape, texts: string[], room: number): Box {
  const lines = texts.flatMap((text) => wrap(text, room));
  const [across, down] = [Math.max(...lines.map(widthOf)) / 2, (LINE * lines.length) / 2];
  const padding = shape === 'parallelogram' || shape === 'subroutine' ? 22 : 13;
  const [w, h] = (
    shape === 'diamond' ? [1.7 * across + 12, 1.9 * down + 6] : [across + padding, down + 4]
  ).map(Math.round) as [number, number];
  const outlines: Record<Shape, string> = {
    terminator: `M${h - w} ${-h}H${w - h}a${h} ${h} 0 0 1 0 ${2 * h}H${h - w}a${h} ${h} 0 0 1 0 ${-2 * h}Z`,
    parallelogram: `M${14 - w} ${-h}H${w}L${w - 14} ${h}H${-w}Z`,
    rectangle: `M${-w} ${-h}H${w}V${h}H${-w}Z`,
    diamond: `M0 ${-h}L${w} 0L0 ${h}L${-w} 0Z`,
    subroutine: `M${-w} ${-h}H${w}V${h}H${-w}ZM${10 - w} ${-h}V${h}M${w - 10} ${-h}V${h}`,
  };
  const words = lines.map((line, index) => label(0, LINE * index - down + 15, line));
  return {
    svg: `<path class="${shape}" fill="${FILLS[shape]}" d="${outlines[shape]}"/>${words.join('')}`,
    halfWidth: w,
    halfHeight: h,
  };
}

export function label(x: number, y: number, text: string): string {
  return `<text x="${x}" y="${y}" fill="#16302e" stroke="none">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
}

/** Near enough for DejaVu Sans, and on the generous side. */
function widthOf(text: string): number {
  const em = (letter: string): number =>
    /[ ,"'()[\]ijlftrI-]/.test(letter) ? 0.38 : /[mwMW<>=+]/.test(letter) ? 0.88 : 0.66;
  return FONT_SIZE * [...text].reduce((sum, letter) => sum + em(letter), 0);
}

/** Breaks after a comma, or before a joining word or a quotation, and never inside quotes or brackets. */
function wrap(text: string, room: number): string[] {
  const pieces =
    text.match(/.(?:"[^"]*"|\([^)]*\)|\[[^\]]*\]|(?! (?:AND |OR |AS |TO |[<>] |"))[^,])*,?/g) ?? [];
  const lines = pieces.slice(0, 1);
  for (const piece of pieces.slice(1)) {
    if (`${lines.at(-1)}${piece}`.length > room) lines.push(piece.trimStart());
    else lines[lines.length - 1] += piece;
  }
  return lines;
}
