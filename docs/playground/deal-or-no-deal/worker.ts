// Early in a game, exact answers would stall the page for a player who is not risk-neutral, or against
// the classic banker. So every answer is computed off the page's thread.

import { advise, type FullCall, type View } from 'door-or-deal/deal-or-no-deal';
import { moneyOf } from '../../../src/front-end/money';
import {
  judge,
  type Player,
  type Review,
  review,
  riskAversionRange,
  riskOfLess,
} from '../../../src/front-end/review';

const jobs = {
  hint: (player: Player, { remaining, offer }: View & { offer: number }) => ({
    judgement: judge(
      advise({ ...player.rules, remaining, offer, utility: player.utility }),
      player.money,
    ),
    risk: riskOfLess({ remaining, offer }, player),
  }),
  review: (player: Player, calls: FullCall[]) => review(calls, player),
  range: (player: Player, findings: Review) => riskAversionRange(findings, player),
};

export type Job = keyof typeof jobs;
export type Question<Name extends Job> = Parameters<(typeof jobs)[Name]>;
export type Answer<Name extends Job> = ReturnType<(typeof jobs)[Name]>;

onmessage = ({ data: [job, player, input] }: MessageEvent<[Job, Player, never]>) => {
  // A message carries no methods, so the currency's formats are made again.
  postMessage(jobs[job]({ ...player, money: moneyOf(player.money.currency) }, input));
};
