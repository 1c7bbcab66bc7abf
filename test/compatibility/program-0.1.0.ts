// A strict program, written against the types of 0.1.0. It is compiled against the installed package,
// and never run. It must keep compiling as it stands.

import * as root from 'door-or-deal';
import * as deal from 'door-or-deal/deal-or-no-deal';
import * as monty from 'door-or-deal/monty-hall';

export function playAny<State, View, Action>(game: root.Machine<State, View, Action>): View {
  let state = game.start();
  for (let action; (action = game.legalActions(state)[0]);) state = game.play(state, action);
  return game.view(game.restore(JSON.stringify(state)));
}

export function explain(error: unknown): root.ErrorCode | null {
  const own: Error = new deal.GameError('TOO_LARGE', 'mine');
  return error instanceof root.GameError && error !== own ? error.toJSON().code : null;
}

export function byAnyNames(
  doors: Record<string, monty.Strategy>,
  cases: Record<string, deal.Strategy>,
): (number | undefined)[] {
  return [
    monty.simulate({ strategies: doors }).strategies['mine']?.wins,
    deal.simulate({ strategies: cases }).strategies['mine']?.mean,
  ];
}

export function montyHall(name: monty.HostName, rng: root.Rng = root.cryptoRng) {
  const style: Required<monty.HostStyle> = {
    informed: true,
    offerIfRight: 1,
    offerIfWrong: 0.5,
    prefers: [1, 2, 3],
  };
  const own: monty.HostFunction = ({ others, toOpen }): monty.Choice<monty.HouseAction> => [
    { type: 'open', doors: others.slice(0, toOpen), weight: 2 },
    { type: 'noOffer' },
  ];
  const hosts: monty.WeightedHost[] = [{ host: name }, { host: style, weight: 2 }, { host: own }];
  const rules: monty.Rules = { doors: 3, prizes: 1, prior: [1, 1, 2], rounds: [1], host: hosts };
  const options: monty.GameOptions = { ...rules, rng };
  const game: monty.Game = root.montyHall.createGame(options);
  const setup: monty.Setup = { prizeDoors: [2] };
  let state: monty.State = game.step(game.start(setup), { type: 'pick', door: 1 });
  const table: monty.HouseView | null = game.houseView(state);
  const reply: monty.HouseAction | null = game.houseMove(state);
  if (table && reply && !game.check(state, reply, 'house')) state = game.step(state, reply);

  const saved = game.rules(state);
  saved.doors = 4;
  delete saved.prior;
  let edited = game.rules(state);
  edited = { ...edited, host: 'hell' };
  const view: monty.View = game.view(state);
  const doors: monty.Door[] = view.doors;
  const phase: monty.Phase = view.phase;
  const result: monty.Result | null = view.result;
  const ending: monty.Ending | undefined = result?.ending;
  const taken = (type: 'pick' | 'switch', door: number): monty.Move => ({ type, door });
  const history: monty.Move[] = [taken('pick', 1), ...view.history.slice(1)];
  for (const move of history) game.step(state, move);

  const strategy: monty.StrategyFunction = (offered: monty.ViewIn<'decide'>) =>
    offered.held > 1 ? { type: 'stay' } : { type: 'switch' };
  const named: monty.Strategy = 'switchLast' satisfies monty.StrategyName;
  const run: monty.SimulationOptions<'mine' | 'named'> & monty.BatchOptions = {
    ...edited,
    strategies: { mine: strategy, named },
    onTrial: ({ view }) => view.result.won,
  };
  const shards: monty.Simulation<'mine' | 'named'>[] = [
    ...monty.simulateInBatches<'mine' | 'named'>(run),
  ];
  const tally: monty.Tally = monty.merge(shards).strategies.mine;
  const rate: monty.Rate = monty.simulate({ strategies: ['random'] }).strategies.random.givenOffer;
  const interval: monty.Interval = tally.interval;
  const some = <Name extends monty.StrategyName>(names: Name[]): monty.Simulation<Name> =>
    monty.simulate({ strategies: names });
  const loose: monty.SimulationOptions = { strategies: ['stay', 'switch'] };

  const question: monty.EvaluationOptions = { ...rules, strategy, pick: 1 };
  const evaluation: monty.Evaluation = monty.evaluate(question);
  const games: monty.Outcome[] = (monty.outcomes(question) satisfies monty.Outcomes).games;
  const seen: monty.PosteriorOptions = { ...rules, history };
  const posterior: monty.Posterior = monty.posterior(seen);
  const chance: monty.Exact | undefined = posterior.doors[0]?.probability;
  const best: monty.Solution = monty.solve(game.rules(state));
  const move: monty.PlayerAction = best.strategy(view);
  return [doors, phase, ending, rate, interval, some, loose, evaluation, games, chance, move];
}

export function dealOrNoDeal(name: deal.EditionName, rounding: deal.Rounding) {
  const edition: deal.Edition = {
    amounts: [1, 5, 50],
    rounds: [1],
    banker: { power: 1, shares: [0.5], noise: 0, rounding },
    swap: false,
    playOn: false,
    currency: 'EUR',
  };
  const released: deal.Rounding = deal.editions[name].banker.rounding;
  const style: deal.BankerStyle = { ...deal.editions.uk.banker, rounding: released };
  const own: deal.BankerFunction = (table, rng): deal.Prize | null =>
    table.round > 1 ? deal.calculateOffer({ ...table, banker: 'us', rng }) : { amount: 1 };
  const bankers: deal.Banker[] = [style, own, 'fair' satisfies deal.BankerName];
  const rules: deal.Rules = { ...edition, banker: bankers[0]! };
  const options: deal.GameOptions = { ...rules, rng: deal.seededRng('a') };
  const game: deal.Game = root.dealOrNoDeal.createGame(options);
  const setup: deal.Setup = { layout: [5, { amount: 1, label: null }, 50] };
  let state: deal.State = game.start(setup);

  const aimed = (type: 'pick' | 'open' | 'swap'): deal.PlayerAction => ({ type, caseNumber: 1 });
  const plain = (type: 'deal' | 'noDeal' | 'keep'): deal.PlayerAction => ({ type });
  const offered: deal.HouseAction = { type: 'offer', amount: 3, label: 'a hat' };
  for (const action of [aimed('pick'), offered, plain('keep')]) state = game.step(state, action);

  const saved = game.rules(state);
  saved.banker = 'us';
  saved.edition = 'us';
  const view: deal.View = game.view(state);
  const cases: deal.Case[] = view.cases;
  const board: deal.BoardEntry[] = view.board;
  const phase: deal.Phase = view.phase;
  const result: deal.Result | null = view.result;
  const turn: 'player' | 'house' | null = view.turn;
  const history: deal.Move[] = view.history;
  const labels = history.map((move) => (move.type === 'offer' ? move.label?.length : undefined));
  const targets = history.map((move) => ('caseNumber' in move ? move.caseNumber + 1 : 0));

  const offer: deal.Offer = { round: 1, amount: 3, label: null, mean: 4 };
  const table: deal.HouseView = { remaining: [1], mean: 1, round: 1, roundCount: 1, offers: [] };
  const call: deal.Call = { ...table, offers: [offer], offer: 3 };
  const asked: deal.OfferOptions = { ...rules, ...table };
  const amount: number | null = deal.calculateOffer(asked);
  own(view, Math.random);

  const strategy: deal.StrategyFunction = ({ offer, mean }): deal.Decision => ({
    type: offer > mean ? 'deal' : 'noDeal',
  });
  const threshold: deal.Threshold = { fromRound: 2, atLeast: 1, shareOfMean: 0.5 };
  const named: deal.Strategy = 'lastOffer' satisfies deal.StrategyName;
  const shared: deal.RunOptions<deal.ViewIn<'over'>> = { seed: 1, trials: 5, confidence: 0.9 };
  const run: deal.SimulationOptions = { ...shared, strategies: { strategy, threshold, named } };
  const whole: deal.RunResult<string, deal.Tally> = deal.merge([deal.simulate(run)]);
  const batches: deal.Simulation<deal.StrategyName>[] = [...deal.simulateInBatches()];
  const bins: deal.Bin[] = deal.simulate().strategies.noDeal.histogram;

  const risk: deal.RiskAversion = { riskAversion: 1, wealth: 10 };
  const utility: deal.Utility = risk.wealth > 0 ? risk : Math.sqrt;
  const question: deal.AdviceOptions = { ...saved, remaining: view.remaining, offer: view.offer };
  const advice: deal.Advice = deal.advise({ ...question, utility });
  game.play(state, advice.action);
  const worth: deal.Evaluation = deal.evaluate({ strategy } satisfies deal.EvaluationOptions);
  const best: deal.Solution = deal.solve({ utility } satisfies deal.SolutionOptions);
  game.play(state, best.strategy(view.phase === 'decide' ? view : call));
  return [cases, board, phase, result, turn, labels, targets, amount, whole, batches, bins, worth];
}
