import { createGame, type State, type View } from 'door-or-deal/deal-or-no-deal';
import { type Answers, isHint, QUIT } from '../answers';
import type { Command } from '../flags';
import { type Games, rngFor } from '../play';
import type { Speaker } from '../speaker';
import { clearScreen, paint, say } from '../terminal';
import { quote, wrap } from '../text';
import type { Tune } from '../tunes';
import { drawBoard } from './board';
import { fitOfLabel, fullName } from './find-prize';
import { hint } from './hint';
import { type Action, type Question, questionFor } from './questions';
import { review } from './review';
import { readContext } from './context';
import { introduction, narrate, status } from './narration';

/** The game as it was at one question. `undo` goes back to the previous checkpoint. */
interface Checkpoint {
  readonly state: State;
  /** How many of its moves the player had seen before the last answer. */
  readonly seen: number;
  /** Real cases named on one line: each is opened once the one before it has been revealed. */
  readonly waiting: readonly Action[];
}

const UNDO = ['undo', 'u', 'back'];

const TUNES: Partial<Record<Action['type'], Tune>> = {
  offer: 'phone',
  offerSwap: 'phone',
  deal: 'deal',
  acceptCounter: 'deal',
  noDeal: 'noDeal',
  rejectCounter: 'noDeal',
};

export function dealOrNoDealGames(command: Command): Games {
  const { realCases = false, humanBanker } = command;
  const context = readContext(command);
  const game = createGame({ ...context.rules, rng: rngFor(command.seed) });
  // In an ordinary game, undo would let the player peek inside the cases.
  const hasUndo = realCases || humanBanker;
  let needsRules = true;

  function show(view: View, seen: number): void {
    say('');
    if (!needsRules) clearScreen();
    say(`${paint('bold', 'DEAL OR NO DEAL')}   ${status(view)}`);
    if (needsRules) say(introduction(view, realCases, hasUndo));
    say('', ...drawBoard(view), '', ...narrate(view, seen));
    if (view.phase === 'over') for (const line of review(view, context)) say(wrap(line));
    needsRules = false;
  }

  /** Plays an answer's moves, then the waiting ones, until another answer is needed. */
  function after({ state, waiting }: Checkpoint, actions: readonly Action[]): Checkpoint {
    const seen = game.view(state).history.length;
    const queue = [...actions, ...waiting];
    do state = game.step(state, queue.shift()!);
    while (queue.length > 0 && game.view(state).phase === 'open');
    return { state: humanBanker ? state : game.reply(state), seen, waiting: queue };
  }

  /** The moves that an answer makes, or `null` for an undo. */
  async function ask(answers: Answers, question: Question, view: View): Promise<Action[] | null> {
    const read = (answer: string): Action[] | Question | string | null => {
      if (isHint(answer) && view.turn === 'player') return hint(view, context);
      if (!UNDO.includes(answer)) return question.read(answer);
      if (!hasUndo) return 'Undo is only for games with --real-cases or --banker human.';
      return view.phase === 'pick' ? 'There is nothing to undo.' : null;
    };
    const reply = await answers.ask(question.text, read, (answer) => ambiguity(answer, question));
    if (reply === null || Array.isArray(reply)) return reply;
    // At a follow-up question, an undo takes back just the answer that led to it.
    return (await ask(answers, reply, view)) ?? ask(answers, question, view);
  }

  async function playOnce(answers: Answers, speaker: Speaker | null): Promise<void> {
    const state = game.start(realCases ? { layout: 'unknown' } : undefined);
    const checkpoints: Checkpoint[] = [{ state, seen: 0, waiting: [] }];
    for (;;) {
      const now = checkpoints.at(-1)!;
      const view = game.view(now.state);
      show(view, now.seen);
      const lastMove = view.history.at(-1);
      const tune = lastMove && TUNES[lastMove.type];
      if (tune) speaker?.play(tune);

      const actions = await ask(answers, questionFor(game, now.state, context), view);
      if (actions === null) checkpoints.pop();
      else if (view.phase === 'over') return;
      else checkpoints.push(after(now, actions));
    }
  }

  return async (answers, speaker) => {
    for (;;) await playOnce(answers, speaker);
  };
}

/** A short word for undo or quit, such as "back", may also start the name of a prize: "a backpack". */
function ambiguity(answer: string, { prizes = [] }: Question): string | null {
  const [command] = [UNDO, QUIT].find((words) => words.includes(answer)) ?? [];
  const prize = command && command !== answer && prizes.find((one) => fitOfLabel(one, answer) > 0);
  return prize ? `Which do you mean? Type "${command}" or ${quote(fullName(prize))}.` : null;
}
