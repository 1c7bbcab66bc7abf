// What is asked in each phase, and the moves that an answer stands for.

import type { Game, HouseAction, PlayerAction, State, View } from 'door-or-deal/deal-or-no-deal';
import { readAmount } from '../../front-end/amounts';
import { counted } from '../../front-end/format';
import { NOUN, numberOf, Quit, yesOrNo } from '../answers';
import { itemsOf } from '../flag-values';
import { errorReply } from '../play';
import type { Context } from './context';
import { casesOf, type Fix, foundCases, indexOfOffer, prizesBeside } from './corrections';
import { findOffer, findPrize } from './find-prize';
import { hasLabels, offerText, payable, type Prize, showsOnlyLabels } from './prizes';

export type Action = PlayerAction | HouseAction;

export interface Question {
  readonly text: string;
  /** Says which answers the question takes. */
  readonly help: string;
  /** The prizes that an answer may name. */
  readonly prizes?: readonly Prize[];
  /**
   * Returns the moves to make, a follow-up question, or a message that rejects the answer. With `null`,
   * the message is the `help`.
   */
  read(answer: string): Action[] | Question | string | null;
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
  reveal: ({ view, context }) => askPrize(view, context, [view.revealing!]),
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
  const suggestion = game.houseMove(state);
  return QUESTIONS[view.phase]({ view, context, suggestion, checked });
}

function askCase({ checked }: Scene, text: string, type: 'pick' | 'swap'): Question {
  return {
    text,
    help: 'Type the number of a case.',
    read(answer) {
      const caseNumber = numberOf(answer);
      return caseNumber === null ? null : checked({ type, caseNumber });
    },
  };
}

function askToOpen({ view: { toOpen, deal, others }, checked }: Scene): Question {
  const several = toOpen > 1 ? `, or several, as in ${others.slice(0, 2).join(' ')}` : '';
  return {
    text: `Open which case? (${counted(toOpen, 'case')} to go${deal ? '' : ' before the offer'})`,
    help: `Type the number of a case${several}.`,
    read(answer) {
      const items = itemsOf(answer.replace(NOUN, ''));
      const numbers = items.flatMap((item) => numberOf(item) ?? []);
      if (numbers.length < items.length) return null;
      if (numbers.length > toOpen) return `This round opens just ${counted(toOpen, 'more case')}.`;
      const repeated = numbers.find((number, index) => numbers.indexOf(number) < index);
      if (repeated) return `Case ${repeated} can be opened only once.`;
      return checked(...numbers.map((caseNumber) => ({ type: 'open', caseNumber }) as const));
    },
  };
}

/** Asks what the last of these cases held. Whatever was typed for any of them is free to be named. */
function askPrize(view: View, context: Context, inDoubt: readonly number[]): Question {
  const number = inDoubt.at(-1)!;
  const which = number === view.held ? `your own case, number ${number}` : `case ${number}`;
  const gone = foundCases(view).filter(({ caseNumber }) => !inDoubt.includes(caseNumber));
  const prizes = prizesBeside(gone, view);
  let form = hasLabels(view) ? 'a word of its name, or its amount' : 'an amount';
  if (showsOnlyLabels(view)) form = 'a word of its name';
  return {
    text: `What was in ${which}? (${form})`,
    help: `Type the prize that was in the case: ${form}.`,
    prizes,
    read(answer) {
      const prize = findPrize(answer, prizes, gone, context);
      return typeof prize === 'string' ? prize : [{ type: 'reveal', ...prize }];
    },
  };
}

function readOffer(answer: string, context: Context): Prize | string {
  const prize = findOffer(answer, context);
  return typeof prize === 'string' ? prize : payable(context.opening, prize);
}

function askOffer({ view, context, suggestion, checked }: Scene): Question {
  const canSwap = typeof checked({ type: 'offerSwap' }) !== 'string';
  const suggested = suggestion?.type === 'offer' ? offerText(view, suggestion) : 'a swap';
  const choices = `${showsOnlyLabels(view) ? 'a prize' : 'an amount'}${canSwap ? ', swap' : ''} or none`;
  return {
    text: `Banker, your offer? (${choices}; Enter for ${suggested})`,
    help: `Type ${choices}, or press Enter for ${suggested}.`,
    prizes: view.board,
    read(answer) {
      if (answer === '') return [suggestion!];
      if (['none', 'no offer', 'no', 'n'].includes(answer)) return [{ type: 'noOffer' }];
      if (['yes', 'y'].includes(answer)) return null;
      if (answer === 'swap')
        return canSwap ? [{ type: 'offerSwap' }] : 'A swap can be offered only with --swap-offers.';
      const prize = readOffer(answer, context);
      return typeof prize === 'string' ? prize : checked({ type: 'offer', ...prize });
    },
  };
}

/** Asks for the last of the `fixes`. The decision on an offer stays, and so does any counter-offer. */
export function askCorrection(view: View, context: Context, fixes: readonly Fix[]): Question {
  const { of, number: round } = fixes.at(-1)!;
  if (of === 'case') return askPrize(view, context, casesOf(fixes));
  const form = showsOnlyLabels(view) ? 'a prize' : 'an amount';
  const next = view.history[indexOfOffer(view, round) + 1];
  return {
    text: `What was the offer in round ${round}? (${form})`,
    help: `Type the banker's offer: ${form}.`,
    prizes: view.board,
    read(answer) {
      const offer = readOffer(answer, context);
      if (typeof offer === 'string') return offer;
      return next?.type === 'counter' && next.amount <= offer.amount
        ? `The offer must be below the counter-offer that followed it, ${offerText(view, next)}.`
        : [{ type: 'offer', ...offer }];
    },
  };
}

function askDecision(scene: Scene): Question {
  const { view, context } = scene;
  const counter = view.countersLeft > 0 && `counter ${showsOnlyLabels(view) ? 'PRIZE' : 'AMOUNT'}`;
  const help = `Answer deal or no deal${counter ? `, or ask for more with ${counter}` : ''}.`;
  return {
    text: `Deal or no deal? (deal, no deal, ${counter ? `${counter}, ` : ''}hint)`,
    help,
    read(answer) {
      const deals = yesOrNo(answer, ['deal', 'd'], ['no deal', 'nodeal', 'no-deal', 'nd']);
      if (deals !== null) return [{ type: deals ? 'deal' : 'noDeal' }];
      const price = /^(?:counter(?:[- ]?offer)?|c\b) ?(.*)/.exec(answer)?.[1];
      if (price !== undefined && !counter) return `You have no counter-offer to make. ${help}`;
      if (price !== undefined)
        return price ? readCounter(price, scene) : `Name your price: ${counter}.`;
      // An amount here is probably the offer that a real banker made.
      if (typeof readAmount(answer, view.currency) === 'string') return null;
      if (context.humanBanker) return `${help} To change the offer, type fix offer ${view.round}.`;
      return context.realCases
        ? `${help} This offer is the computer's. To type in a real banker's offers, start again with --banker human.`
        : null;
    },
  };
}

function readCounter(typed: string, { view, context, checked }: Scene): Action[] | string {
  const prize = readOffer(typed, context);
  if (typeof prize === 'string') return prize;
  const moves = checked({ type: 'counter', ...prize });
  // The machine's message would quote ranks.
  return typeof moves === 'string' && showsOnlyLabels(view)
    ? `Ask for a better prize than ${offerText(view, view.offers.at(-1)!)}.`
    : moves;
}

function askToAccept({ suggestion }: Scene): Question {
  return {
    text: `Banker, do you accept? (y/n; Enter for ${suggestion?.type === 'acceptCounter' ? 'yes' : 'no'})`,
    help: 'Answer y to pay that price, or n to reject it.',
    read(answer) {
      if (answer === '') return [suggestion!];
      const accepts = yesOrNo(answer, ['accept', 'deal'], ['reject', 'refuse', 'no deal']);
      return accepts === null ? null : [{ type: accepts ? 'acceptCounter' : 'rejectCounter' }];
    },
  };
}

function askToSwap(scene: Scene): Question {
  const forWhich = askCase(scene, 'For which case?', 'swap');
  return {
    text: 'Swap or keep? (1 = swap, 0 = keep)',
    help: 'Answer 1 to swap, or 0 to keep.',
    read(answer) {
      const named = /^swap (?:for |with )?(.+)/.exec(answer)?.[1];
      if (named) return forWhich.read(named);
      const swaps = yesOrNo(answer, ['swap', 'switch'], ['keep', 'stay']);
      if (swaps === null) return null;
      if (!swaps) return [{ type: 'keep' }];
      return scene.view.others.length === 1 ? [{ type: 'swap' }] : forWhich;
    },
  };
}

function askAgain(): Question {
  return {
    text: 'Play again? (y/n)',
    help: 'Answer y or n.',
    read(answer) {
      const again = yesOrNo(answer);
      if (again === false) throw new Quit();
      return again ? [] : null;
    },
  };
}
