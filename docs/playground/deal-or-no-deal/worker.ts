// The exact answers take up to seconds early in a game, so they are worked out off the page's thread.

import {
  type Advice,
  advise,
  type Estimate,
  estimateRiskAversion,
  type RecordedCall,
  type RiskAversion,
  type Rules,
} from 'door-or-deal/deal-or-no-deal';

export interface Question {
  rules: Rules;
  calls: RecordedCall[];
  utility: RiskAversion;
}

const jobs = {
  advice: ({ rules, calls, utility }: Question): Advice[] =>
    calls.map((call) => advise({ ...rules, ...call, utility })),
  estimate: ({ rules, calls, utility }: Question): Estimate =>
    estimateRiskAversion({ ...rules, calls, wealth: utility.wealth }),
};

export type Job = keyof typeof jobs;
export type Answer<Name extends Job> = ReturnType<(typeof jobs)[Name]>;

onmessage = ({ data: [job, question] }: MessageEvent<[Job, Question]>) => {
  postMessage(jobs[job](question));
};
