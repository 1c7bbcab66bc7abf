// The answers that work at any question: help, hint, undo and fix.

import type { View } from 'door-or-deal/deal-or-no-deal';
import { listed } from '../../front-end/format';
import { quote } from '../../front-end/text';
import { type Answers, isHint, numberOf, QUIT } from '../answers';
import type { Context } from './context';
import { type Fix, foundCases } from './corrections';
import { answerFor, fitOfLabel } from './find-prize';
import { hint } from './hint';
import type { Prize } from './prizes';
import type { Action, Question } from './questions';

/** A question that comes before the game's own: a follow-up, or a correction. */
export type Detour = Question | Fix;

export interface Reply {
  /** The answer as it was typed, tidied. */
  readonly answer: string;
  /** The moves that it makes, the question that it leads to, or `null` for an undo. */
  readonly effect: Action[] | Detour | null;
}

export interface Situation {
  readonly view: View;
  readonly context: Context;
  /** What is being corrected. */
  readonly fixes: readonly Fix[];
  readonly isFirstAnswer: boolean;
}

const UNDO = ['undo', 'u', 'back'];

export function ask(answers: Answers, question: Question, situation: Situation): Promise<Reply> {
  function read(answer: string): Reply | string {
    const effect = effectOf(answer, question, situation);
    return typeof effect === 'string' ? effect : { answer, effect };
  }
  return answers.ask(question.text, read, (answer) =>
    ambiguity(answer, question, situation.context),
  );
}

function effectOf(
  answer: string,
  question: Question,
  situation: Situation,
): Reply['effect'] | string {
  const { view, context, fixes, isFirstAnswer } = situation;
  // In an ordinary game, undo would let the player peek inside the cases.
  const hasUndo = context.realCases || context.humanBanker;
  const hasHint = view.turn === 'player' && fixes.length === 0;
  if (isHint(answer) && hasHint) return hint(view, context);
  if (UNDO.includes(answer)) {
    if (!hasUndo) return 'Undo is only for games with --real-cases or --banker human.';
    return isFirstAnswer ? 'There is nothing to undo.' : null;
  }
  if (!namedPrize(answer, question)) {
    const target = /^fix(?![a-z]) ?(.*)/.exec(answer)?.[1];
    if (target !== undefined) return readFix(target, situation);
    if (answer === 'help') {
      const others = [
        hasHint && 'hint for the best choice',
        hasUndo && 'undo to take back your last answer',
        context.realCases && 'fix N to correct what case N held',
        context.humanBanker && "fix offer N to correct round N's offer",
        'q to quit',
      ].flatMap((text) => text || []);
      return `${question.help} You can also type ${listed(others, 'or')}.`;
    }
  }
  return question.read(answer) ?? `${question.help} Or type help, or q to quit.`;
}

function readFix(target: string, { view, context, fixes }: Situation): Fix | string {
  const round = /^offer ?(?:in )?(?:round ?)?(.*)/.exec(target)?.[1];
  const of = round === undefined ? 'case' : 'offer';
  const number = numberOf(round ?? target);
  if (of === 'case' && !context.realCases)
    return 'Fixing a case is only for games with --real-cases.';
  if (of === 'offer' && !context.humanBanker)
    return 'Fixing an offer is only for games with --banker human.';
  if (number === null) return 'Name one case, as in fix 7, or one round, as in fix offer 2.';
  if (fixes.some((fix) => fix.of === of && fix.number === number))
    return `You are already correcting ${of} ${number}.`;
  if (of === 'offer' && !view.offers.some((offer) => offer.round === number))
    return `You have not typed an offer for round ${number}. Only undo changes "swap" or "none".`;
  if (of === 'case' && !foundCases(view).some(({ caseNumber }) => caseNumber === number))
    return view.cases[number - 1]
      ? `You have not typed a prize for case ${number}, so there is nothing to fix. If you opened the wrong case, type undo.`
      : `Case ${number} does not exist.`;
  return { of, number, before: view };
}

function namedPrize(answer: string, { prizes = [] }: Question): Prize | undefined {
  return prizes.find((prize) => fitOfLabel(prize, answer) > 0);
}

/** A short word for undo or quit, such as "back", may also start the name of a prize: "a backpack". */
function ambiguity(answer: string, question: Question, context: Context): string | null {
  const [word] = [UNDO, QUIT].find((words) => words.includes(answer)) ?? [];
  const prize = word && word !== answer && namedPrize(answer, question);
  return prize ? `Which do you mean? Type "${word}" or ${quote(answerFor(prize, context))}.` : null;
}
