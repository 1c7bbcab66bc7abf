// The review of a finished game. Each decision is judged by what was known then, not by how it turned out.

import type { Rules, View } from 'door-or-deal/deal-or-no-deal';
import { callsToJudge } from '../../../src/cli/deal-or-no-deal/judging';
import { money, moneyBeside, roughMoney } from '../figures';
import { create, element, showButton, showRows } from '../page';
import { ask, chosenUtility } from './adviser';
import { attitudeText, CHOICES, scoreText } from './findings';
import { isMistake, type Verdict } from './judge';

export function drawReview(rules: Rules, view: View): void {
  element('review').hidden = view.phase !== 'over';
  showButton('to-review', view.phase === 'over' && goToReview);
  if (view.phase !== 'over') return;
  const player = { rules, utility: chosenUtility(view) };
  const [judgement, revealed] = [element('judgement'), element('revealed')];
  drawDecisions(view, []);
  revealed.hidden = true;

  ask('verdicts', [player, callsToJudge(view)], judgement, (verdicts) => {
    drawDecisions(view, verdicts);
    judgement.textContent = scoreText(verdicts);
    if (!verdicts.some(({ decision }) => decision)) return;

    // The estimate takes several times as long, so the table does not wait for it.
    revealed.hidden = false;
    ask('estimate', [player, verdicts], revealed, (estimate) => {
      revealed.textContent = attitudeText(estimate, verdicts, player.utility, view.currency);
    });
  });
}

function goToReview(): void {
  element('review-title').focus({ preventScroll: true });
  element('review').scrollIntoView({ block: 'start' });
}

/** A row for each offer and each swap. The best choices are filled in once there are `verdicts`. */
function drawDecisions({ history, offers, currency }: View, verdicts: Verdict[]): void {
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
      const [{ amount, mean }, verdict] = [offers[seen]!, verdicts[seen++]];
      const reply = history[index + 1]?.type === 'acceptCounter' ? 'accepted' : 'rejected';
      const mark = verdict?.decision ? (isMistake(verdict) ? ' ✗' : ' ✓') : '';
      rows.push([
        `${round}`,
        withNote(text(amount), `average ${roughMoney(mean, currency)}`),
        move.type === 'counter'
          ? withNote(`Counter${mark}`, `${text(move.amount)}, ${reply}`)
          : CHOICES[move.type] + mark,
        verdict ? bestChoice(verdict, currency) : withNote('…', '…'),
      ]);
    }
  });
  showRows('decisions', rows);
}

function bestChoice({ best, breakEven, offer }: Verdict, currency: string): HTMLElement {
  return withNote(CHOICES[best], `playing on was worth ${moneyBeside(breakEven, offer, currency)}`);
}

function withNote(text: string, note: string): HTMLElement {
  return create('span', {}, `${text} `, create('small', {}, note));
}
