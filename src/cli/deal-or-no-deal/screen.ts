import {
  advise,
  createGame,
  GameError,
  type PlayerAction,
  type Rules,
  type State,
  type View,
  type ViewIn,
} from 'door-or-deal/deal-or-no-deal';
import { yesOrNo } from '../answers';
import { drawBoard } from './board';
import { askToOpen, introduction, narrate, status } from './story';
import { Money } from '../money';
import type { Command } from '../flags';
import { rngFor, type Screen, type Turn } from '../play';
import { readDealRules } from './rules';
import { clearScreen, paint, say } from '../terminal';
import type { Tune } from '../tunes';

export function dealOrNoDealScreen(command: Command): Screen<State, View, PlayerAction, Rules> {
  const rules = readDealRules(command);
  let needsRules = true;

  return {
    game: createGame({ ...rules, rng: rngFor(command.seed) }),

    show(view) {
      if (!needsRules) clearScreen();
      say('', `${paint('bold', 'DEAL OR NO DEAL')}   ${status(view)}`);
      if (needsRules) say(introduction(view));
      say('', ...drawBoard(view), '', ...narrate(view));
      needsRules = false;
    },

    tuneFor,
    askMove,
    askAgain: (answers) =>
      answers.ask<boolean>('Play again? (y/n)', (answer) => yesOrNo(answer) ?? 'Answer y or n.'),
  };
}

function tuneFor({ history }: View): Tune | null {
  const type = history.at(-1)?.type;
  if (type === 'offer') return 'phone';
  return type === 'deal' ? 'deal' : type === 'noDeal' ? 'refusal' : null;
}

async function askMove(view: View, turn: Turn<PlayerAction, Rules>): Promise<PlayerAction> {
  const askCase = (question: string, type: 'pick' | 'open' | 'swap'): Promise<PlayerAction> =>
    turn.askTarget(question, 'case', (caseNumber) => ({ type, caseNumber }));

  if (view.phase === 'pick') {
    return askCase(`Which case will you keep? (1 to ${view.cases.length})`, 'pick');
  }
  if (view.phase === 'open') return askCase(askToOpen(view), 'open');
  if (view.phase === 'decide') {
    const deals = await turn.answers.ask<boolean>(
      'Deal or no deal? (deal, no deal, hint)',
      (answer) =>
        ['hint', 'h', '?'].includes(answer)
          ? hint(view, turn.rules)
          : (yesOrNo(answer, ['deal', 'd'], ['no deal', 'nodeal', 'no-deal', 'nd']) ??
            'Answer deal or no deal, or type hint for the best play.'),
    );
    return { type: deals ? 'deal' : 'noDeal' };
  }
  const swaps = await turn.answers.ask<boolean>(
    'Swap or keep? (1 = swap, 0 = keep)',
    (answer) =>
      yesOrNo(answer, ['swap', 'switch'], ['keep', 'stay']) ?? 'Answer 1 to swap, or 0 to keep.',
  );
  if (!swaps) return { type: 'keep' };
  return view.others.length === 1 ? { type: 'swap' } : askCase('For which case?', 'swap');
}

function hint({ remaining, offer, currency }: ViewIn<'decide'>, rules: Rules): string {
  try {
    const { action, breakEven } = advise({ ...rules, remaining, offer });
    const best = action.type === 'deal' ? 'deal' : 'no deal';
    const worth = new Money(currency).rounded(breakEven);
    return `Hint: ${best}. Playing on as well as possible is worth ${worth} on average.`;
  } catch (error) {
    if (error instanceof GameError) return `No hint: ${error.message}.`;
    throw error;
  }
}
