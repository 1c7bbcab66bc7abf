import { advise, type Rules, type ViewIn } from 'door-or-deal/deal-or-no-deal';
import { judge, riskOfLess } from '../../../src/front-end/review';
import { element } from '../page';
import { hintText } from './findings';
import { chosenPlayer } from './player';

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
  const judgement = judge(advise({ ...rules, ...view, utility: player.utility }), player.money);
  setShown(true);
  hint.textContent = hintText(view.offer, judgement, riskOfLess(view, player), player);
  hint.scrollIntoView({ block: 'nearest' });
}

export function hideHint(): void {
  setShown(false);
}

function setShown(shown: boolean): void {
  hint.hidden = !shown;
  element('hint').ariaExpanded = `${shown}`;
}
