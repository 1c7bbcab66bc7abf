import { GameError } from './errors';
import { sameJson } from './json';

// Repeat each of the first 256 questions 15 times, to catch random answers.
const CLOSELY_WATCHED = 256;
const REPEATS = 15;
const SPOT_CHECK_EVERY = 16;

/**
 * How many earlier questions are kept, at most, and how many of them are repeated after each early
 * one.
 */
const MOST_KEPT = 32;
const LOOKS_BACK = 4;

/**
 * A spot check that a user's function is deterministic and keeps no state, without which an exact
 * answer would be wrong. To catch randomness, it repeats a question immediately; to catch state, it
 * repeats earlier ones. It checks every question at first, and later a sample. `ask` must put the
 * same question each time that it is called.
 *
 * It is not a proof: a banker who repeats his very first offer forever looks like one who always
 * offers the same.
 */
export function consistencyCheck(subject: string): <Answer>(ask: () => Answer) => Answer {
  let asked = 0;
  // A sample of the questions so far: every `stride`th, so that it spans them all.
  let kept: { ask: () => unknown; answer: unknown }[] = [];
  let stride = 1;
  let nextKept = 0;

  function askAgain(ask: () => unknown, answer: unknown): void {
    if (sameJson(answer, ask())) return;
    throw new GameError(
      'INVALID_CALLBACK',
      `${subject} answered one question in two ways, but an exact answer needs a function that is deterministic and keeps no state`,
    );
  }

  function lookBack(): void {
    nextKept = (nextKept + 1) % kept.length;
    askAgain(kept[nextKept]!.ask, kept[nextKept]!.answer);
  }

  return (ask) => {
    const answer = ask();
    if (asked++ % stride === 0 && kept.push({ ask, answer }) > MOST_KEPT) {
      kept = kept.filter((_, index) => index % 2 === 0);
      stride *= 2;
    }
    if (asked <= CLOSELY_WATCHED) {
      for (let repeat = 0; repeat < REPEATS; repeat++) askAgain(ask, answer);
      for (let look = 0; look < LOOKS_BACK; look++) lookBack();
    } else if (asked % SPOT_CHECK_EVERY === 0) {
      askAgain(ask, answer);
      lookBack();
    }
    return answer;
  };
}
