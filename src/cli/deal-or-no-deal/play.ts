import { createGame, type State, type View } from 'door-or-deal/deal-or-no-deal';
import { type Answers, isHint } from '../answers';
import type { Command } from '../flags';
import { type Games, rngFor } from '../play';
import type { Speaker } from '../speaker';
import { clearScreen, paint, say } from '../terminal';
import { wrap } from '../text';
import type { Tune } from '../tunes';
import { drawBoard } from './board';
import { hint } from './hint';
import { type Action, type Question, questionFor } from './questions';
import { review } from './review';
import { readSetting } from './setting';
import { introduction, narrate, status } from './story';

/** The game at one question. */
interface Moment {
  readonly state: State;
  /** How many of its moves the player had seen before the last answer. */
  readonly seen: number;
  /** Real cases that were named on one line, and wait until the one before them is revealed. */
  readonly waiting: readonly Action[];
}

const UNDO = ['undo', 'u', 'back'];

const TUNES: Partial<Record<Action['type'], Tune>> = {
  offer: 'phone',
  offerSwap: 'phone',
  deal: 'deal',
  acceptCounter: 'deal',
  noDeal: 'refusal',
  rejectCounter: 'refusal',
};

export function dealOrNoDealGames(command: Command): Games {
  const { realCases, humanBanker } = command;
  const setting = readSetting(command);
  const game = createGame({ ...setting.rules, rng: rngFor(command.seed) });
  // Elsewhere it would only be a way to look inside the cases.
  const hasUndo = realCases || humanBanker;
  let needsRules = true;

  function show(view: View, seen: number): void {
    say('');
    if (!needsRules) clearScreen();
    say(`${paint('bold', 'DEAL OR NO DEAL')}   ${status(view)}`);
    if (needsRules) say(introduction(view, realCases, hasUndo));
    say('', ...drawBoard(view), '', ...narrate(view, seen));
    if (view.phase === 'over') for (const line of review(view, setting)) say(wrap(line));
    needsRules = false;
  }

  /** Makes an answer's moves and then those that wait, until a person is needed again. */
  function after({ state, waiting }: Moment, actions: readonly Action[]): Moment {
    const seen = game.view(state).history.length;
    const queue = [...actions, ...waiting];
    do state = game.step(state, queue.shift()!);
    while (queue.length > 0 && game.view(state).phase === 'open');
    return { state: humanBanker ? state : game.reply(state), seen, waiting: queue };
  }

  /** The moves that an answer makes, or `null` for an undo. */
  async function ask(answers: Answers, question: Question, view: View): Promise<Action[] | null> {
    const reply = await answers.ask<Action[] | Question | null>(question.text, (answer) => {
      if (isHint(answer) && view.turn === 'player') return hint(view, setting);
      if (!UNDO.includes(answer)) return question.read(answer);
      if (!hasUndo) return 'Undo is only for games with --real-cases or --banker human.';
      return view.phase === 'pick' ? 'There is nothing to undo.' : null;
    });
    if (reply === null || Array.isArray(reply)) return reply;
    // After a further question, an undo takes back just the answer that led to it.
    return (await ask(answers, reply, view)) ?? ask(answers, question, view);
  }

  async function playOnce(answers: Answers, speaker: Speaker | null): Promise<void> {
    const state = game.start(realCases ? { layout: 'unknown' } : undefined);
    const moments: Moment[] = [{ state, seen: 0, waiting: [] }];
    for (;;) {
      const now = moments.at(-1)!;
      const view = game.view(now.state);
      show(view, now.seen);
      const lastMove = view.history.at(-1);
      const tune = lastMove && TUNES[lastMove.type];
      if (tune) speaker?.play(tune);

      const actions = await ask(answers, questionFor(game, now.state), view);
      if (actions === null) moments.pop();
      else if (view.phase === 'over') return;
      else moments.push(after(now, actions));
    }
  }

  return async (answers, speaker) => {
    for (;;) await playOnce(answers, speaker);
  };
}
