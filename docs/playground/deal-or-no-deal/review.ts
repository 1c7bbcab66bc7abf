// The review of a finished game. Each decision is judged by what was known then, not by how it turned out.

import type { Rules, View } from 'door-or-deal/deal-or-no-deal';
import { moneyOf } from '../../../src/front-end/money';
import {
  callsToJudge,
  type Review,
  review,
  riskAversionRange,
  type Verdict,
} from '../../../src/front-end/review';
import { money, roughMoney } from '../figures';
import { create, element, showButton, showRows } from '../page';
import { attitudeText, CHOICES, scoreText } from './findings';
import { chosenPlayer } from './player';

export function drawReview(rules: Rules, view: View): void {
  element('review').hidden = view.phase !== 'over';
  showButton('to-review', view.phase === 'over' && goToReview);
  if (view.phase !== 'over') return;
  const player = chosenPlayer(rules, view);
  const findings = review(callsToJudge(view), player);
  const hasDecision = findings.verdicts.some(({ decision }) => decision);
  drawDecisions(view, findings);
  element('judgement').textContent = scoreText(findings);
  element('revealed').textContent = hasDecision
    ? attitudeText(riskAversionRange(findings, player), player)
    : '';
}

function goToReview(): void {
  element('review-title').focus({ preventScroll: true });
  element('review').scrollIntoView({ block: 'start' });
}

/** A row for each offer and each swap. */
function drawDecisions({ history, offers, currency }: View, { verdicts, mistakes }: Review): void {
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
      const [{ amount, mean }, verdict] = [offers[seen]!, verdicts[seen++]!];
      const reply = history[index + 1]?.type === 'acceptCounter' ? 'accepted' : 'rejected';
      const mark = verdict.decision ? (mistakes.includes(verdict) ? ' ✗' : ' ✓') : '';
      rows.push([
        `${round}`,
        withNote(text(amount), `average ${roughMoney(mean, currency)}`),
        move.type === 'counter'
          ? withNote(`Counter${mark}`, `${text(move.amount)}, ${reply}`)
          : CHOICES[move.type] + mark,
        bestChoice(verdict, currency),
      ]);
    }
  });
  showRows('decisions', rows);
}

function bestChoice({ best, breakEven, offer }: Verdict, currency: string): HTMLElement {
  return withNote(
    CHOICES[best],
    `playing on was worth ${moneyOf(currency).beside(breakEven, offer)}`,
  );
}

function withNote(text: string, note: string): HTMLElement {
  return create('span', {}, `${text} `, create('small', {}, note));
}
