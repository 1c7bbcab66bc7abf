// Finds the prize that a typed answer names. An answer that fits two prizes gets a question back.

import { deburr } from 'es-toolkit/string';
import { readAmount } from '../../front-end/amounts';
import { listed, numbered } from '../../front-end/format';
import { asPrinted, POINTS } from '../../front-end/money';
import { capitalise, quote, tidyAnswer } from '../../front-end/text';
import { notAmong } from './amount-list';
import type { Found } from './corrections';
import { type Board, hasLabels, type Prize, prizeText, showsOnlyLabels } from './prizes';

const MAX_CHOICES = 6;
/** As an answer, these mean something other than a prize of that name. */
const OTHER_ANSWER = /^(?:undo|u|back|quit|q|exit|swap|none|no offer|no|n|yes|y|)$/;

/** How well an answer fits a prize. */
const [NO_FIT, START_OF_WORD, WHOLE_WORDS, WHOLE_NAME] = [0, 1, 2, 3];

/**
 * A text's words, each between two spaces, without accents or punctuation: " DADS CAFE £ 2.50 ". They are
 * in capitals, since Greek has two small forms of sigma.
 */
function wordsOf(text: string): string {
  const words = deburr(text.normalize('NFKD').toLowerCase())
    .toUpperCase()
    .replace(/['’‘ʼ`]/g, '')
    .match(/\p{S}|(?:[\p{L}\p{M}\p{N}]|(?<=\d)[.,](?=\d))+/gu);
  return words ? ` ${words.join(' ')} ` : '';
}

/** An answer that can mean only this prize. */
export function fullName({ amount, label }: Prize): string {
  return tidyAnswer(label ? `${asPrinted(amount)} ${label}` : `just ${asPrinted(amount)}`);
}

/** The answer to suggest for a prize. It has a hidden rank only where the label alone would not do. */
export function answerFor(prize: Prize, context: Board): string {
  const name = tidyAnswer(prize.label ?? '');
  const isEnough =
    showsOnlyLabels(context.opening) &&
    typeof amountIn(name, context) === 'string' &&
    !OTHER_ANSWER.test(name) &&
    context.opening.board.every(
      ({ amount, label }) => amount === prize.amount || tidyAnswer(label!) !== name,
    );
  return isEnough ? name : fullName(prize);
}

/** Compares whole words, ignoring accents and punctuation. Only the last word may be cut short. */
export function fitOfLabel({ label }: Prize, answer: string): number {
  const [name, typed] = [wordsOf(label ?? ''), wordsOf(answer)];
  if (!typed) return NO_FIT;
  if (name === typed || name.replace(/^ (AN?|THE) /, ' ') === typed) return WHOLE_NAME;
  if (name.includes(typed)) return WHOLE_WORDS;
  // "2" is not short for "20 sweets".
  return /\p{L} $/u.test(typed) && name.includes(typed.trimEnd()) ? START_OF_WORD : NO_FIT;
}

/** The amount in an answer. On a board of points with labels, "£5" can only be part of a label. */
function amountIn(answer: string, { opening, board, money }: Board): number | string {
  const amount = readAmount(answer.replace(/^just /, ''), money.currency, board);
  const isMoney = /\p{Sc}|euro|dollar|pound/u.test(answer);
  const isName =
    typeof amount === 'string' ? !/\d/.test(answer) : isMoney && money.currency === POINTS;
  return hasLabels(opening) && isName ? notAPrize(answer, opening) : amount;
}

function notAPrize(answer: string, opening: Board['opening']): string {
  const form = showsOnlyLabels(opening) ? 'name' : 'name or the amount';
  return `${quote(answer)} matches no prize on the board. Type the ${form} of one`;
}

/** An offer or a price: any amount, or any prize of the board, even one that was found. */
export function findOffer(answer: string, context: Board): Prize | string {
  const amount = amountIn(answer, context);
  const plain = typeof amount === 'number' ? [{ amount }] : [];
  return findPrize(answer, [...plain, ...context.opening.board], [], context);
}

/** One of `available`, or else a reply that says what is wrong. `gone` were found earlier. */
export function findPrize(
  answer: string,
  available: readonly Prize[],
  gone: readonly Found[],
  context: Board,
): Prize | string {
  const { opening, money, editionNote } = context;
  const amount = amountIn(answer, context);
  const isAmount = typeof amount === 'number';
  const hasAmount = (prize: Prize): boolean =>
    isAmount && asPrinted(prize.amount) === asPrinted(amount);

  function fitOf(prize: Prize): number {
    // The board hides the points of a labelled prize, so they are the weakest evidence.
    const isHidden = money.currency === POINTS && prize.label;
    const byAmount = !hasAmount(prize) ? NO_FIT : isHidden ? START_OF_WORD : WHOLE_NAME;
    const byFullName = /^\d.* /.test(answer) && !isAmount && fullName(prize).startsWith(answer);
    return Math.max(byAmount, fitOfLabel(prize, answer), byFullName ? START_OF_WORD : NO_FIT);
  }

  const named = available.find((prize) => fullName(prize) === answer);
  if (named) return named;
  let found = available.filter((prize) => fitOf(prize) > NO_FIT);
  const bestFit = Math.max(NO_FIT, ...found.map(fitOf));
  const meant = gone.find((prize) => fitOf(prize) > bestFit);
  if (meant) {
    const cases = gone.flatMap((one) => (fullName(one) === fullName(meant) ? one.caseNumber : []));
    const where = numbered(
      'case',
      cases.sort((a, b) => a - b),
    );
    return `${capitalise(prizeText(opening, meant))} has already been found, in ${where}. If that was a slip, type fix ${meant.caseNumber} to correct it.`;
  }

  // Prefer a label that was typed in full or, for an amount, the prize with no label. But if the
  // number is also in the label of a prize of another amount, ask.
  const hasRival = isAmount && !found.every(hasAmount);
  const exact = found.filter(({ label }) =>
    isAmount ? !label : tidyAnswer(label ?? '') === answer,
  );
  if (exact.length > 0 && !hasRival) found = exact;

  if (showsOnlyLabels(opening) && found.some(({ label }) => label))
    found = found.filter(({ label }) => label);

  // Wording a prize takes a pass over the board, so only the first few are worded.
  const different = [...new Map(found.map((prize) => [fullName(prize), prize])).values()];
  const choices = different.slice(0, MAX_CHOICES).map((prize) => answerFor(prize, context));
  if (choices.length > 1) return `Which one? Type ${listed(choices.map(quote), 'or')}.`;
  if (found[0]) return found[0];
  // "the teddy" is "a teddy bear", unless a label fits with that article.
  const bare = /^(?:an?|the) (\p{L}.*)/u.exec(answer)?.[1];
  if (bare && hasLabels(opening)) return findPrize(bare, available, gone, context);
  if (!isAmount) return `${amount}.`;
  if (showsOnlyLabels(opening)) return `${notAPrize(answer, opening)}.`;
  const inPlay = available.map((prize) => prize.amount);
  return `${notAmong(amount, inPlay, money, 'in play')}${editionNote}.`;
}
