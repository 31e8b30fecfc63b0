// Structured code needs no general graph layout: each block stacks on one spine, and no arrows ever cross.

import { type Box, boxOf, FONT_SIZE, label, type Shape } from './symbols.ts';
import type { Module, Statement } from './syntax.ts';

/** Part of a chart, entered at the origin and left at the foot of its spine, if it is `open`. */
interface Part {
  svg: string;
  left: number;
  right: number;
  height: number;
  open: boolean;
}

/** The length of an arrow, and of one with a label. */
const [GAP, LABELLED] = [17, 25];
/** Characters to a line on the spine, beside it, and in a diamond. */
const [WIDE, NARROW, TIGHT] = [52, 26, 24];

const SHAPES: Record<Statement['kind'], Shape> = {
  read: 'parallelogram',
  display: 'parallelogram',
  set: 'rectangle',
  call: 'subroutine',
  return: 'terminator',
  if: 'diamond',
  while: 'diamond',
};

/** Modules side by side, as SVG. */
export function drawFlowchart(modules: Module[]): string {
  const margin = 14;
  const parts = modules.map(moduleOf);
  let width = margin;
  const placed = parts.map(({ svg, left, right }) => {
    width += left + right + margin;
    return moved(width - margin - right, margin, svg);
  });
  const height = Math.max(...parts.map((part) => part.height)) + 2 * margin;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="DejaVu Sans, Verdana, sans-serif" font-size="${FONT_SIZE}" text-anchor="middle">
<marker id="head" markerUnits="userSpaceOnUse" markerWidth="10" markerHeight="10" refX="9" refY="5" orient="auto"><path d="M0 0 10 5 0 10Z" fill="#16302e"/></marker>
<rect width="100%" height="100%" fill="#fff"/>
<g fill="none" stroke="#16302e" stroke-width="1.6">
${placed.join('\n')}
</g></svg>\n`;
}

export function describeFlowchart({ name, lines }: Module): string {
  return `Flowchart of ${name}: ${lines
    .slice(1)
    .map(({ text }) => text.trim())
    .join('; ')}.`;
}

function moduleOf({ lines, body }: Module): Part {
  const terminator = (text: string): Part => partOf(boxOf('terminator', [text], WIDE));
  const start = terminator(lines[0]?.text.replace('MODULE ', '').replace('()', '') ?? '');
  const steps = [start, ...partsOf(body, WIDE)];
  return stack(steps.at(-1)?.open ? [...steps, terminator('END')] : steps);
}

/** Like steps in a row share a box, which keeps a chart short enough to read. */
function partsOf(body: Statement[], room: number): Part[] {
  const shares = (index: number): boolean =>
    body[index]?.kind === body[index - 1]?.kind &&
    ['set', 'display', 'call'].includes(body[index]?.kind ?? '');
  return body.flatMap((statement, index) => {
    if (statement.kind === 'if') return branchOf(statement, room);
    if (statement.kind === 'while') return loopOf(statement, room);
    if (shares(index)) return [];
    const texts = [statement.text.trim()];
    for (let next = index + 1; shares(next); next++) texts.push(body[next]?.text.trim() ?? '');
    return { ...partOf(boxOf(SHAPES[statement.kind], texts, room)), open: statement.kind !== 'return' };
  });
}

/** Yes goes down through the body and back up the left. No goes round the right. */
function loopOf(loop: Statement & { kind: 'while' }, room: number): Part {
  const test = diamondOf(loop);
  const body = stack(partsOf(loop.body, room));
  const middle = test.height / 2;
  const foot = test.height + LABELLED + body.height + 10;
  const [left, right] = [Math.max(test.left, body.left) + 18, Math.max(test.right + 24, body.right) + 14];
  const svg = [
    test.svg,
    arrow(`M0 ${test.height}v${LABELLED}`) + label(24, test.height + 17, 'Yes'),
    moved(0, test.height + LABELLED, body.svg),
    body.open ? arrow(`M0 ${foot - 10}V${foot}H${-left}V${middle}H${-test.left}`) : '',
    line(`M${test.right} ${middle}H${right}V${foot + 12}H0`) + label(test.right + 17, middle - 6, 'No'),
  ];
  return { svg: svg.join(''), left, right, height: foot + 12, open: true };
}

/** Yes goes to a column on the right, and No goes on down the spine. */
function branchOf(branch: Statement & { kind: 'if' }, room: number): Part {
  const test = diamondOf(branch);
  const [yes, no] = [stack(partsOf(branch.yes, NARROW)), stack(partsOf(branch.no, room))];
  const middle = test.height / 2;
  const clear = Math.max(test.right + 44, 0.7 * test.right + yes.left + 8);
  // A little further out saves the way down a kink.
  const column = no.right < clear + 30 ? Math.max(clear, no.right + 16) : clear;
  const yesTop = middle + 16;
  const yesFoot = yesTop + yes.height + (yes.open ? 10 : 0);
  const noTop = Math.max(yesFoot + (no.height > 0 ? 10 : 0), test.height + LABELLED);
  const rail = no.height > 0 ? Math.max(column, no.right + 16) : column;
  const height = noTop + no.height + (yes.open && no.height > 0 ? 14 : 0);
  const svg = [
    test.svg,
    arrow(`M${test.right} ${middle}H${column}V${yesTop}`) + label(test.right + 20, middle - 6, 'Yes'),
    moved(column, yesTop, yes.svg),
    (no.height > 0 ? arrow : line)(`M0 ${test.height}V${noTop}`) + label(-20, test.height + 17, 'No'),
    moved(0, noTop, no.svg),
    no.open ? line(`M0 ${noTop + no.height}V${height}`) : '',
    yes.open ? arrow(`M${column} ${yesFoot - 10}V${yesFoot}H${rail}V${height}H0`) : '',
  ];
  return {
    svg: svg.join(''),
    left: Math.max(test.left, no.left),
    right: Math.max(column + yes.right, rail, no.right),
    height,
    open: yes.open || no.open,
  };
}

function diamondOf({ text }: Statement): Part {
  return partOf(boxOf('diamond', [text.trim().replace(/^(?:IF|DOWHILE) (.*?)(?: THEN)?$/, '$1?')], TIGHT));
}

function partOf({ svg, halfWidth, halfHeight }: Box): Part {
  return {
    svg: moved(0, halfHeight, svg),
    left: halfWidth,
    right: halfWidth,
    height: 2 * halfHeight,
    open: true,
  };
}

function stack([first, ...rest]: Part[]): Part {
  return rest.reduce(
    (above, part) => ({
      svg:
        above.svg +
        (above.open ? arrow(`M0 ${above.height}v${GAP}`) : '') +
        moved(0, above.height + GAP, part.svg),
      left: Math.max(above.left, part.left),
      right: Math.max(above.right, part.right),
      height: above.height + GAP + part.height,
      open: part.open,
    }),
    first ?? { svg: '', left: 0, right: 0, height: 0, open: true },
  );
}

const moved = (x: number, y: number, svg: string): string => `<g transform="translate(${x} ${y})">${svg}</g>`;
const line = (path: string): string => `<path d="${path}"/>`;
const arrow = (path: string): string => `<path d="${path}" marker-end="url(#head)"/>`;
