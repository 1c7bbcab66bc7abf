import { cryptoRng, type GameError, type Rng, seededRng } from 'door-or-deal/monty-hall';
import { capitalise } from '../front-end/text';
import { Answers, Quit } from './answers';
import type { Command } from './flags';
import { INTERRUPTED, onInterrupt } from './interrupt';
import { Speaker } from './speaker';
import { say } from './terminal';

/** Plays one game after another, until it returns or a question throws `Quit`. */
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

// The default handling of Ctrl-C would skip the `exit` listener that removes the sound files.
function leave(): never {
  say('');
  process.exit(INTERRUPTED);
}

export function rngFor(seed: Command['seed'], purpose = ''): Rng {
  return seed === undefined ? cryptoRng : seededRng(`${seed}${purpose}`);
}

/** The machine's error for a move, as a reply to the player; `null` for a legal move. */
export function errorReply(error: GameError | null): string | null {
  return error && `${capitalise(error.message)}.`;
}
