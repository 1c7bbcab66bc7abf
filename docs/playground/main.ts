import 'uplot/dist/uPlot.min.css';
import './style.css';
import './plot.css';
import './monty-hall/style.css';
import './deal-or-no-deal/style.css';

import type * as dealOrNoDeal from 'door-or-deal/deal-or-no-deal';
import type * as montyHall from 'door-or-deal/monty-hall';
import { chosen, convergenceSeed, renewConvergenceSeed } from './address';
import { copyLink } from './copy-link';
import { playDealOrNoDeal } from './deal-or-no-deal/game';
import { plotWinnings, type EditionRules } from './deal-or-no-deal/histogram';
import { plotConvergence } from './monty-hall/convergence';
import { type HostRules, playMontyHall } from './monty-hall/game';
import { element } from './page';
import { ignoreRepeatedPresses } from './presses';

function doorRules(): HostRules {
  return { host: chosen('host') as montyHall.HostName, doors: Number(chosen('door-count')) };
}

function caseRules(): EditionRules {
  const edition = chosen('edition') as dealOrNoDeal.EditionName;
  return { edition, swapOffers: edition === 'it', counterOffers: Number(chosen('counters')) };
}

function plotDoors(): void {
  plotConvergence(doorRules(), convergenceSeed());
}

function plotCases(): void {
  plotWinnings(caseRules(), chosen('strategy') as dealOrNoDeal.StrategyName);
}

/** Runs `show` now, whenever one of the menus changes, and when the player comes back to the page. */
function follow(menus: string[], show: () => void): void {
  for (const id of menus) element(id).addEventListener('change', show);
  // Back may bring this page out of the browser's cache, after a later page has played on. Its next move
  // would then overwrite that newer save.
  addEventListener('pageshow', ({ persisted }) => persisted && show());
  show();
}

ignoreRepeatedPresses();

follow(['host', 'door-count'], () => playMontyHall(doorRules()));
follow(['host', 'door-count'], plotDoors);
follow(['edition', 'counters'], () => playDealOrNoDeal(caseRules()));
follow(['edition', 'strategy'], plotCases);

element('copy-link').onclick = copyLink;
element('rerun').onclick = () => {
  renewConvergenceSeed();
  plotDoors();
};
