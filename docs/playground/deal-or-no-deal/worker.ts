// Early in a game, exact answers would stall the page for a player who is not risk-neutral, or against
// the classic banker. So every answer is computed off the page's thread.

import { riskOfLess } from '../../../src/cli/deal-or-no-deal/judging';
import { type Call, estimate, judge, type Player, type Range, type Verdict } from './judge';

const jobs = {
  hint: (player: Player, call: Call): { verdict: Verdict; risk: Range } => ({
    verdict: judge(player, call),
    risk: riskOfLess(call.offer, {
      ...player.rules,
      utility: player.utility,
      remaining: call.remaining,
    }),
  }),
  verdicts: (player: Player, calls: Call[]): Verdict[] => calls.map((call) => judge(player, call)),
  estimate,
};

export type Job = keyof typeof jobs;
export type Question<Name extends Job> = Parameters<(typeof jobs)[Name]>;
export type Answer<Name extends Job> = ReturnType<(typeof jobs)[Name]>;

onmessage = ({ data: [job, player, input] }: MessageEvent<[Job, Player, never]>) => {
  postMessage(jobs[job](player, input));
};
