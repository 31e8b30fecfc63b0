export { checkGuess } from './game/check-guess.ts';
