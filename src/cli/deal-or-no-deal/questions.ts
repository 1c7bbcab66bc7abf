// What is asked in each phase, and the moves that an answer stands for.

import type { Game, HouseAction, PlayerAction, State, View } from 'door-or-deal/deal-or-no-deal';
import { readAmount } from '../amounts';
import { numberOf, Quit, yesOrNo } from '../answers';
import { counted } from '../format';
import { itemsOf } from '../flag-values';
import { errorReply } from '../play';
import type { Context } from './context';
import { amountIn, findPrize } from './find-prize';
import { type Prize, prizeText } from './prizes';

export type Action = PlayerAction | HouseAction;

export interface Question {
  readonly text: string;
  /** The prizes that an answer may name. */
  readonly prizes?: readonly Prize[];
  /** Returns the moves to make, a follow-up question, or a message that rejects the answer. */
  read(answer: string): Action[] | Question | string;
}

/** The game that a question is about. */
interface Scene {
  readonly view: View;
  readonly context: Context;
  /** What the rules' own banker would do now. */
  readonly suggestion: HouseAction | null;
  /** Returns the moves if each is legal now, or else the machine's error message. */
  readonly checked: (...actions: Action[]) => Action[] | string;
}

const QUESTIONS: Record<View['phase'], (scene: Scene) => Question> = {
  pick: (scene) =>
    askCase(scene, `Which case will you keep? (1 to ${scene.view.cases.length})`, 'pick'),
  open: askToOpen,
  reveal: askPrize,
  banker: askOffer,
  decide: askDecision,
  counter: askToAccept,
  swap: askToSwap,
  over: askAgain,
};

export function questionFor(game: Game, state: State, context: Context): Question {
  const view = game.view(state);
  const checked: Scene['checked'] = (...actions) =>
    actions.map((action) => errorReply(game.check(state, action, view.turn!))).find(Boolean) ??
    actions;
  return QUESTIONS[view.phase]({ view, context, suggestion: game.houseMove(state), checked });
}

const NOT_A_CASE = 'Type the number of a case, or q to quit.';

function askCase({ checked }: Scene, text: string, type: 'pick' | 'swap'): Question {
  return {
    text,
    read(answer) {
      const caseNumber = numberOf('case', answer);
      return caseNumber === null ? NOT_A_CASE : checked({ type, caseNumber });
    },
  };
}

function askToOpen({ view: { toOpen, deal, others }, checked }: Scene): Question {
  const example = toOpen > 1 ? `; one, or several as ${others.slice(0, 2).join(' ')}` : '';
  return {
    text: `Open which case? (${counted(toOpen, 'case')} to go${deal ? '' : ' before the offer'})`,
    read(answer) {
      const items = itemsOf(answer.replace(/cases? ?/g, ''));
      const numbers = items.flatMap((item) => numberOf('case', item) ?? []);
      if (numbers.length < items.length)
        return `Type the number of a case${example}. Or type q to quit.`;
      if (numbers.length > toOpen) return `This round opens just ${counted(toOpen, 'more case')}.`;
      const repeated = numbers.find((number, index) => numbers.indexOf(number) < index);
      if (repeated) return `Case ${repeated} can be opened only once.`;
      return checked(...numbers.map((caseNumber) => ({ type: 'open', caseNumber }) as const));
    },
  };
}

function askPrize({ view, context, checked }: Scene): Question {
  const { revealing, held, board } = view;
  const which = revealing === held ? `your own case, number ${held}` : `case ${revealing}`;
  const hasNames = board.some(({ label }) => label);
  const prizes = board.filter(({ inPlay }) => inPlay);
  const gone = board.filter(({ inPlay }) => !inPlay);
  return {
    text: `What was in ${which}? (${hasNames ? 'a word of its name, or its amount' : 'an amount'})`,
    prizes,
    read(answer) {
      const prize = findPrize(answer, prizes, gone, context);
      return typeof prize === 'string' ? prize : checked({ type: 'reveal', ...prize });
    },
  };
}

function askOffer({ view, context, suggestion, checked }: Scene): Question {
  const canSwap = typeof checked({ type: 'offerSwap' }) !== 'string';
  const suggested = suggestion?.type === 'offer' ? prizeText(view, suggestion) : 'a swap';
  const choices = `an amount${canSwap ? ', swap' : ''} or none`;
  return {
    text: `Banker, your offer? (${choices}; Enter for ${suggested})`,
    prizes: view.board,
    read(answer) {
      if (answer === '') return [suggestion!];
      if (['none', 'no offer', 'no', 'n'].includes(answer)) return [{ type: 'noOffer' }];
      if (['yes', 'y'].includes(answer)) return `Type ${choices}, or press Enter for ${suggested}.`;
      if (answer === 'swap')
        return canSwap ? [{ type: 'offerSwap' }] : 'A swap can be offered only with --swap-offers.';
      // The banker may offer any amount, or name any prize of the board, even one that was found.
      const amount = amountIn(answer, context);
      const offers = typeof amount === 'number' ? [{ amount }, ...view.board] : view.board;
      const prize = findPrize(answer, offers, [], context);
      return typeof prize === 'string' ? prize : checked({ type: 'offer', ...prize });
    },
  };
}

function askDecision({ view: { countersLeft, currency }, checked }: Scene): Question {
  const canCounter = countersLeft > 0;
  return {
    text: `Deal or no deal? (deal, no deal, ${canCounter ? 'counter AMOUNT, ' : ''}hint)`,
    read(answer) {
      const deals = yesOrNo(answer, ['deal', 'd'], ['no deal', 'nodeal', 'no-deal', 'nd']);
      if (deals !== null) return [{ type: deals ? 'deal' : 'noDeal' }];
      const price = /^(?:counter(?:[- ]?offer)?|c\b) ?(.*)/.exec(answer)?.[1];
      if (price === undefined) return 'Answer deal or no deal, or type hint for the best play.';
      if (!canCounter) return 'You have no counter-offer to make. Answer deal or no deal.';
      if (price === '') return 'Name your price, as in "counter 50k".';
      const amount = readAmount(price, currency);
      return typeof amount === 'string' ? `${amount}.` : checked({ type: 'counter', amount });
    },
  };
}

function askToAccept({ suggestion }: Scene): Question {
  return {
    text: `Banker, do you accept? (y/n; Enter for ${suggestion?.type === 'acceptCounter' ? 'yes' : 'no'})`,
    read(answer) {
      if (answer === '') return [suggestion!];
      const accepts = yesOrNo(answer, ['accept', 'deal'], ['reject', 'refuse', 'no deal']);
      return accepts === null
        ? 'Answer y or n.'
        : [{ type: accepts ? 'acceptCounter' : 'rejectCounter' }];
    },
  };
}

function askToSwap(scene: Scene): Question {
  const forWhich = askCase(scene, 'For which case?', 'swap');
  return {
    text: 'Swap or keep? (1 = swap, 0 = keep)',
    read(answer) {
      const named = /^swap (?:for |with )?(.+)/.exec(answer)?.[1];
      if (named) return forWhich.read(named);
      const swaps = yesOrNo(answer, ['swap', 'switch'], ['keep', 'stay']);
      if (swaps === null) return 'Answer 1 to swap, or 0 to keep.';
      if (!swaps) return [{ type: 'keep' }];
      return scene.view.others.length === 1 ? [{ type: 'swap' }] : forWhich;
    },
  };
}

function askAgain(): Question {
  return {
    text: 'Play again? (y/n)',
    read(answer) {
      const again = yesOrNo(answer);
      if (again === false) throw new Quit();
      return again ? [] : 'Answer y or n.';
    },
  };
}
