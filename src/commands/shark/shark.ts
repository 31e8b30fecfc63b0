import { z } from 'zod';
import { privately, type Reply } from '../../chat/reply.ts';
import {
  type Action,
  type Block,
  card,
  count,
  facts,
  headline,
  note,
  text,
  type View,
} from '../../chat/view.ts';
import {
  Chase,
  distanceOf,
  ESCAPE_PX,
  fateOf,
  isAlarmed,
  Move,
  startChase,
  swim,
  WINNING_POINTS,
} from '../../game/chase.ts';
import { button, type Context, Count, change, command, ownId } from '../define.ts';
import { type CardGame, takeTurn } from '../turn.ts';
import { pondBlock } from './pond.ts';

const TITLE = 'Fish and shark';

const chases: CardGame<Chase> = {
  name: 'shark',
  schema: Chase,
  view: chaseView,
  finishes: (chase, caller) => {
    const [{ id, points }, fate] = [chase, fateOf(chase)];
    return fate === 'live'
      ? []
      : [[caller, { id, game: 'shark', mode: 'solo', won: fate === 'won', points }]];
  },
};

const PAD: Record<Move, Pick<Action, 'label' | 'key'>> = {
  up: { label: 'Up', key: 'ArrowUp' },
  left: { label: 'Left', key: 'ArrowLeft' },
  stay: { label: 'Stay' },
  right: { label: 'Right', key: 'ArrowRight' },
  down: { label: 'Down', key: 'ArrowDown' },
};

export const shark = command({
  name: 'shark',
  title: TITLE,
  icon: '🦈',
  description: 'You are the fish. Trick the shark, and get away.',
  options: {},
  run: (context) =>
    change(context, async (world) => {
      const stored = await world.load(chases, ownId(context));
      if (stored && fateOf(stored) === 'live') return privately(chaseView(stored));
      const chase = startChase(context.id, context.draw);
      await world.save(chases, ownId(context), chase);
      return privately(chaseView(chase));
    }),
  buttons: {
    swim: button(z.tuple([z.string(), Count, Move]), (context, [id, step, move]) =>
      press(context, id, step, (chase) => fateOf(chase) === 'live' && swim(chase, move, context.draw)),
    ),
    again: button(z.tuple([z.string(), Count]), (context, [id, step]) =>
      press(context, id, step, (chase) => fateOf(chase) !== 'live' && startChase(context.id, context.draw)),
    ),
  },
});

function press(
  context: Context,
  id: string,
  step: number,
  act: (chase: Chase) => Chase | false,
): Promise<Reply> {
  return takeTurn(
    context,
    chases,
    ownId(context),
    (chase) => chase.id === id && chase.step === step && act(chase),
  );
}

function chaseView(chase: Chase): View {
  const { id, step, points, escapedAt } = chase;
  const fate = fateOf(chase);
  const figures = facts(`Distance: ${distanceOf(chase)} px`, `Points: ${points}`);
  const escaped =
    escapedAt !== undefined &&
    text(`Escaped at ${escapedAt} px!${fate === 'live' ? ' The shark closes in again.' : ''}`);
  if (fate !== 'live') {
    const end = fate === 'won' ? headline('You win!', 'happy') : headline('The shark ate the fish.', 'sad');
    return card(
      TITLE,
      [end, escaped, figures, pondBlock(chase)],
      [{ label: 'Play again', press: ['again', id, step], tone: 'main' }],
    );
  }
  const cells = Move.options.map((move): Action => ({ ...PAD[move], press: ['swim', id, step, move] }));
  return card(TITLE, [
    headline(isAlarmed(chase) ? 'Alarm! The shark is close.' : 'Keep swimming!'),
    escaped,
    threatOf(chase),
    figures,
    pondBlock(chase),
    { kind: 'board', label: 'Swim', columns: cells.length, cells },
    points === 0 &&
      note(
        `Keep off the crosses. Trick the shark into hitting a rock, then get more than ${ESCAPE_PX} px away for a point. ${WINNING_POINTS} points win.`,
      ),
  ]);
}

function threatOf({ shark, charge, crashes, dizzy }: Chase): Block {
  const [next] = charge;
  if (!next) return text(`The shark is dizzy for ${count(dizzy, 'move')}. Swim away!`);
  const way = [
    ['up', '', 'down'][next.y - shark.y + 1],
    ['to the left', '', 'to the right'][next.x - shark.x + 1],
  ];
  const heading = way.filter(Boolean).join(' and ');
  return text(
    `The shark will charge ${count(charge.length, 'square')} ${heading}${crashes ? ', into a rock!' : '.'}`,
  );
}
