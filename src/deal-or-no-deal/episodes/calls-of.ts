import { invalidOption, mustBe } from '../../core/errors';
import { type Fields, MAX_ITEMS, readInteger, readList, readRecord } from '../../core/options';
import { readAmount } from '../prizes';
import type { View } from '../view';
import type { FullCall } from './recorded-call';

/**
 * A game's offers so far, as calls, so that it can be judged like an episode from television. A
 * labelled offer counts at its amount, and a swap offer is not a call.
 *
 * @param view - The player's view, in any phase.
 * @returns The calls, oldest first. The `decision` is `null` for an offer that is still on the
 * table, one that was countered, and one made after a deal.
 * @throws {@link GameError} `INVALID_OPTIONS` if it is not a view of this game; `TOO_LARGE` for a
 * damaged view with a list or an amount past its limit.
 * @see docs/episodes.md#the-calls
 * @example
 * ```ts
 * import { callsOf, createGame } from 'door-or-deal/deal-or-no-deal';
 *
 * const game = createGame({ amounts: [10, 20, 90] });
 * let state = game.start({ layout: [10, 20, 90] });
 * state = game.play(state, { type: 'pick', caseNumber: 1 });
 * state = game.play(state, { type: 'open', caseNumber: 2 });
 * state = game.play(state, { type: 'deal' });
 * callsOf(game.view(state)); // [{ remaining: [10, 90], offer: 50, decision: 'deal', round: 1 }]
 * ```
 */
export function callsOf(view: View): FullCall[] {
  const fields = readRecord('view', view);
  if ('layout' in fields) {
    throw invalidOption('view', 'callsOf takes no state; pass game.view(state)');
  }
  const inPlay = readRecords('view.board', fields.board).map(({ amount }, index) =>
    readAmount(`view.board[${index}].amount`, amount),
  );
  const cases = readRecords('view.cases', fields.cases);
  const offers = readRecords('view.offers', fields.offers);
  const history = readRecords('view.history', fields.history, Infinity);

  const calls: FullCall[] = [];
  let opened: number[] = [];
  history.forEach(({ type, caseNumber }, index) => {
    if (type === 'open') {
      opened.push(
        readInteger(`view.history[${index}].caseNumber`, caseNumber, 1, cases.length) - 1,
      );
    }
    if (type !== 'offer') return;
    // Prizes are removed only at an offer, because a real case that was just opened may not have
    // been revealed yet.
    for (const caseIndex of opened)
      remove(inPlay, `view.cases[${caseIndex}].amount`, cases[caseIndex]!.amount);
    opened = [];
    const field = `view.offers[${calls.length}]`;
    const { amount, round } = readRecord(field, offers[calls.length]);
    const answer = history[index + 1]?.type;
    calls.push({
      remaining: [...inPlay],
      offer: readAmount(`${field}.amount`, amount),
      decision: answer === 'deal' || answer === 'noDeal' ? answer : null,
      round: readInteger(`${field}.round`, round, 1),
    });
  });
  return calls;
}

function readRecords(field: string, given: unknown, limit = MAX_ITEMS): Fields[] {
  return readList(field, given, (name, item) => readRecord(name, item), 0, limit);
}

function remove(inPlay: number[], field: string, amount: unknown): void {
  const index = inPlay.indexOf(amount as number);
  if (index < 0) throw mustBe(field, 'an amount that was still in play', amount);
  inPlay.splice(index, 1);
}
