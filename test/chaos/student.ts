import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** A student who halves for as long as the lesson lasts, and remembers every answer to hold the store to it. */
export class Student {
  /** For each round in turn: the guesses last seen on its card, and its points once it was seen to be won. */
  rounds = [{ guesses: [] }];
  answered = 0;
  faults = 0;
  slowestMs = 0;
  #next = undefined;

  constructor(member) {
    this.member = member;
  }

  async play(lesson) {
    while (!lesson.over) {
      await lesson.botReady;
      await this.move();
      await sleep(20);
    }
  }

  /** After anything but a card, the next move only looks, since the guess may or may not have counted. */
  async move() {
    const [guess, since] = [this.#next, performance.now()];
    this.#next = undefined;
    const seen = await this.member
      .run('/guess number', guess === undefined ? {} : { guess })
      .catch(() => undefined);
    if (!seen) return false;
    this.slowestMs = Math.max(this.slowestMs, performance.now() - since);
    if (seen.text.includes('Something went wrong')) this.faults += 1;
    if (!seen.text.includes('Still possible')) return false;
    this.#read(seen.text);
    this.answered += 1;
    return true;
  }

  #read(text) {
    const streak = Number(/Streak: (\d+)/.exec(text)?.[1] ?? 0);
    const guesses = (/Guesses: (.*)/.exec(text)?.[1].match(/\d+/g) ?? []).map(Number);
    const points = /You scored (\d+)/.exec(text)?.[1];
    assert.ok(streak >= this.rounds.length - 1, `${this.member.name} lost a win`);
    const index = points === undefined ? streak : streak - 1;
    this.rounds[streak] ??= { guesses: [] };
    assertExtends(guesses, this.rounds[index]?.guesses ?? []);
    this.rounds[index] = { guesses, points: points && Number(points) };
    const [, lowest, highest = lowest] = /Still possible: (\d+)(?: to (\d+))?/.exec(text);
    this.#next = (Number(lowest) + Number(highest)) >> 1;
  }

  /** Halving never loses, so there is one result for each win of the streak, and the board is their sum. */
  async audit(ledger) {
    const { guild, id, name } = this.member;
    const results = await ledger.resultsOf(guild, id);
    assert.equal(results.length, this.rounds.length - 1, `${name} has a result too many or too few`);
    results.forEach(({ round, points }, index) => {
      assertExtends(round.guesses, this.rounds[index]?.guesses ?? []);
      assert.equal(points, this.rounds[index]?.points ?? points);
    });
    const total = results.reduce((sum, { points, practice }) => sum + (practice ? 0 : points), 0);
    assert.equal(
      (await ledger.standing(guild, 'points/all', id))?.score ?? 0,
      total,
      `${name}'s board is wrong`,
    );
    return results.length;
  }
}

function assertExtends(guesses, answered) {
  assert.deepEqual(guesses.slice(0, answered.length), answered, 'An answered move was lost');
}
