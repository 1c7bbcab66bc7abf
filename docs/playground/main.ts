import 'uplot/dist/uPlot.min.css';
import './style.css';
import './plot.css';
import './monty-hall/style.css';
import './deal-or-no-deal/style.css';

import type * as dealOrNoDeal from 'door-or-deal/deal-or-no-deal';
import type * as montyHall from 'door-or-deal/monty-hall';
import { chosen, renewPlotSeed, plotSeed } from './address';
import { copyLink } from './copy-link';
import { playDealOrNoDeal } from './deal-or-no-deal/game';
import { plotWinnings, type EditionRules } from './deal-or-no-deal/histogram';
import { plotConvergence } from './monty-hall/convergence';
import { type HostRules, playMontyHall } from './monty-hall/game';
import { element } from './page';
import { ignoreRepeatedPresses } from './presses';
import { restartOnChange } from './rule-menus';

function doorRules(): HostRules {
  return { host: chosen('host') as montyHall.HostName, doors: Number(chosen('door-count')) };
}

function caseRules(): EditionRules {
  const edition = chosen('edition') as dealOrNoDeal.EditionName;
  return { edition, swapOffers: edition === 'it', counterOffers: Number(chosen('counters')) };
}

function plotDoors(): void {
  plotConvergence(doorRules(), plotSeed());
}

function plotCases(): void {
  plotWinnings(caseRules(), chosen('strategy') as dealOrNoDeal.StrategyName, plotSeed());
}

/** Runs `show` now, and whenever one of the menus changes. */
function follow(menus: string[], show: () => void): void {
  for (const id of menus) element(id).addEventListener('change', show);
  show();
}

ignoreRepeatedPresses();

restartOnChange(['host', 'door-count'], () => playMontyHall(doorRules()));
follow(['host', 'door-count'], plotDoors);
restartOnChange(['edition', 'counters'], () => playDealOrNoDeal(caseRules()));
follow(['edition', 'strategy'], plotCases);

element('copy-link').onclick = copyLink;
element('rerun').onclick = () => {
  renewPlotSeed();
  plotDoors();
  plotCases();
};
