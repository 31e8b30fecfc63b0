import { type Block, count, facts, type Maybe, text } from '../../chat/view.ts';
import { strategyOf, weakestOf } from '../../game/coach.ts';
import { type Round, replay, ruledOutBy, type Step } from '../../game/round.ts';
import { type Kind, RULES } from '../../game/rules.ts';

export const HINTS = { 1: 'too high', 0: 'correct', '-1': 'too low' } as const;

export function verdict(kind: Kind, { value, hint }: Step): string {
  return `${RULES[kind].spell(value)} is ${HINTS[hint]}`;
}

export function ruledOutNote(kind: Kind, steps: Step[], step: Step): Block | undefined {
  const earlier = ruledOutBy(steps, step);
  return (
    earlier && text(`The hint “${verdict(kind, earlier)}” had ruled out ${RULES[kind].spell(step.value)}.`)
  );
}

export function strategyFact(round: Round): Maybe<Block> {
  const strategy = strategyOf(round);
  return strategy !== undefined && facts(`Strategy: ${strategy}%`);
}

/** One sentence on a finished round. Letters get one only for a guess that was ruled out. */
export function advice(round: Round): Maybe<Block> {
  const { kind } = round;
  const { steps } = replay(round);
  const wasted = steps.findLast((step) => ruledOutBy(steps, step));
  if (wasted) return ruledOutNote(kind, steps, wasted);
  if (!RULES[kind].graded) return undefined;
  if (round.gaveUp) return text('Next time, keep going: every hint brings you closer.');
  const lesson = weakestOf(steps);
  if (!lesson) return text('You went halfway every time. Nobody can do better!');
  const { step, left, best } = lesson;
  return text(
    `${step.value} left up to ${count(left, 'number')}; ${best.value} would have left ${best.left}.`,
  );
}
