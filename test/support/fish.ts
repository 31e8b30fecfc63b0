import { canSwim, fateOf, Move, swim } from '../../src/game/chase.ts';

export const legalMoves = (chase) => Move.options.filter((move) => canSwim(chase, move));

/** Looks a few moves ahead for an escape, knowing only what the card shows. Failing that, it keeps safe. */
export function lookAhead(chase, draw, depth = 5) {
  const after = (from, first) =>
    legalMoves(from)
      .map((move) => ({ first: first ?? move, chase: swim(from, move, (lowest) => lowest) }))
      .filter((line) => fateOf(line.chase) !== 'eaten');
  const safe = after(chase);
  let lines = safe;
  for (let moves = 1; moves <= depth; moves++) {
    const escapes = lines.find((line) => line.chase.points > chase.points);
    if (escapes) return escapes.first;
    const key = ({ chase: { fish, shark, dizzy } }) => `${fish.x},${fish.y},${shark.x},${shark.y},${dizzy}`;
    lines = [
      ...new Map(
        lines.flatMap((line) => after(line.chase, line.first)).map((line) => [key(line), line]),
      ).values(),
    ];
  }
  return safe[draw(0, safe.length - 1)]?.first ?? 'stay';
}
