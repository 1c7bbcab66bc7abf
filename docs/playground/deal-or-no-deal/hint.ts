import type { Rules, View } from 'door-or-deal/deal-or-no-deal';
import { money } from '../figures';
import { element } from '../page';
import { ask, chosenUtility } from './adviser';

export function showHint(rules: Rules, view: View): void {
  const { remaining, currency } = view;
  const offer = view.offer!;
  const utility = chosenUtility(view);
  const hint = element('advice');
  hint.hidden = false;
  ask('advice', { rules, calls: [{ remaining, offer }], utility }, hint, (advice) => {
    const { action, breakEven } = advice[0]!;
    const who =
      utility.riskAversion === 0
        ? 'on average'
        : `for you, if you have ${money(utility.wealth, currency)} already`;
    hint.textContent =
      `${action.type === 'deal' ? 'Deal' : 'No deal'} is best ${who}: the offer is ` +
      `${money(offer, currency)}, and playing on is worth a sure ${money(breakEven, currency)}.`;
  });
  hint.scrollIntoView({ block: 'nearest' });
}

export function hideHint(): void {
  element('advice').hidden = true;
}
