import {
  createGame,
  type PlayerAction,
  type Rules,
  type State,
  type View,
  type ViewIn,
} from 'door-or-deal/monty-hall';
import { yesOrNo } from '../answers';
import { counted, percent } from '../figures';
import type { Command } from '../flags';
import { drawPrizes, type Prizes } from './prizes';
import { montyHallReport } from './report';
import { drawStage } from './stage';
import { introduction, narrate } from './story';
import { rngFor, type Screen, type Turn } from '../play';
import { readMontyRules } from './rules';
import { printReport, runWithProgress } from '../simulate';
import { paint, say } from '../terminal';

const AUTOMATIC_GAMES = 3000;

export function montyHallScreen(command: Command): Screen<State, View, PlayerAction, Rules> {
  const { seed, trials = AUTOMATIC_GAMES } = command;
  const rules = readMontyRules(command);
  const { prizes: prizeCount = 1 } = rules;
  const report = montyHallReport(command, rules);
  // This only checks the flags of `auto`, so that a bad one is refused before the first game.
  report.run(trials, 1);
  // The prizes' names have their own generator, so that a seed gives the same games as in the library.
  const namesRng = rngFor(seed, ' names');
  let prizes: Prizes;
  const score = new Score();

  return {
    game: createGame({ ...rules, rng: rngFor(seed) }),

    show(view) {
      if (view.phase === 'pick') {
        prizes = drawPrizes(namesRng);
        say('', paint('bold', 'MONTY HALL'), introduction(view.doors.length, prizeCount, prizes));
      }
      say('', ...drawStage(view, prizes), ...narrate(view, prizes));
      if (view.phase === 'over') say('', score.add(view));
    },

    tuneFor: ({ result }) => result && (result.won ? 'deal' : 'refusal'),

    askMove,

    async askAgain(answers) {
      const question = `Play again? (y/n, or auto to run ${counted(trials, 'game')})`;
      for (;;) {
        const again = await answers.ask<boolean | null>(question, (answer) =>
          ['a', 'auto'].includes(answer) ? null : (yesOrNo(answer) ?? 'Answer y, n or auto.'),
        );
        if (again !== null) return again;
        say('');
        printReport(report, await runWithProgress(report, trials));
        say('');
      }
    },
  };
}

async function askMove(view: View, turn: Turn<PlayerAction>): Promise<PlayerAction> {
  if (view.phase === 'pick') {
    const question = `Which door do you pick? (1 to ${view.doors.length})`;
    return turn.askTarget(question, 'door', (door) => ({ type: 'pick', door }));
  }
  const switches = await turn.answers.ask<boolean>(
    'Switch or stay? (1 = switch, 0 = stay)',
    (answer) => yesOrNo(answer, ['switch'], ['stay']) ?? 'Answer 1 to switch, or 0 to stay.',
  );
  if (!switches) return { type: 'stay' };
  if (view.others.length === 1) return { type: 'switch' };
  return turn.askTarget('To which door?', 'door', (door) => ({ type: 'switch', door }));
}

/** The player's own games, by what he chose. A game with no offer counts for neither choice. */
class Score {
  private readonly staying = { wins: 0, games: 0 };
  private readonly switching = { wins: 0, games: 0 };

  /** Adds a game, and says how things stand. */
  add({ history, result }: ViewIn<'over'>): string {
    const { staying, switching } = this;
    const chose = (choice: string): boolean => history.some(({ type }) => type === choice);
    const record = chose('switch') ? switching : chose('stay') ? staying : null;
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
