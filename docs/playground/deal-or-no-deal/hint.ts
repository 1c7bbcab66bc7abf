import type { Rules, ViewIn } from 'door-or-deal/deal-or-no-deal';
import { element } from '../page';
import { ask, chosenUtility } from './adviser';
import { hintText, riskText } from './findings';

const hint = element('advice');

addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') hideHint();
});

export function isHintShown(): boolean {
  return !hint.hidden;
}

export function toggleHint(rules: Rules, view: ViewIn<'decide'>): void {
  if (isHintShown()) hideHint();
  else showHint(rules, view);
}

export function showHint(rules: Rules, view: ViewIn<'decide'>): void {
  const { remaining, offer, currency } = view;
  const utility = chosenUtility(view);
  setShown(true);
  ask(
    'hint',
    [
      { rules, utility },
      { remaining, offer, decision: null },
    ],
    hint,
    ({ verdict, risk }) => {
      hint.textContent = `${hintText(verdict, utility, currency)} ${riskText(risk)}`;
      hint.scrollIntoView({ block: 'nearest' });
    },
  );
}

export function hideHint(): void {
  setShown(false);
}

function setShown(shown: boolean): void {
  hint.hidden = !shown;
  element('hint').ariaExpanded = `${shown}`;
}
