import 'uplot/dist/uPlot.min.css';
import './style.css';

import type { EditionName, StrategyName } from 'door-or-deal/deal-or-no-deal';
import type { HostName, Rules } from 'door-or-deal/monty-hall';
import { plotConvergence } from './convergence';
import { playDealOrNoDeal } from './deal-or-no-deal';
import { plotWinnings } from './histogram';
import { playMontyHall } from './monty-hall';
import { element } from './page';

const chosen = (id: string): string => element<HTMLSelectElement>(id).value;

/** Runs `show` now, and whenever one of the menus changes. */
function follow(menus: string[], show: () => void): void {
  for (const id of menus) element(id).addEventListener('change', show);
  show();
}

function montyHallRules(): Rules {
  return { host: chosen('host') as HostName, doors: Number(chosen('door-count')) };
}

const edition = (): EditionName => chosen('edition') as EditionName;

follow(['host', 'door-count'], () => playMontyHall(montyHallRules()));
follow(['host', 'door-count'], () => plotConvergence(montyHallRules()));
element('rerun').onclick = () => plotConvergence(montyHallRules());

follow(['edition'], () => playDealOrNoDeal(edition()));
follow(['edition', 'strategy'], () => plotWinnings(edition(), chosen('strategy') as StrategyName));
