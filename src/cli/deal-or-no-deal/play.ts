import { createGame, type State } from 'door-or-deal/deal-or-no-deal';
import { quote } from '../../front-end/text';
import type { Answers } from '../answers';
import { wrap } from '../columns';
import type { Command } from '../flags';
import { type Games, rngFor } from '../play';
import type { Speaker } from '../speaker';
import { clearScreen, paint, say } from '../terminal';
import type { Tune } from '../tunes';
import { drawBoard } from './board';
import { readContext } from './context';
import { corrected, type Fix, indexOfOffer } from './corrections';
import { correctionText, introduction, narrate, status } from './narration';
import type { Prize } from './prizes';
import { type Action, askCorrection, questionFor } from './questions';
import { ask, type Detour } from './replies';
import { reviewText } from './review';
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

function fixesOf({ detours }: Checkpoint): Fix[] {
  return detours.filter((detour) => 'of' in detour);
}

export function dealOrNoDealGames(command: Command): Games {
  const { realCases = false, humanBanker } = command;
  const context = readContext(command);
  const game = createGame({ ...context.rules, rng: rngFor(command.seed), autoReply: false });
  const withReply = (state: State): State => (humanBanker ? state : game.reply(state));
  let needsRules = true;

  /** Draws the board, and tells the `news`: a sentence, or the index of the first new move. */
  function show({ state, detours, priceLabel }: Checkpoint, news: string | number): void {
    const view = game.view(state);
    const price = view.history.filter(({ type }) => type === 'counter').at(-1);
    if (price) Object.assign(price, { label: priceLabel });
    if (priceLabel && view.history.some(({ type }) => type === 'acceptCounter'))
      view.deal!.label = priceLabel;
    say('');
    if (!needsRules) clearScreen();
    say(`${paint('bold', 'DEAL OR NO DEAL')}   ${status(view)}`);
    if (needsRules) say(introduction(view, realCases));
    say('', ...drawBoard(view), '');
    say(...(typeof news === 'string' ? [wrap(news), ...narrate(view)] : narrate(view, news)));
    if (view.phase === 'over' && detours.length === 0)
      for (const line of reviewText(view, context)) say(wrap(line));
    needsRules = false;
  }

  /** Plays an answer's moves, then the waiting ones and the banker's, until another answer is needed. */
  function after(now: Checkpoint, actions: readonly Action[]): Checkpoint {
    let { state, priceLabel } = now;
    const queue = [...actions, ...now.waiting];
    if (actions[0]?.type === 'counter') priceLabel = (actions[0] as Prize).label;
    do {
      const move = queue.shift()!;
      // Unlike `step`, `play` rounds the price.
      state = move.type === 'counter' ? game.play(state, move) : game.step(state, move);
    } while (queue.length > 0 && game.view(state).phase === 'open');
    return { state: withReply(state), waiting: queue, detours: [], priceLabel };
  }

  /** Replays the game with one correction. The computer makes an unanswered offer again. */
  function afterFix(now: Checkpoint, prize: Prize): Checkpoint {
    const moves = corrected(game.view(now.state), fixesOf(now), prize);
    if (!humanBanker && moves.at(-1)!.type === 'offer') moves.pop();
    let state = game.rewind(now.state, { to: 0 });
    for (const move of moves) state = game.step(state, move);
    return { ...now, state: withReply(state), detours: now.detours.slice(0, -1) };
  }

  async function playOnce(answers: Answers, speaker: Speaker | null): Promise<void> {
    const state = game.start(realCases ? { layout: 'unknown' } : undefined);
    const checkpoints: Checkpoint[] = [{ state, waiting: [], detours: [] }];
    show(checkpoints[0]!, 0);
    for (;;) {
      const now = checkpoints.at(-1)!;
      const view = game.view(now.state);
      const fixes = fixesOf(now);
      const detour = now.detours.at(-1) ?? questionFor(game, now.state, context);
      const fix = 'of' in detour && detour;
      const question = 'of' in detour ? askCorrection(view, context, fixes) : detour;
      const situation = { view, context, fixes, isFirstAnswer: checkpoints.length === 1 };
      const { answer, effect } = await ask(answers, question, situation);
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
        const next = fix ? afterFix(now, effect[0] as Prize) : after(now, effect);
        const result = game.view(next.state);
        checkpoints.push({ ...next, cause });
        show(next, fix ? correctionText(fix, result) : view.history.length);
        const tune = TUNES[result.history.at(-1)!.type];
        if (tune && !fix) speaker?.play(tune);
        // After the board is drawn, or clearing the screen would hide them.
        const to = fix && fix.of === 'offer' && indexOfOffer(view, fix.number);
        const asked = to === false ? view : game.view(game.rewind(now.state, { to }));
        warnOfSlips(answer, effect[0]!, asked);
      }
    }
  }

  return async (answers, speaker) => {
    for (;;) await playOnce(answers, speaker);
  };
}
