import type { View, ViewIn } from 'door-or-deal/deal-or-no-deal';
import { foreignSign, readAmount } from '../../../src/front-end/amounts';
import { moneyOf } from '../../../src/front-end/money';
import { quote, tidyAnswer } from '../../../src/front-end/text';
import { money } from '../figures';
import { element, showButton } from '../page';

const PRICE_LIMIT = 1e9;

const price = element<HTMLInputElement>('price');

/** The move that asks for a price, or `false` if the library finds that price too low. */
type CounterAt = (amount: number) => (() => void) | false;

/** The Counter button, and the form that it opens. */
export function drawCounterOffer(view: View, counterAt: CounterAt): void {
  showForm(false);
  showButton('counter', view.phase === 'decide' && view.countersLeft > 0 && openForm);
  element('cancel').onclick = closeForm;
  element('haggle').onkeydown = ({ key }) => {
    if (key === 'Escape') closeForm();
  };
  element('haggle').onsubmit = (event) => {
    event.preventDefault();
    if (view.phase === 'decide') submit(view, counterAt);
  };
  // A warning must not outlive the price that it is about.
  price.oninput = () => showFault('');
}

function submit({ offer, remaining, currency }: ViewIn<'decide'>, counterAt: CounterAt): void {
  const typed = tidyAnswer(price.value);
  if (typed === '') return showFault('Type your price.');
  const amount = readAmount(typed, currency);
  if (typeof amount === 'string') return showFault(`${amount}.`);
  const sign = foreignSign(typed, currency);
  if (sign)
    return showFault(
      `${quote(sign)} is another currency's sign. Ask in ${moneyOf(currency).plural}.`,
    );
  if (amount >= PRICE_LIMIT) return showFault('Type an amount under a billion.');
  const counter = counterAt(amount);
  if (!counter) {
    const why = amount > offer ? ' A price is rounded down to what the banker can pay.' : '';
    return showFault(`Ask for more than the offer of ${money(offer, currency)}.${why}`);
  }
  const highest = Math.max(...remaining);
  if (amount <= highest) return counter();
  const warning =
    `The banker never pays more than the highest amount left, ${money(highest, currency)}. ` +
    'You would lose the offer for nothing.';
  showFault(warning, counter);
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
  if (fault) element('price-fault').scrollIntoView({ block: 'nearest' });
}
