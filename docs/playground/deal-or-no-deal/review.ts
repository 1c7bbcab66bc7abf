// The ending goes over the decisions: each is judged by what was known then, and not by the luck.

import {
  type Advice,
  callsOf,
  type Estimate,
  type Rules,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import { money } from '../figures';
import { create, element, showRows } from '../page';
import { ask, chosenUtility } from './adviser';

const WORDS = { deal: 'Deal', noDeal: 'No deal' };

export function drawReview(rules: Rules, view: View): void {
  element('review').hidden = view.phase !== 'over';
  if (view.phase !== 'over') return;
  const calls = callsOf(view);
  const decided = calls.filter(({ decision }) => decision);
  const utility = chosenUtility(view);
  const [judgement, revealed] = [element('judgement'), element('revealed')];
  drawDecisions(view, []);
  revealed.hidden = true;

  ask('advice', { rules, calls, utility }, judgement, (advice) => {
    drawDecisions(view, advice);
    if (decided.length === 0) {
      judgement.textContent =
        'You neither took nor refused an offer, so there is nothing to judge.';
      return;
    }
    const best = calls.filter(({ decision }, index) => decision === advice[index]!.action.type);
    const offers = decided.length > 1 ? 'offers' : 'offer';
    judgement.textContent = `You made the best choice at ${best.length} of ${decided.length} ${offers}.`;

    // This takes several times as long, so the table does not wait for it.
    revealed.hidden = false;
    ask('estimate', { rules, calls: decided, utility }, revealed, (estimate) => {
      revealed.textContent = attitude(estimate, money(utility.wealth, view.currency));
    });
  });
}

/** A row for each offer and each swap. The best choices are filled in once there is `advice`. */
function drawDecisions({ history, offers, currency }: View, advice: Advice[]): void {
  const text = (amount: number): string => money(amount, currency);
  const rows: Parameters<typeof showRows>[1] = [];
  let [round, seen] = [0, 0];
  history.forEach((move, index) => {
    if (['offer', 'offerSwap', 'noOffer'].includes(move.type)) round++;
    if (move.type === 'keep' || move.type === 'swap') {
      const choice =
        move.type === 'keep' ? 'Keep' : withNote('Swap', `for case ${move.caseNumber}`);
      rows.push([`${round}`, 'A swap', choice, withNote('Either', 'the odds are equal')]);
    } else if (move.type === 'deal' || move.type === 'noDeal' || move.type === 'counter') {
      const [{ amount, mean }, best] = [offers[seen]!, advice[seen++]];
      const reply = history[index + 1]?.type === 'acceptCounter' ? 'accepted' : 'refused';
      const mark = best ? (best.action.type === move.type ? ' ✓' : ' ✗') : '';
      rows.push([
        `${round}`,
        withNote(text(amount), `mean ${text(mean)}`),
        move.type === 'counter'
          ? withNote('Counter', `${text(move.amount)}, ${reply}`)
          : WORDS[move.type] + mark,
        best
          ? withNote(WORDS[best.action.type], `deal from ${text(best.breakEven)}`)
          : withNote('…', '…'),
      ]);
    }
  });
  showRows('decisions', rows);
}

function withNote(text: string, note: string): HTMLElement {
  return create('span', {}, `${text} `, create('small', {}, note));
}

function attitude({ low, high, consistent }: Estimate, wealth: string): string {
  if (!consistent) return 'No one attitude to risk explains all that you chose.';
  if (low === null && high === null) return 'Any attitude to risk would have chosen as you did.';
  const ends = [
    low !== null && `at least ${low.toFixed(2)}`,
    high !== null && `at most ${high.toFixed(2)}`,
  ];
  return (
    `If you had ${wealth} already, your choices show a risk aversion of ` +
    `${ends.filter(Boolean).join(' and ').replaceAll('-', '−')}. At 0, only the average counts.`
  );
}
