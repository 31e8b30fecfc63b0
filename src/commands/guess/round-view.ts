import type { Press } from '../../chat/press.ts';
import { type Action, type Block, count, facts, headline, type Maybe, note, text } from '../../chat/view.ts';
import { DAILY_CAP } from '../../game/boards.ts';
import { outcomeOf, pointsOf, type Round, replay, type Step } from '../../game/round.ts';
import { type Kind, RULES, sizeOf, spellRange } from '../../game/rules.ts';
import { advice, HINTS, ruledOutNote, strategyFact, verdict } from './coach-view.ts';
import { positionOf } from './moves.ts';

export const TITLES: Record<Kind, string> = {
  letter: 'Guess the letter',
  number: 'Guess the number',
  hilo: 'Hi-Lo',
};

const GUESSES_SHOWN = 10;

interface Live {
  /** Where a guess goes. The round's position is added to it. */
  press: Press;
  /** The headline before the first guess. */
  opening?: string;
  more?: Maybe<string>[];
}

/** A round still being played: its hints and nothing else, so the secret stays hidden. */
export function liveBlocks(round: Round, { press, opening, more = [] }: Live): Maybe<Block>[] {
  const { kind } = round;
  const { noun, turns, points } = RULES[kind];
  const { steps, possible } = replay(round);
  const last = steps.at(-1);
  const [lower, higher] = noun === 'letter' ? ['lower, nearer A', 'higher, nearer Z'] : ['lower', 'higher'];
  const prompt = opening ?? `I am thinking of a ${noun} from ${spellRange(kind, round)}.`;
  return [
    headline(last ? `${verdict(kind, last)}.` : prompt),
    last && text(`Try ${last.hint > 0 ? lower : higher}.`),
    last && ruledOutNote(kind, steps, last),
    rangeBlock(round, [...press, ...positionOf(round)]),
    facts(
      points && `${count(turns - steps.length, 'guess', 'guesses')} left`,
      `Still possible: ${spellRange(kind, possible)}`,
      ...more,
    ),
    history(kind, steps),
  ];
}

interface End {
  practice?: boolean;
  /** Who "you" is, on a card that everybody sees. */
  name?: string;
}

/** How a round ended. A void round keeps its secret. */
export function endBlocks(round: Round, { practice, name }: End = {}): Maybe<Block>[] {
  const { kind, secret, gaveUp } = round;
  const { noun, spell, points } = RULES[kind];
  const { steps } = replay(round);
  const last = steps.at(-1);
  if (!last) return [headline('You stopped before your first guess.'), text('That game does not count.')];
  const won = outcomeOf(round) === 'won';
  const sentences = [
    name && `${won ? 'Well done' : 'Good try'}, ${name}!`,
    !won && `The ${noun} was ${spell(secret)}.`,
    points ? `You scored ${count(pointsOf(round), 'point')}.` : `You used ${guessesUsed(round)}.`,
  ];
  return [
    headline(gaveUp ? 'You gave up.' : `${verdict(kind, last)}${won ? '!' : '.'}`, won ? 'happy' : 'sad'),
    text(sentences.filter(Boolean).join(' ')),
    history(kind, steps),
    strategyFact(round),
    advice(round),
    practice && note(`That game was practice. The boards count your first ${DAILY_CAP} each day.`),
  ];
}

export function rangeBlock(round: Round, press?: Press): Block {
  const { kind, lowest, highest, guesses } = round;
  const { noun, spell } = RULES[kind];
  const labels =
    noun === 'letter' ? Array.from({ length: sizeOf(round) }, (_, i) => spell(lowest + i)) : undefined;
  return { kind: 'range', lowest, highest, labels, possible: replay(round).possible, tried: guesses, press };
}

export function giveUpAction(action: string, round: Round): Action {
  return { label: 'Give up', press: [action, ...positionOf(round)], tone: 'danger' };
}

export function guessesUsed(round: Round): string {
  return count(round.guesses.length, 'guess', 'guesses');
}

function history(kind: Kind, steps: Step[]): Maybe<Block> {
  const items = steps
    .slice(-GUESSES_SHOWN)
    .map(({ value, hint }) => `${RULES[kind].spell(value)} ${HINTS[hint]}`);
  return items.length > 0 && { kind: 'list', label: 'Guesses', items };
}
