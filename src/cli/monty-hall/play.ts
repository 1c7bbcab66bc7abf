import {
  createGame,
  type Game,
  type PlayerAction,
  type State,
  type ViewIn,
} from 'door-or-deal/monty-hall';
import { counted, percent } from '../../front-end/format';
import { type Answers, isHint, numberOf, yesOrNo } from '../answers';
import type { Command } from '../flags';
import { type Games, errorReply, rngFor } from '../play';
import { printResult, runWithProgress } from '../simulate';
import { paint, say } from '../terminal';
import { hint } from './hint';
import { drawPrizes } from './prizes';
import { montyHallSimulator } from './simulate';
import { readMontyRules } from './rules';
import { drawDoors } from './doors';
import { introduction, narrate } from './narration';

const AUTOMATIC_GAMES = 3000;

export function montyHallGames(command: Command): Games {
  const { seed, trials = AUTOMATIC_GAMES } = command;
  const rules = readMontyRules(command);
  const simulator = montyHallSimulator(command, rules);
  // This only checks the flags of `auto`, so that a bad one is rejected before the first game.
  simulator.run({ trials, batchSize: 1 });
  const game = createGame({ ...rules, rng: rngFor(seed) });
  // The prizes' names have their own RNG, so that a seed gives the same games as in the library.
  const namesRng = rngFor(seed, ' names');
  const score = new Score();

  async function playOnce(answers: Answers): Promise<ViewIn<'over'>> {
    const prizes = drawPrizes(namesRng);
    for (let state = game.start(); ;) {
      const view = game.view(state);
      if (view.phase === 'pick') {
        say(
          '',
          paint('bold', 'MONTY HALL'),
          introduction(view.doors.length, rules.prizes ?? 1, prizes),
        );
      }
      say('', ...drawDoors(view, prizes), ...narrate(view, prizes));
      if (view.phase === 'over') return view;
      state = game.play(state, await askMove(game, state, answers));
    }
  }

  async function askAgain(answers: Answers): Promise<boolean> {
    const question = `Play again? (y/n, or auto to simulate ${counted(trials, 'game')})`;
    for (;;) {
      const again = await answers.ask<boolean | null>(question, (answer) =>
        ['a', 'auto'].includes(answer)
          ? null
          : (yesOrNo(answer) ??
            'Answer y to play again, n to quit, or auto to let the computer play.'),
      );
      if (again !== null) return again;
      say('');
      printResult(simulator, await runWithProgress(simulator, trials));
      say('');
    }
  }

  return async (answers, speaker) => {
    do {
      const view = await playOnce(answers);
      say('', score.add(view));
      speaker?.play(view.result.won ? 'deal' : 'noDeal');
    } while (await askAgain(answers));
  };
}

async function askMove(game: Game, state: State, answers: Answers): Promise<PlayerAction> {
  const view = game.view(state);
  /** `read` gives `null` for an answer that it does not know, which gets the `help`. */
  const ask = <Answer extends object | boolean>(
    question: string,
    help: string,
    read: (answer: string) => Answer | string | null,
  ): Promise<Answer> =>
    answers.ask<Answer>(question, (answer) =>
      isHint(answer)
        ? hint(view, game.rules(state))
        : (read(answer) ?? `${help} Or type hint, or q to quit.`),
    );
  const askDoor = (question: string, type: 'pick' | 'switch'): Promise<PlayerAction> =>
    ask<PlayerAction>(question, 'Type the number of a door.', (answer) => {
      const door = numberOf(answer);
      return door === null
        ? null
        : (errorReply(game.check(state, { type, door })) ?? { type, door });
    });

  if (view.phase === 'pick') {
    return askDoor(`Which door do you pick? (1 to ${view.doors.length})`, 'pick');
  }
  const switches = await ask<boolean>(
    'Switch or stay? (1 = switch, 0 = stay)',
    'Answer 1 to switch, or 0 to stay.',
    (answer) => yesOrNo(answer, ['switch'], ['stay']),
  );
  if (!switches) return { type: 'stay' };
  return view.others.length === 1 ? { type: 'switch' } : askDoor('To which door?', 'switch');
}

/** The player's own games, by the choice made. A game with no offer counts for neither choice. */
class Score {
  private readonly staying = { wins: 0, games: 0 };
  private readonly switching = { wins: 0, games: 0 };

  /** Adds a game, and returns the score as text. */
  add({ history, result }: ViewIn<'over'>): string {
    const { staying, switching } = this;
    const hasStayed = history.some(({ type }) => type === 'stay');
    const record = result.switched ? switching : hasStayed ? staying : null;
    if (record) {
      record.games++;
      record.wins += Number(result.won);
    }
    const [stayed, switched] = [staying, switching].map(
      ({ wins, games }) =>
        `${wins} of ${games}${games > 0 ? ` (${percent(wins / games, 0)})` : ''}`,
    );
    const note = record ? '' : '\nA game with no offer counts for neither.';
    return `Score: staying has won ${stayed}, and switching ${switched}.${note}`;
  }
}
