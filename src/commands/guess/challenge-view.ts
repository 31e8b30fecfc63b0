import { type Block, card, count, facts, headline, note, text, type View } from '../../chat/view.ts';
import { type Challenge, type Placing, placingsOf } from '../../game/challenge.ts';
import { strategyOf } from '../../game/coach.ts';
import { isLive, outcomeOf, type Round } from '../../game/round.ts';
import { type Kind, RULES, spellRange } from '../../game/rules.ts';
import { pageActions, pageFact, pageOf } from '../paging.ts';
import { endBlocks, giveUpAction, guessesUsed, liveBlocks } from './round-view.ts';

/** A whole class on one page. Thirty of the longest names, escaped, still fit an embed. */
const ROWS = 30;

/** The public card. It never changes, so it cannot give away anybody's progress. */
export function invitationView({ id, kind, starter, against }: Challenge): View {
  const { noun, range } = RULES[kind];
  const duel = against.kind === 'duel';
  const view = card(
    titleOf(kind),
    [
      headline(
        `${starter.name} challenges ${duel ? against.rival.name : (against.role?.name ?? 'everyone')}!`,
      ),
      text(
        `${duel ? 'You both look for the same' : 'Each player gets their own'} ${noun}, from ${spellRange(kind, range)}.`,
      ),
      text('Press Play for your one try. The fewest guesses wins, so take your time.'),
      note(
        `It ends ${duel ? 'when you are both done, ' : ''}at Finish, or at the first press after 24 hours.`,
      ),
    ],
    [
      { label: 'Play', press: ['play', id], tone: 'main' },
      { label: 'Finish', press: ['finish', id] },
    ],
  );
  return { ...view, invited: duel ? against.rival.id : undefined };
}

export function attemptView(round: Round): View {
  const title = titleOf(round.kind);
  if (isLive(round)) return card(title, liveBlocks(round, { press: ['try'] }), [giveUpAction('quit', round)]);
  return card(title, [
    ...endBlocks(round),
    note('That was your one try. These points do not go on the leaderboard.'),
  ]);
}

export function resultsView(challenge: Challenge, wanted: number): View {
  const placings = placingsOf(challenge);
  const page = pageOf(wanted, placings.length, ROWS);
  const rows = placings
    .slice(page.offset, page.offset + ROWS)
    .map(({ rank, player, round }) => ({ rank, name: player.name, score: scoreText(round) }));
  return card(
    `${titleOf(challenge.kind)}: results`,
    [
      outcomeBlock(challenge.kind, placings),
      { kind: 'ranking', rows },
      page.of > 1 && facts(count(placings.length, 'player'), pageFact(page)),
    ],
    pageActions(page, (to) => ['results', challenge.id, to]),
  );
}

/** The results where students may not see each other's scores or places. */
export function winnersView(challenge: Challenge): View {
  const placings = placingsOf(challenge);
  const winners = winnersOf(placings);
  return card(`${titleOf(challenge.kind)}: results`, [
    outcomeBlock(challenge.kind, placings),
    winners.length > 1 &&
      text(winners.slice(0, ROWS).join(', ') + (winners.length > ROWS ? ' and more' : '')),
  ]);
}

function winnersOf(placings: Placing[]): string[] {
  return placings.filter(({ won }) => won).map(({ player }) => player.name);
}

function outcomeBlock(kind: Kind, placings: Placing[]): Block {
  const winners = winnersOf(placings);
  if (placings.length < 2) return headline('No winner: it takes two finished games.');
  if (winners.length === 0) return headline(`No winner: nobody found the ${RULES[kind].noun}.`);
  if (winners.length === 1) return headline(`${winners[0]} wins!`, 'happy');
  return headline(`${winners.length} players share the win!`, 'happy');
}

function scoreText(round: Round): string {
  if (outcomeOf(round) !== 'won') return 'did not find it';
  const strategy = strategyOf(round);
  return guessesUsed(round) + (strategy === undefined ? '' : `, strategy ${strategy}%`);
}

function titleOf(kind: Kind): string {
  return kind === 'letter' ? 'Letter challenge' : 'Number challenge';
}
