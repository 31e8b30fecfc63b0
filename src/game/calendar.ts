export const DAY = 86_400_000;

/** Whole UTC days since 1970. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** Whole weeks, each from Monday 00:00 UTC. Day 0 was a Thursday. */
export function weekOf(time: number): number {
  return Math.floor((dayOf(time) + 3) / 7);
}
