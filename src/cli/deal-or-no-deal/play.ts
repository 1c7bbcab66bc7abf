import { createGame, type State } from 'door-or-deal/deal-or-no-deal';
import type { Answers } from '../answers';
import { wrap } from '../columns';
import type { Command } from '../flags';
import { type Games, rngFor } from '../play';
import type { Speaker } from '../speaker';
import { clearScreen, paint, say } from '../terminal';
import { quote } from '../text';
import type { Tune } from '../tunes';
import { drawBoard } from './board';
import { readContext } from './context';
import { corrected } from './corrections';
import { correctionText, introduction, narrate, status } from './narration';
import type { Prize } from './prizes';
import { type Action, askPrize, bankersMove, questionFor } from './questions';
import { ask, type Detour } from './replies';
import { review } from './review';
import { warnOfSlips } from './slips';

/** The game as it was at one question. `undo` goes back to the previous checkpoint. */
interface Checkpoint {
  readonly state: State;
  /** Real cases named on one line: each is opened once the one before it has been revealed. */
  readonly waiting: readonly Action[];
  /** The last of them is asked first. */
  readonly detours: readonly Detour[];
  /** The answer that led here, in words. */
  readonly cause?: string;
  /** The label of the latest counter-offer. The machine keeps only its amount, which two prizes may share. */
  readonly priceLabel?: Prize['label'];
}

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
  let needsRules = true;

  /** Draws the board, and tells the `news`: a sentence, or the index of the first new move. */
  function show({ state, detours, priceLabel }: Checkpoint, news: string | number): void {
    const view = game.view(state);
    const price = view.history.filter(({ type }) => type === 'counter').at(-1);
    if (price) Object.assign(price, { label: priceLabel });
    if (view.deal && priceLabel) view.deal.label ??= priceLabel;
    say('');
    if (!needsRules) clearScreen();
    say(`${paint('bold', 'DEAL OR NO DEAL')}   ${status(view)}`);
    if (needsRules) say(introduction(view, realCases));
    say('', ...drawBoard(view), '');
    say(...(typeof news === 'string' ? [wrap(news), ...narrate(view)] : narrate(view, news)));
    if (view.phase === 'over' && detours.length === 0)
      for (const line of review(view, context)) say(wrap(line));
    needsRules = false;
  }

  /** Plays an answer's moves, then the waiting ones and the banker's, until another answer is needed. */
  function after(
    { state, waiting, priceLabel }: Checkpoint,
    actions: readonly Action[],
  ): Checkpoint {
    const queue = [...actions, ...waiting];
    if (actions[0]?.type === 'counter') priceLabel = (actions[0] as Prize).label;
    do state = game.step(state, queue.shift()!);
    while (queue.length > 0 && game.view(state).phase === 'open');
    const reply = !humanBanker && bankersMove(game, state, context);
    return {
      state: reply ? game.step(state, reply) : state,
      waiting: queue,
      detours: [],
      priceLabel,
    };
  }

  async function playOnce(answers: Answers, speaker: Speaker | null): Promise<void> {
    const state = game.start(realCases ? { layout: 'unknown' } : undefined);
    const checkpoints: Checkpoint[] = [{ state, waiting: [], detours: [] }];
    show(checkpoints[0]!, 0);
    for (;;) {
      const now = checkpoints.at(-1)!;
      const view = game.view(now.state);
      const detour = now.detours.at(-1) ?? questionFor(game, now.state, context, command);
      const fixing = now.detours.flatMap((one) => ('fix' in one ? one.fix : []));
      const question = 'fix' in detour ? askPrize(view, context, fixing) : detour;
      const isFirstAnswer = checkpoints.length === 1;
      const { answer, effect } = await ask(answers, question, {
        view,
        context,
        command,
        fixing,
        isFirstAnswer,
      });
      const cause = `${answer ? quote(answer) : 'Enter'}, your answer to "${question.text.split(' (')[0]}"`;

      if (effect === null) {
        checkpoints.pop();
        show(checkpoints.at(-1)!, `Took back ${now.cause}`);
      } else if (!Array.isArray(effect)) {
        checkpoints.push({ ...now, detours: [...now.detours, effect], cause });
      } else if (effect.length === 0) {
        return;
      } else {
        // One undo takes back both a detour and the answer that ends it.
        if (now.state === checkpoints.at(-2)?.state) checkpoints.pop();
        if ('fix' in detour) {
          const state = corrected(game, now.state, fixing, effect[0] as Prize);
          checkpoints.push({
            ...now,
            state,
            detours: now.detours.slice(0, -1),
            cause: `the correction of case ${detour.fix}.`,
          });
          show(checkpoints.at(-1)!, correctionText(detour.before, game.view(state), detour.fix));
        } else {
          const next = { ...after(now, effect), cause };
          checkpoints.push(next);
          show(next, view.history.length);
          const tune = TUNES[game.view(next.state).history.at(-1)!.type];
          if (tune) speaker?.play(tune);
        }
        // After the board is drawn, or clearing the screen would hide them.
        warnOfSlips(answer, effect[0]!, view);
      }
    }
  }

  return async (answers, speaker) => {
    for (;;) await playOnce(answers, speaker);
  };
}
