import { z } from 'zod';
import type { Mention } from '../../chat/options.ts';
import { privately, publicly, type Reply, redraw, update } from '../../chat/reply.ts';
import type { View } from '../../chat/view.ts';
import {
  type Against,
  attemptOf,
  Challenge,
  checkMayFinish,
  enter,
  isDue,
  placingsOf,
  withAttempt,
  withoutPlayer,
} from '../../game/challenge.ts';
import { giveUp, guess, type Round } from '../../game/round.ts';
import { type Kind, RULES } from '../../game/rules.ts';
import { Refusal } from '../../refusal.ts';
import type { World } from '../../store/world.ts';
import { isTeacher, settingsOf } from '../class-settings.ts';
import { checkHasCompany, rivalOf } from '../company.ts';
import { type Buttons, button, type Context, Count, change, Named, type SharedShelf } from '../define.ts';
import { scoreOf } from '../scoring.ts';
import { loadGame } from '../turn.ts';
import { attemptView, invitationView, resultsView, winnersView } from './challenge-view.ts';
import { finishOf, GUESS_FORM, Position, standsAt } from './moves.ts';

/** A challenge and all its attempts are one session, so that it ends in one write. */
export const challenges: SharedShelf<Challenge> = {
  name: 'challenge',
  schema: Challenge,
  // Without one of its players, an ended challenge could show another winner than the board has.
  without: (challenge, { caller }) => (challenge.ended ? undefined : withoutPlayer(challenge, caller.id)),
  partOf: attemptOf,
};

export function startChallenge(context: Context, kind: Kind, target: Mention): Promise<Reply> {
  checkHasCompany(context, 'A challenge');
  const against = againstOf(context, kind, target);
  return change(context, async (world) => {
    const { id, caller: starter } = context;
    const challenge = { id, kind, starter, against, startedAt: world.now, attempts: [], ended: false };
    await world.save(challenges, id, challenge);
    return publicly(invitationView(challenge));
  });
}

export const challengeButtons: Buttons = {
  play: button(Named, (context, [id]) =>
    touch(context, id, async (world, challenge) => {
      const resumed = attemptOf(challenge, context.caller.id);
      const attempt = resumed ?? enter(challenge, context.caller, context.roles, context.draw);
      if (!resumed) await world.save(challenges, id, withAttempt(challenge, attempt));
      return privately(attemptView(attempt.round));
    }),
  ),
  finish: button(Named, (context, [id]) =>
    touch(context, id, async (world, challenge) => {
      checkMayFinish(challenge, context.caller.id, isTeacher(context, await settingsOf(world)));
      return publicly(await end(world, challenge));
    }),
  ),
  try: button(
    Position,
    (context, at, typed) => move(context, at, (round) => guess(round, typed)),
    GUESS_FORM,
  ),
  quit: button(Position, (context, at) => move(context, at, giveUp)),
  results: button(z.tuple([z.string(), Count]), (context, [id, page]) =>
    change(context, async (world) => {
      const challenge = await loadGame(world, challenges, id);
      if (!challenge.ended) throw new Refusal('That challenge has not ended yet.');
      return privately(await results(world, challenge, page));
    }),
  ),
};

function againstOf(context: Context, kind: Kind, target: Mention): Against {
  if (target.kind === 'role') {
    return { kind: 'class', role: target.everyone ? undefined : { id: target.id, name: target.name } };
  }
  const { lowest, highest } = RULES[kind].range;
  return { kind: 'duel', rival: rivalOf(context, target), secret: context.draw(lowest, highest) };
}

function move(context: Context, at: Position, act: (round: Round) => Round): Promise<Reply> {
  return touch(context, at[0], async (world, challenge) => {
    const attempt = attemptOf(challenge, context.caller.id);
    if (!attempt) throw new Refusal('You are not in this challenge. Press Play on its card first.');
    if (!standsAt(attempt.round, at)) return redraw(attemptView(attempt.round));
    const round = act(attempt.round);
    const next = withAttempt(challenge, { player: context.caller, round });
    if (isDue(next, world.now))
      return { ...update(attemptView(round)), announcement: await end(world, next) };
    await world.save(challenges, next.id, next);
    return update(attemptView(round));
  });
}

/** Runs `open` only on a challenge that is still open. No timer ends one: the next press does. */
function touch(
  context: Context,
  id: string,
  open: (world: World, challenge: Challenge) => Promise<Reply>,
): Promise<Reply> {
  return change(context, async (world) => {
    const challenge = await loadGame(world, challenges, id);
    if (challenge.ended) return privately(await results(world, challenge, 1));
    return isDue(challenge, world.now) ? publicly(await end(world, challenge)) : open(world, challenge);
  });
}

async function end(world: World, challenge: Challenge): Promise<View> {
  const scores = await Promise.all(
    placingsOf(challenge).map(({ player, round, won }) =>
      scoreOf(world, player, { ...finishOf(round, 'shared'), game: 'challenge', won, points: 0 }),
    ),
  );
  await world.save(challenges, challenge.id, { ...challenge, ended: true }, scores);
  return results(world, challenge, 1);
}

async function results(world: World, challenge: Challenge, page: number): Promise<View> {
  return (await settingsOf(world)).ranks ? resultsView(challenge, page) : winnersView(challenge);
}
