import { type Round, replay, type Step } from './round.ts';
import { holds, type Range, RULES, sizeOf } from './rules.ts';

/** A guess beside the best one that could have been made. `left` is the most numbers that each could leave. */
export interface Lesson {
  step: Step;
  left: number;
  best: { value: number; left: number };
}

/**
 * How much a guess could tell, from 0 to 1, whatever the hint turned out to be: the entropy of its split into
 * below, itself and above, over that of the middle guess.
 */
export function qualityOf({ value, before }: Step): number {
  if (!holds(before, value)) return 0;
  if (sizeOf(before) === 1) return 1;
  return entropyOf(before, value) / entropyOf(before, middleOf(before));
}

/** A finished round's mean quality, as a whole percentage. Giving up is 0, or 50-and-quit would be perfect. */
export function strategyOf(round: Round): number | undefined {
  if (!RULES[round.kind].graded) return undefined;
  if (round.gaveUp) return 0;
  const { steps } = replay(round);
  return Math.round((100 * steps.reduce((sum, step) => sum + qualityOf(step), 0)) / steps.length);
}

/** The earliest of the weakest guesses, or nothing if every guess halved. */
export function weakestOf(steps: Step[]): Lesson | undefined {
  const [step] = steps.filter((each) => qualityOf(each) < 1).sort((a, b) => qualityOf(a) - qualityOf(b));
  if (!step) return undefined;
  const value = middleOf(step.before);
  return {
    step,
    left: sidesOf(step.before, step.value)[1],
    best: { value, left: sidesOf(step.before, value)[1] },
  };
}

export function middleOf({ lowest, highest }: Range): number {
  return Math.floor((lowest + highest) / 2);
}

/** Smaller side first, so that both middles of an even range give the very same entropy. */
function sidesOf({ lowest, highest }: Range, value: number): [number, number] {
  const [below, above] = [value - lowest, highest - value];
  return [Math.min(below, above), Math.max(below, above)];
}

function entropyOf(range: Range, value: number): number {
  const shares = [1, ...sidesOf(range, value)].filter((part) => part > 0).map((part) => part / sizeOf(range));
  return shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
}
