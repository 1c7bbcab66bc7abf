import { createInterface } from 'node:readline';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { printable, tidyAnswer } from '../front-end/text';
import { awaitLateSignal } from './interrupt';
import { paint, prompt, say } from './terminal';
import { truncate, wrap } from './columns';

const YES = ['1', 'y', 'yes'];
const NO = ['0', 'n', 'no'];
export const QUIT = ['quit', 'q', 'exit'];

/** Thrown out of a question when the player quits, or the input ends. */
export class Quit extends Error {}

/** The input cannot be read. */
export class InputError extends Error {}

/** The player's answers, typed or piped. */
export class Answers {
  private readonly input = createInterface({ input: process.stdin, crlfDelay: Infinity });
  // The iterator keeps lines that come before their question; `question()` would drop them.
  private readonly lines = this.input[Symbol.asyncIterator]();

  /**
   * Asks until `read` accepts an answer, which it gets from `tidyAnswer`. To reject one, `read`
   * returns a message. `ambiguity` can reject an answer first, even one that would quit.
   */
  async ask<Answer extends object | boolean | null>(
    question: string,
    read: (answer: string) => Answer | string,
    ambiguity?: (answer: string) => string | null,
  ): Promise<Answer> {
    for (;;) {
      prompt(paint('bold', question));
      // Piped lines are ready without waiting, which would starve signals and errors on stdout.
      await nextTurn();
      const line = await this.lines.next().catch((error: Error) => {
        say('');
        throw new InputError(`cannot read the answers: ${error.message}`);
      });
      if (line.done) await awaitLateSignal();
      const typed = line.done ? '' : printable(line.value).trim();
      // A terminal echoes what was typed; a pipe does not.
      if (line.done || !process.stdin.isTTY) say(truncate(typed.slice(0, 100), 40));
      const words = tidyAnswer(typed);
      const doubt = ambiguity?.(words);
      if (line.done || (!doubt && QUIT.includes(words))) throw new Quit();
      const answer = doubt ?? read(words);
      if (typeof answer !== 'string') return answer;
      say(paint('yellow', wrap(answer)));
    }
  }

  close(): void {
    this.input.close();
    process.stdin.destroy();
  }
}

/** A yes or a no, in the usual words or in the question's own; `null` for anything else. */
export function yesOrNo(
  answer: string,
  ownYes: readonly string[] = [],
  ownNo: readonly string[] = [],
): boolean | null {
  if (YES.includes(answer) || ownYes.includes(answer)) return true;
  return NO.includes(answer) || ownNo.includes(answer) ? false : null;
}

export function isHint(answer: string): boolean {
  return ['hint', 'h', '?'].includes(answer);
}

/** What people call a door or a case, as in "box 7" or "cases 2 and 3". */
export const NOUN = /(?:door|box|(?:brief|suit)?case|number)(?:e?s)? ?/g;

/** The number in "7", "#7" or "case 7"; `null` for anything else. */
export function numberOf(answer: string): number | null {
  const digits = new RegExp(`^(?:${NOUN.source})*#?(\\d{1,15})$`).exec(answer)?.[1];
  return digits ? Number(digits) : null;
}
