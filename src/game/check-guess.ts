/** Where a guess stands against the secret: 1 after it, -1 before it, 0 on it. */
export type Hint = -1 | 0 | 1;

/** Returns 1 if `guess` is alphabetically after `secret`, -1 if before, and 0 if equal, ignoring case. */
export function checkGuess(guess: string, secret: string): Hint {
  return Math.sign(guess.localeCompare(secret, 'en', { sensitivity: 'accent' })) as Hint;
}
