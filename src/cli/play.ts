import { cryptoRng, type Machine, type Rng, seededRng } from 'door-or-deal/monty-hall';
import { Answers, numberOf, Quit } from './answers';
import type { Command } from './flags';
import { INTERRUPTED, onInterrupt } from './interrupt';
import { Speaker } from './speaker';
import { say } from './terminal';
import { capitalise } from './text';
import type { Tune } from './tunes';

/** How one game looks and talks. Its rules are all in the machine. */
export interface Screen<State, View, Action, Rules> {
  readonly game: Machine<State, View, Action, unknown, unknown, Rules>;
  /** Shows what has just happened, and where the game stands. It sees each view once. */
  show(view: View): void;
  tuneFor(view: View): Tune | null;
  askMove(view: View, turn: Turn<Action, Rules>): Promise<Action>;
  askAgain(answers: Answers): Promise<boolean>;
}

/** The means to get one legal move out of the player. */
export interface Turn<Action, Rules = unknown> {
  readonly answers: Answers;
  readonly rules: Rules;
  /** Asks for a door or a case, until the machine accepts the action on it. */
  askTarget(question: string, noun: string, toAction: (target: number) => Action): Promise<Action>;
}

export function rngFor(seed: Command['seed'], purpose = ''): Rng {
  return seed === undefined ? cryptoRng : seededRng(`${seed}${purpose}`);
}

/** Plays game after game, until the player has had enough. */
export async function play<State, View extends { turn: unknown }, Action extends object, Rules>(
  screen: Screen<State, View, Action, Rules>,
  { sound }: Command,
): Promise<void> {
  const answers = new Answers();
  const speaker = sound ? new Speaker() : null;
  await onInterrupt(leave, async () => {
    speaker?.play('opening');
    try {
      do await playOnce(screen, answers, speaker);
      while (await screen.askAgain(answers));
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

async function playOnce<State, View extends { turn: unknown }, Action extends object, Rules>(
  screen: Screen<State, View, Action, Rules>,
  answers: Answers,
  speaker: Speaker | null,
): Promise<void> {
  const { game } = screen;
  let state = game.start();
  const rules = game.rules(state);

  const askTarget: Turn<Action>['askTarget'] = (question, noun, toAction) =>
    answers.ask<Action>(question, (answer) => {
      const target = numberOf(noun, answer);
      if (target === null) return `Type the number of a ${noun}, or q to quit.`;
      const refusal = game.check(state, toAction(target));
      return refusal ? `${capitalise(refusal.message)}.` : toAction(target);
    });

  for (;;) {
    const view = game.view(state);
    screen.show(view);
    const tune = screen.tuneFor(view);
    if (tune) speaker?.play(tune);
    if (view.turn === null) return;
    state = game.play(state, await screen.askMove(view, { answers, rules, askTarget }));
  }
}
