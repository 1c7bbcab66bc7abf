// A strict program, written against the types that 0.2.0 added. It is compiled against the installed
// package, and never run. It must keep compiling as it stands.

import * as root from 'door-or-deal';
import * as deal from 'door-or-deal/deal-or-no-deal';
import * as monty from 'door-or-deal/monty-hall';

export function undo<State>(game: root.Machine<State>, state: State): State {
  return game.rewind(game.rewind(game.reply(state), { to: -1 }));
}

export function toClient(error: root.GameError): { code: root.ErrorCode; message: string } {
  class AppError extends root.GameError {
    constructor(readonly status: number) {
      super('INVALID_ACTION', 'mine');
    }
  }
  return (error.code === 'TOO_LARGE' ? new AppError(413) : error).toJSON();
}

/** A shard as 0.2.0 stored it, with just the fields of that release. */
interface Stored<Tally> {
  trials: number;
  firstTrial: number;
  seed: number | string | null;
  confidence: number;
  fingerprint: string;
  strategies: { mine: Tally };
}

export function mergeStored(doors: Stored<monty.Tally>[], cases: Stored<deal.Tally>[]) {
  const wins: number = monty.merge(doors).strategies.mine.wins;
  const small: deal.Bin[] = deal.merge<'mine'>(cases).strategies.mine.underACent;
  const again: Stored<monty.Tally> = monty.merge([monty.merge(doors), ...doors]);
  return [wins, small, again];
}

export function montyHall(prior: number[] | undefined) {
  const game: monty.Game = monty.createGame({ prior, autoReply: false, rng: undefined });
  const state = game.reply(game.play(game.start(), { type: 'pick', door: 1 }));
  const rules: monty.FullRules = game.rules(state);
  const doors: number = rules.doors + rules.prizes + rules.rounds.length;
  const stay: Extract<monty.PlayerAction, { type: 'stay' }> = { type: 'stay' };
  const table: monty.Posterior = monty.posterior({ ...rules, history: game.view(state).history });
  const rows = table.doors.map(({ prior, likelihood }) => [prior.fraction, likelihood?.value]);
  const hosts = table.hosts.map(({ prior, probability }) => prior.value + probability.value);
  return [doors, stay, rows, hosts, table.evidence?.fraction];
}

export function wholeShow(edition: deal.EditionName = 'it') {
  const banker: deal.BankerFunction = ({ counter, round, mean }) =>
    counter ? counter : round === 2 ? 'swap' : mean;
  const game = deal.createGame({ edition, banker, swapOffers: 0.5, counterOffers: 2 });
  let state = game.start({ layout: 'unknown' });
  const house: deal.HouseAction[] = [
    { type: 'reveal', amount: 5, label: null },
    { type: 'offerSwap' },
    { type: 'acceptCounter' },
    { type: 'rejectCounter' },
  ];
  for (const action of house) state = game.step(state, action);
  state = game.play(state, { type: 'counter', amount: 10 });

  const rules: deal.FullRules = game.rules(state);
  const counts: number = rules.counterOffers + Number(rules.swapOffers);
  const view = game.view(state);
  const price: number = view.phase === 'counter' ? view.counter - view.offer : view.countersLeft;
  const awaited: number | null = view.phase === 'reveal' ? view.revealing : null;
  const limit = deal.calculateOffer({ ...rules, ...view, banker: { rounding: 5 }, counter: 20 });
  const advice: deal.Advice = deal.advise({ ...rules, ...view });
  return [counts, price, awaited, limit, advice];
}

export function episodes(view: deal.View, heard: { decision: string }) {
  const played: deal.FullCall[] = deal.callsOf(view);
  const typed: deal.RecordedCall = { remaining: [1, 5], offer: 2, decision: 'noDeal' };
  const calls = [...played, typed];
  const utility: deal.RiskAversion = { riskAversion: -1, wealth: 10 };
  const advice = calls.map((call) => deal.advise({ edition: 'us', ...call, utility }).breakEven);
  // A call from a spreadsheet, whose decision is any text.
  const loose = deal.advise({ edition: 'us', ...typed, ...heard });

  const question: deal.EstimateOptions = { edition: 'us', calls, wealth: 1000 };
  const { low, high, consistent, indifference }: deal.Estimate =
    deal.estimateRiskAversion(question);
  const next: deal.ForecastOptions = { edition: 'uk', remaining: [1, 5], round: 6, calls };
  const forecast: number = deal.forecastOffer(next);
  const fit: deal.Fit = deal.fitBanker({ edition: 'nl', games: [calls] } satisfies deal.FitOptions);
  const style: deal.FittedStyle = fit.banker;
  const errors: (number | null)[] = [fit.error, fit.unseenError, low, high, ...indifference];
  return [advice, loose, consistent, forecast, deal.solve({ banker: style }), errors];
}
