import type { Rules, ViewIn } from 'door-or-deal/deal-or-no-deal';
import { element } from '../page';
import { ask, chosenUtility } from './adviser';
import { hintText, riskText } from './findings';

export function showHint(rules: Rules, view: ViewIn<'decide'>): void {
  const { remaining, offer, currency } = view;
  const utility = chosenUtility(view);
  const hint = element('advice');
  hint.hidden = false;
  ask(
    'hint',
    [
      { rules, utility },
      { remaining, offer, decision: null },
    ],
    hint,
    ({ verdict, risk }) => {
      hint.textContent = `${hintText(verdict, utility, currency)} ${riskText(risk)}`;
    },
  );
}

export function hideHint(): void {
  element('advice').hidden = true;
}
