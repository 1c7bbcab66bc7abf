import type { Posterior, View } from 'door-or-deal/monty-hall';
import { element, showRows } from '../page';
import { openedDoors } from './story';

/** Bayes's table. With the few doors of the menu, no likelihood or evidence is ever `null`. */
export function drawBayes(view: View, { doors, evidence }: Posterior): void {
  const opened = openedDoors(view);
  const { result } = view;
  const shown =
    result?.ending === 'spoiled' ? `the car behind door ${result.prizeDoors[0]}` : 'no car';
  const did = opened ? `opened ${opened} and showed ${shown}` : 'offered no switch';
  element('evidence').textContent =
    view.phase === 'pick'
      ? 'The host has done nothing yet, so every door still has its prior. Pick one, and watch the table.'
      : `After you picked door ${result?.firstPick ?? view.held}, the host ${did}. ` +
        `The probability of exactly that was ${evidence!.fraction}.`;
  showRows(
    'bayes-rows',
    doors.map(({ number, prior, likelihood, probability }) => [
      `${number}`,
      ...[prior, likelihood!, evidence!, probability].map(({ fraction }) => fraction),
    ]),
  );
}
