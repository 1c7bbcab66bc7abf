import type { HostName, Posterior, View } from 'door-or-deal/monty-hall';
import { element, showRows } from '../page';
import { hostsMove } from './story';

/** The rule that gives each host's likelihoods. */
const HOST_RULES: Record<HostName, string> = {
  standard: 'This host knows where the car is, and opens only goats, chosen at random.',
  ignorant:
    'This host does not know where the car is, so he opens doors at random and may show it.',
  crawl:
    'This host always opens the lowest-numbered goats, so if he skips a door that is not yours, it hides the car.',
  hell: 'This host offers a switch only if your door hides the car, so his offer tells you to stay.',
  angelic:
    'This host offers a switch only if your door hides a goat, so his offer tells you to switch.',
};

/** Bayes's table. With the few doors of the menu, no likelihood or evidence is ever `null`. */
export function drawBayes(host: HostName, view: View, { doors, evidence }: Posterior): void {
  element('host-rule').textContent = HOST_RULES[host];
  element('evidence').textContent =
    view.phase === 'pick'
      ? 'The host has done nothing yet, so every door still has its prior. Pick one, and watch the table.'
      : `After you picked door ${view.result?.firstPick ?? view.held}, the host ${hostsMove(view)}. ` +
        `The probability of exactly that was ${evidence!.fraction}.`;
  showRows(
    'bayes-rows',
    doors.map(({ number, prior, likelihood, probability }) => [
      `${number}`,
      ...[prior, likelihood!, evidence!, probability].map(({ fraction }) => fraction),
    ]),
  );
}
