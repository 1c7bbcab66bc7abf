// A strict program, written against the types that 0.3.0 added. It is compiled against the installed
// package, and never run. It must keep compiling as it stands.

import * as root from 'door-or-deal';
import * as deal from 'door-or-deal/deal-or-no-deal';
import * as monty from 'door-or-deal/monty-hall';

export function translate(error: root.GameError): [string | null, root.ErrorReason | null] {
  const own = new root.GameError('INVALID_TARGET', 'mine', { field: null, reason: 'held' });
  const { field, reason } = (error.reason === 'alreadyOpen' ? own : error).toJSON();
  return [field, reason];
}

export function comparisons(baseline: string | null) {
  const doors = monty.simulate({ baseline });
  const cases = deal.merge([deal.simulate({ strategies: { mine: { atLeast: 5 } }, baseline })]);
  const differences: (monty.Difference | null)[] = [
    doors.differences.switch,
    cases.differences.mine,
  ];
  const built: deal.Difference = {
    mean: 0,
    standardDeviation: null,
    interval: null,
    better: 0,
    worse: 0,
  };
  const name: string | null = cases.baseline;
  return [name, built, differences.map((one) => one && one.interval![0] + one.better - one.worse)];
}

export function tallies(doors: monty.View[], cases: Set<deal.View>) {
  const options: monty.TallyOptions = { games: doors, confidence: 0.9 };
  const passed: Parameters<typeof monty.tally>[0] = options;
  const switched: (boolean | undefined)[] = [...passed.games].map(({ result }) => result?.switched);
  const summarise: (options: monty.TallyOptions) => monty.Tally | null = monty.tally;
  const groups: (monty.Tally | null)[] = [options].map(monty.tally);
  const winnings: deal.Tally | null = deal.tally({ games: cases } satisfies deal.TallyOptions);
  return [switched, summarise(options)?.givenOffer.winRate, groups, winnings?.mean];
}

export function distributions(rules: deal.FullRules, view: deal.View, decision: unknown) {
  const banker: deal.BankerStyle = { shares: [0.5, 1], noise: 0.2 };
  const question: deal.OutcomesOptions = { amounts: [1, 5, 50], banker, strategy: 'lastOffer' };
  const { mean, standardDeviation, min, median, max, dealsByRound, distribution }: deal.Outcomes =
    deal.outcomes(question);
  const rows: deal.OutcomeRow[] = deal.outcomes({ ...rules, ...view }).distribution;
  const figures: number[] = [mean, standardDeviation, min, median, max, ...dealsByRound];
  const cost: number | null = deal.advise({ ...rules, ...view, decision }).cost;
  const cells = distribution.map(
    ({ from, to, probability, atLeast }) => from + to + probability + atLeast,
  );
  return [rows, figures, cost, cells, deal.solve({ banker }).certaintyEquivalent];
}

export function offers(view: deal.HouseView, questions: deal.OfferOptions[]) {
  const passed: Parameters<typeof deal.calculateOffer>[0] = { remaining: [1, 5] };
  const ask: (options: deal.OfferOptions) => number | null = deal.calculateOffer;
  const amounts: (number | null)[] = questions.map(deal.calculateOffer);
  return [deal.calculateOffer(view), deal.calculateOffer(passed), ask(view), amounts];
}
