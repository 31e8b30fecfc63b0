import type { Press } from '../../chat/press.ts';
import { type Block, count, facts, headline, type Maybe, note, text } from '../../chat/view.ts';
import { DAILY_CAP } from '../../game/boards.ts';
import { isLive, outcomeOf, pointsOf, type Round, replay, ruledOutBy, type Step } from '../../game/round.ts';
import { type Kind, RULES, sizeOf, spellRange } from '../../game/rules.ts';

export const TITLES: Record<Kind, string> = {
  letter: 'Guess the letter',
  number: 'Guess the number',
  hilo: 'Hi-Lo',
};

const HINTS = { 1: 'too high', 0: 'correct', '-1': 'too low' } as const;
const GUESSES_SHOWN = 10;

/** A round still being played: its hints and nothing else, so the secret stays hidden. */
export function liveBlocks(round: Round, press: Press, ...more: Maybe<string>[]): Maybe<Block>[] {
  const { kind } = round;
  const { noun, turns, points } = RULES[kind];
  const { steps, possible } = replay(round);
  const last = steps.at(-1);
  const [lower, higher] = noun === 'letter' ? ['lower, nearer A', 'higher, nearer Z'] : ['lower', 'higher'];
  return [
    headline(
      last ? `${verdict(kind, last)}.` : `I am thinking of a ${noun} from ${spellRange(kind, round)}.`,
    ),
    last && text(`Try ${last.hint > 0 ? lower : higher}.`),
    last && ruledOutNote(kind, steps, last),
    rangeBlock(round, press),
    facts(
      points && `${count(turns - steps.length, 'guess', 'guesses')} left`,
      `Still possible: ${spellRange(kind, possible)}`,
      ...more,
    ),
    history(kind, steps),
  ];
}

/** How a round ended. A void round keeps its secret. */
export function endBlocks(round: Round, { practice = false } = {}): Maybe<Block>[] {
  const { kind, secret, gaveUp } = round;
  const { noun, spell, points } = RULES[kind];
  const { steps } = replay(round);
  const last = steps.at(-1);
  if (!last) return [headline('You stopped before your first guess.'), text('That game does not count.')];
  const won = outcomeOf(round) === 'won';
  const score = points ? `You scored ${count(pointsOf(round), 'point')}.` : `You used ${guessesUsed(round)}.`;
  return [
    headline(gaveUp ? 'You gave up.' : `${verdict(kind, last)}${won ? '!' : '.'}`, won ? 'happy' : 'sad'),
    text(won ? score : `The ${noun} was ${spell(secret)}. ${score}`),
    ruledOutNote(kind, steps, last),
    history(kind, steps),
    practice && note(`That game was practice. The boards count your first ${DAILY_CAP} each day.`),
  ];
}

export function rangeBlock(round: Round, press?: Press): Block {
  const { kind, lowest, highest, guesses } = round;
  const { noun, spell } = RULES[kind];
  const labels =
    noun === 'letter' ? Array.from({ length: sizeOf(round) }, (_, i) => spell(lowest + i)) : undefined;
  const { possible } = replay(round);
  return {
    kind: 'range',
    lowest,
    highest,
    labels,
    possible,
    tried: guesses,
    press: isLive(round) ? press : undefined,
  };
}

export function guessesUsed(round: Round): string {
  return count(round.guesses.length, 'guess', 'guesses');
}

function verdict(kind: Kind, { value, hint }: Step): string {
  return `${RULES[kind].spell(value)} is ${HINTS[hint]}`;
}

function ruledOutNote(kind: Kind, steps: Step[], step: Step): Maybe<Block> {
  const earlier = ruledOutBy(steps, step);
  return (
    earlier && note(`The hint “${verdict(kind, earlier)}” had ruled out ${RULES[kind].spell(step.value)}.`)
  );
}

function history(kind: Kind, steps: Step[]): Maybe<Block> {
  const items = steps
    .slice(-GUESSES_SHOWN)
    .map(({ value, hint }) => `${RULES[kind].spell(value)} ${HINTS[hint]}`);
  return items.length > 0 && { kind: 'list', label: 'Guesses', items };
}
