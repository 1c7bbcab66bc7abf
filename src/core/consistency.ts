import { GameError } from './errors';
import { sameJson } from './json';

// A function that tosses its own fair coin gets past one repeated question once in 2^15 times.
const CLOSELY_WATCHED = 256;
const REPEATS = 15;
const SPOT_CHECK_EVERY = 16;

/** How many earlier questions are kept, at most, and how many of them follow each watched one. */
const MOST_KEPT = 32;
const LOOKS_BACK = 4;

/**
 * An exact answer is wrong if a function in it answers by chance, or remembers what it was asked.
 * To catch chance, this repeats a question at once; to catch memory, it goes back to earlier ones.
 * It does so often at first, and later now and then. So `ask` must put the same question whenever
 * it is called.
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
      `${subject} answered one question in two ways, but an exact answer needs a function without memory or chance`,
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
