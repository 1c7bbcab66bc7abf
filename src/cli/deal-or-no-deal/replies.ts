// The answers that work at any question: help, hint, undo and fix.

import type { View } from 'door-or-deal/deal-or-no-deal';
import { type Answers, isHint, numberOf, QUIT } from '../answers';
import type { Command } from '../flags';
import { quote } from '../text';
import type { Context } from './context';
import { foundCases } from './corrections';
import { answerFor, fitOfLabel } from './find-prize';
import { hint } from './hint';
import type { Prize } from './prizes';
import type { Action, Question } from './questions';

/** A question that comes before the game's own: a follow-up, or what a case really held, with the view before. */
export type Detour = Question | { readonly fix: number; readonly before: View };

export interface Reply {
  /** The answer as it was typed, tidied. */
  readonly answer: string;
  /** The moves that it makes, the question that it leads to, or `null` for an undo. */
  readonly effect: Action[] | Detour | null;
}

export interface Situation {
  readonly view: View;
  readonly context: Context;
  readonly command: Command;
  /** The cases that are being corrected. */
  readonly fixing: readonly number[];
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
  const { view, context, command, fixing, isFirstAnswer } = situation;
  // In an ordinary game, undo would let the player peek inside the cases.
  const hasUndo = command.realCases || command.humanBanker;
  const hasHint = view.turn === 'player' && fixing.length === 0;
  if (isHint(answer) && hasHint) return hint(view, context);
  if (UNDO.includes(answer)) {
    if (!hasUndo) return 'Undo is only for games with --real-cases or --banker human.';
    return isFirstAnswer ? 'There is nothing to undo.' : null;
  }
  if (!namedPrize(answer, question)) {
    const target = /^fix(?![a-z]) ?(.*)/.exec(answer)?.[1];
    if (target !== undefined) return readFix(numberOf(target), situation);
    if (answer === 'help') {
      const others = [
        hasHint && 'hint for the best choice',
        hasUndo && 'undo to take back your last answer',
        command.realCases && 'fix N to correct what case N held',
        'q to quit',
      ].flatMap((text) => text || []);
      const last = others.length > 1 ? `, or ${others.pop()}` : '';
      return `${question.help} You can also type ${others.join(', ')}${last}.`;
    }
  }
  return question.read(answer) ?? `${question.help} Or type help, or q to quit.`;
}

function readFix(fix: number | null, { view, command, fixing }: Situation): Detour | string {
  if (!command.realCases) return 'Fix is only for games with --real-cases.';
  if (fix === null)
    return 'Name one case to correct, as in fix 2. Only undo changes an offer or a decision.';
  if (!view.cases[fix - 1]) return `Case ${fix} does not exist.`;
  if (fixing.includes(fix)) return `You are already correcting case ${fix}.`;
  return foundCases(view).some(({ caseNumber }) => caseNumber === fix)
    ? { fix, before: view }
    : `You have not typed a prize for case ${fix}, so there is nothing to fix.`;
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
