import type { View } from 'door-or-deal/deal-or-no-deal';
import { money } from '../figures';
import { element, showButton } from '../page';

/** A whole amount, as the page itself writes one. "75.000" could be read in two ways, so it is not. */
const PRICE = /^[$£€]?(\d{1,9}|[1-9]\d{0,2}(,\d{3}){1,2})$/;

const price = element<HTMLInputElement>('price');

/** The Counter button, and the form that it opens. `counter` gets only a price that beats the offer. */
export function drawCounterOffer(view: View, counter: (amount: number) => void): void {
  const { offer, countersLeft, currency } = view;
  showForm(false);
  showButton('counter', offer !== null && countersLeft > 0 && openForm);
  element('cancel').onclick = closeForm;
  element('haggle').onkeydown = ({ key }) => {
    if (key === 'Escape') closeForm();
  };
  element('haggle').onsubmit = (event) => {
    event.preventDefault();
    const typed = price.value.trim();
    const amount = Number(typed.replace(/\D/g, ''));
    if (!PRICE.test(typed))
      complain('Type a whole amount under a billion, such as 75000 or 75,000.');
    else if (amount <= offer!)
      complain(`Ask for more than his offer of ${money(offer!, currency)}.`);
    else counter(amount);
  };
}

function openForm(): void {
  showForm(true);
  complain('');
  price.value = '';
  price.focus();
}

function closeForm(): void {
  showForm(false);
  element('counter').focus();
}

/** The form takes the place of the other choices. */
function showForm(shown: boolean): void {
  element('haggle').hidden = !shown;
  element('choices').hidden = shown;
}

function complain(fault: string): void {
  element('price-fault').textContent = fault;
  price.ariaInvalid = `${fault !== ''}`;
}
