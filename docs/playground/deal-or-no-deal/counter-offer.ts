import type { View, ViewIn } from 'door-or-deal/deal-or-no-deal';
import { readAmount } from '../../../src/cli/amounts';
import { tidyAnswer } from '../../../src/cli/text';
import { money } from '../figures';
import { element, showButton } from '../page';

const PRICE_LIMIT = 1e9;

const price = element<HTMLInputElement>('price');

/** The Counter button, and the form that it opens. `counter` gets only a price above the offer. */
export function drawCounterOffer(view: View, counter: (amount: number) => void): void {
  showForm(false);
  showButton('counter', view.phase === 'decide' && view.countersLeft > 0 && openForm);
  element('cancel').onclick = closeForm;
  element('haggle').onkeydown = ({ key }) => {
    if (key === 'Escape') closeForm();
  };
  element('haggle').onsubmit = (event) => {
    event.preventDefault();
    if (view.phase === 'decide') submit(view, counter);
  };
  // A warning must not outlive the price that it is about.
  price.oninput = () => showButton('ask-anyway', false);
}

function submit(
  { offer, remaining, currency }: ViewIn<'decide'>,
  counter: (amount: number) => void,
): void {
  const amount = readAmount(tidyAnswer(price.value), currency);
  const highest = Math.max(...remaining);
  if (typeof amount === 'string') showFault(`${amount}.`);
  else if (amount >= PRICE_LIMIT) showFault('Type an amount under a billion.');
  else if (amount <= offer) showFault(`Ask for more than the offer of ${money(offer, currency)}.`);
  else if (amount <= highest) counter(amount);
  else {
    const warning =
      `The banker never pays more than the highest amount left, ${money(highest, currency)}. ` +
      'You would lose the offer for nothing.';
    showFault(warning, () => counter(amount));
  }
}

function openForm(): void {
  showForm(true);
  price.value = '';
  price.focus();
  showFault('');
}

function closeForm(): void {
  showForm(false);
  element('counter').focus();
}

/** The form replaces the other choices. */
function showForm(shown: boolean): void {
  element('haggle').hidden = !shown;
  element('choices').hidden = shown;
}

/** A warning comes with a button of its own, so that a second Enter cannot dismiss it unread. */
function showFault(fault: string, askAnyway: (() => void) | false = false): void {
  element('price-fault').textContent = fault;
  price.ariaInvalid = `${fault !== ''}`;
  showButton('ask-anyway', askAnyway);
}
