import { cryptoRng, type GameError, type Rng, seededRng } from 'door-or-deal/monty-hall';
import { Answers, Quit } from './answers';
import type { Command } from './flags';
import { INTERRUPTED, onInterrupt } from './interrupt';
import { Speaker } from './speaker';
import { say } from './terminal';
import { capitalise } from './text';

/** Plays game after game, until it returns or a question throws `Quit`. */
export type Games = (answers: Answers, speaker: Speaker | null) => Promise<void>;

export function play(games: Games, { sound }: Command): Promise<void> {
  return onInterrupt(leave, async () => {
    const answers = new Answers();
    const speaker = sound ? new Speaker() : null;
    speaker?.play('opening');
    try {
      await games(answers, speaker);
    } catch (error) {
      if (!(error instanceof Quit)) throw error;
    } finally {
      answers.close();
    }
    say('Thanks for playing.');
    await speaker?.close();
  });
}

// Left to itself, Ctrl-C would skip the `exit` listener that removes the sound files.
function leave(): never {
  say('');
  process.exit(INTERRUPTED);
}

export function rngFor(seed: Command['seed'], purpose = ''): Rng {
  return seed === undefined ? cryptoRng : seededRng(`${seed}${purpose}`);
}

/** The machine's refusal of a move, as a reply to the player; `null` if there is none. */
export function errorReply(refusal: GameError | null): string | null {
  return refusal && `${capitalise(refusal.message)}.`;
}
