import type { Rules, ViewIn } from 'door-or-deal/deal-or-no-deal';
import { element } from '../page';
import { ask, chosenPlayer } from './adviser';
import { hintText } from './findings';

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
  const player = chosenPlayer(rules, view);
  setShown(true);
  ask('hint', [player, view], hint, ({ judgement, risk }) => {
    hint.textContent = hintText(view.offer, judgement, risk, player);
    hint.scrollIntoView({ block: 'nearest' });
  });
}

export function hideHint(): void {
  setShown(false);
}

function setShown(shown: boolean): void {
  hint.hidden = !shown;
  element('hint').ariaExpanded = `${shown}`;
}
