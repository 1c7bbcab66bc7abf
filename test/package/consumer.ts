// The tests of the types. This file is compiled against the installed package, and never run.

import { dealOrNoDeal, GameError, type Machine, montyHall } from 'door-or-deal';
import * as deal from 'door-or-deal/deal-or-no-deal';
import * as monty from 'door-or-deal/monty-hall';

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** `typeOf(value).is<Type>(true)` compiles only for exactly that type. */
declare function typeOf<Actual>(value: Actual): { is<Type>(same: Same<Actual, Type>): void };

export function viewsNarrowByPhase(doors: monty.View, cases: deal.View) {
  typeOf(doors.result).is<monty.Result | null>(true);
  if (doors.phase === 'over') typeOf(doors.result.won).is<boolean>(true);
  else typeOf(doors.result).is<null>(true);
  if (doors.phase === 'pick') typeOf(doors.held).is<null>(true);
  else typeOf(doors.held).is<number>(true);
  if (cases.phase === 'over') typeOf(cases.result.winnings).is<number>(true);
  if (doors.phase === 'over') typeOf(doors.doors[0]!.prize).is<boolean>(true);
  if (cases.phase === 'counter') typeOf(cases.counter).is<number>(true);
  if (cases.phase === 'reveal') typeOf(cases.revealing).is<number>(true);
  if (cases.phase === 'decide' || cases.phase === 'counter') typeOf(cases.offer).is<number>(true);
  else typeOf(cases.offer).is<null>(true);
}

export function strategiesAreTypedByTheirNames() {
  const namesIn = <Name extends string>(run: { strategies: Record<Name, unknown> }) =>
    typeOf(Object.keys(run.strategies) as Name[]);

  namesIn(monty.simulate()).is<('stay' | 'switch')[]>(true);
  namesIn(monty.simulate({ strategies: ['random'] })).is<'random'[]>(true);
  namesIn(deal.simulate({ seed: 1 })).is<deal.StrategyName[]>(true);
  const own = monty.simulate({
    strategies: { a: 'stay', b: ({ others }) => ({ type: 'switch', door: others[0]! }) },
  });
  namesIn(own).is<('a' | 'b')[]>(true);
  namesIn(monty.merge([own])).is<('a' | 'b')[]>(true);
  typeOf(own.strategies.a.winRate).is<number>(true);
  for (const batch of deal.simulateInBatches({ strategies: { c: { atLeast: 1 } } })) {
    namesIn(batch).is<'c'[]>(true);
  }
}

export function eachActionIsAMember(
  open: Extract<deal.PlayerAction, { type: 'open' }>,
  offer: Extract<deal.Move, { type: 'offer' }>,
  change: Extract<monty.Move, { type: 'switch' }>,
) {
  typeOf(open.caseNumber).is<number>(true);
  typeOf(offer.label).is<string | null>(true);
  typeOf(change.door).is<number>(true);
}

export function aGamesRulesAreAllThere(doors: monty.Game, cases: deal.Game) {
  typeOf(doors.rules(doors.start()).rounds).is<readonly number[]>(true);
  typeOf(cases.rules(cases.start()).amounts).is<readonly deal.Prize[]>(true);
  typeOf(cases.rules(cases.start()).counterOffers).is<number>(true);
}

export function undefinedMeansTheDefault(game: deal.Game, state: deal.State) {
  monty.createGame({ doors: undefined, host: { informed: undefined }, autoReply: undefined });
  monty.simulateInBatches({ seed: undefined, pick: undefined, batchSize: undefined });
  monty.evaluate({ strategy: () => [{ type: 'switch', door: undefined, weight: undefined }] });
  deal.createGame({ edition: undefined, banker: { noise: undefined }, swapOffers: undefined });
  deal.simulate({ seed: undefined, strategies: { a: { atLeast: 1, fromRound: undefined } } });
  deal.advise({ remaining: [], offer: undefined, utility: undefined });
  game.rewind(game.start({ layout: undefined }), { to: undefined });
  game.step(state, { type: 'reveal', amount: 1, label: undefined });
}

export function mistakesDoNotCompile(game: monty.Game, state: monty.State, other: deal.State) {
  // @ts-expect-error The player cannot move for the house.
  game.play(state, { type: 'noOffer' });
  // @ts-expect-error It is the other game's state.
  game.view(other);
  // @ts-expect-error A state is opaque.
  typeOf(state.layout);
  // @ts-expect-error There is no such option.
  monty.simulate({ trails: 1 });
  // @ts-expect-error There is no such strategy.
  monty.simulate({ strategies: ['swap'] });
  // @ts-expect-error The strategy is required.
  deal.evaluate({});
}

export function thePartsFit(game: deal.Game, state: deal.State, error: unknown) {
  const view = game.view(state);
  if (view.phase === 'decide') game.play(state, deal.solve().strategy(view));
  game.play(state, deal.advise({ ...game.rules(state), remaining: view.remaining }).action);
  deal.advise({ ...game.rules(state), ...view });
  deal.calculateOffer({ ...game.rules(state), ...view });
  for (const move of view.history) game.step(state, move);
  deal.createGame({ ...deal.editions.uk, banker: (table) => deal.calculateOffer(table) });
  monty.evaluate({ strategy: monty.solve().strategy });
  if (error instanceof GameError) typeOf(error.code).is<monty.ErrorCode>(true);

  const machines: Machine[] = [montyHall.createGame(), dealOrNoDeal.createGame()];
  return machines satisfies (Machine | montyHall.Game)[];
}

export function comparisonsAndTallies(views: Set<monty.View>, error: GameError) {
  const run = monty.simulate({ baseline: 'stay' });
  typeOf(run.differences.switch).is<monty.Difference | null>(true);
  typeOf(monty.merge([run]).differences).is<typeof run.differences>(true);
  typeOf(monty.tally({ games: views })).is<monty.Tally | null>(true);
  typeOf(monty.tally({ games: 6, wins: 4 } satisfies monty.TallyCounts)).is<monty.Tally | null>(
    true,
  );
  // @ts-expect-error A count needs its wins.
  monty.tally({ games: 6 });
  // @ts-expect-error Views have their own wins.
  monty.tally({ games: views, wins: 4 });
  const mine = deal.simulate({ strategies: { mine: 'noDeal' } });
  typeOf(deal.merge([mine])).is<deal.Simulation<'mine'>>(true);
  typeOf(deal.summarize(mine)).is<deal.SummaryRow[]>(true);
  typeOf(monty.summarize(JSON.parse('{}'))).is<monty.SummaryRow[]>(true);
  // @ts-expect-error It is a run of the other game.
  monty.summarize(mine);
  // @ts-expect-error A decision is "deal" or "noDeal".
  deal.advise({ edition: 'us', remaining: [1, 2], decision: 'Deal' });
  typeOf(deal.outcomes().distribution).is<deal.OutcomeRow[]>(true);
  typeOf(error.reason).is<deal.ErrorReason | null>(true);
}
