/** Every key that Halfway keeps in Redis. */
export const KEYS = {
  format: 'halfway:format',
  ping: 'halfway:ping',
  /** A string: keyv's value. */
  session: (key: string): string => `halfway:session:${key}`,
  /** A set of one world's session keys, so that listing them needs no scan of every server's. */
  sessions: (world: string): string => `halfway:sessions:${world}`,
  /** A hash: player → name. */
  names: (world: string): string => `halfway:names:${world}`,
  /** A hash: result id → result. */
  results: (world: string, player: string): string => `halfway:results:${world}:${player}`,
  /** A hash: `sum TABLE`, `games TABLE` and `day GAME DAY`. */
  totals: (world: string, player: string): string => `halfway:totals:${world}:${player}`,
  /** A sorted set of negated scores: best first, and then by player id, just as in SQLite. */
  board: (world: string, table: string): string => `halfway:board:${world}:${table}`,
};
