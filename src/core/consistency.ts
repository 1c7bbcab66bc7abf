import { GameError } from './errors';
import { sameJson } from './json';

// A function that tosses its own fair coin gets past one repeated question once in 2^15 times.
const CLOSELY_WATCHED = 256;
const REPEATS = 15;
const SPOT_CHECK_EVERY = 16;

/**
 * An exact answer is wrong if a function in it answers by chance. This asks the first questions
 * many times and later ones now and then twice, and refuses a function that answers in two ways.
 */
export function consistencyCheck(subject: string): <Answer>(ask: () => Answer) => Answer {
  let asked = 0;
  return (ask) => {
    const answer = ask();
    asked++;
    let repeats = asked <= CLOSELY_WATCHED ? REPEATS : Number(asked % SPOT_CHECK_EVERY === 0);
    while (repeats-- > 0) {
      if (sameJson(answer, ask())) continue;
      throw new GameError(
        'INVALID_CALLBACK',
        `${subject} answered one question in two ways, so there is no exact answer; use simulate`,
      );
    }
    return answer;
  };
}
