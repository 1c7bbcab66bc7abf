// A depth-first walk of the game tree, grouped into information sets, with the machine's own moves.
// A game of 1,000 rounds is too deep for the call stack, so nothing here recurses.

import type { WeightedChoice } from '../../core/choice';
import { drawFrom } from '../callback-answers';
import { hostStep } from '../house';
import { drawLayout } from '../layout';
import { type Move, type Step, toStep } from '../moves';
import { apply, begin, copy, type Position, prizesAmong } from '../position';
import type { ResolvedRules } from '../rules';
import { pickStep, type Strategy, strategyStep } from '../strategies';
import { houseView, view, type ViewIn } from '../view';
import { type Branch, branches } from './branches';
import { type Ask, checkedAsker } from './callbacks';
import { divide, type Fraction, multiply, ONE, sum, sumOfWeights } from './fraction';
import { groupBy } from './group-by';
import { impossibleHistory, type Observed, observedKey } from './history';
import { Budget, digitsOf } from './limits';

/** A position, hidden parts included, with the probability of reaching it. */
export interface World {
  readonly position: Position;
  /** Which of the rules' hosts runs it, counted from 0. */
  readonly host: number;
  readonly probability: Fraction;
}

/**
 * An information set: worlds with one history, which the player cannot tell apart. There is always
 * at least one.
 */
export type Worlds = readonly World[];

/** Worlds that are built only when the walk gets to them, so that few are in memory at once. */
export type LaterWorlds = () => Worlds;

/** A position for reading what the player sees, which is the same in all of `worlds`. */
export function visiblePosition(worlds: Worlds): Position {
  return worlds[0]!.position;
}

/** One walk of the game tree, within the limits. */
export class TreeWalk {
  readonly budget: Budget;
  private readonly askHost: Ask;
  private readonly askStrategy: Ask;

  constructor(private readonly rules: ResolvedRules) {
    this.budget = new Budget(rules);
    this.askHost = checkedAsker('house', this.budget);
    this.askStrategy = checkedAsker('player', this.budget);
  }

  /** Every layout before the pick, for a walk that goes on to the end of each game. */
  layouts(): Worlds {
    const worlds: World[] = [];
    // Each costs three moves at least: the layout itself, the pick and the host's reply.
    for (const world of this.eachLayout(3)) this.budget.expectMoves(2 * worlds.push(world));
    return worlds;
  }

  /** The worlds after the player's `step`, which is taken with this probability. */
  afterPlayer(worlds: Worlds, step: Step, probability = ONE): Worlds {
    this.budget.expectMoves(worlds.length);
    return worlds.map((world) => {
      const reached = multiply(world.probability, probability);
      this.budget.addMove(reached.bottom);
      return moved({ ...world, probability: reached }, step);
    });
  }

  /** The worlds after the host's move, by what the player sees of it. */
  afterHost(worlds: Worlds): Map<string, LaterWorlds> {
    const byKey = new Map<string, { step: Step; before: World[] }>();
    for (const world of worlds) {
      this.budget.addGames(-1);
      for (const { outcome: step, probability } of this.hostBranches(world)) {
        this.budget.addGames(1);
        this.budget.addMove(probability.bottom);
        const key = visibleKey(world.position, step);
        if (!byKey.has(key)) {
          if (step.type === 'open') this.budget.addRuns(step.opened.length / 2);
          byKey.set(key, { step, before: [] });
        }
        byKey.get(key)!.before.push({ ...world, probability });
      }
    }
    const later = new Map<string, LaterWorlds>();
    byKey.forEach(({ step, before }, key) => later.set(key, allMoved(before, step)));
    return later;
  }

  /** The worlds that fit a history. They come one layout at a time, so none need be kept. */
  *follow(history: readonly Observed[]): Generator<World> {
    const keys = history.map(observedKey);
    let furthest = 0;
    for (const layout of this.eachLayout(1 + Math.min(history.length, 2))) {
      let world: World | null = layout;
      let index = 0;
      for (; index < history.length; index++) {
        world = this.afterSeeing(world, history[index]!.step, keys[index]!);
        if (!world) break;
      }
      furthest = Math.max(furthest, index);
      if (world) yield world;
    }
    if (furthest < history.length) throw impossibleHistory(furthest);
  }

  /** The worlds at the end of every history that a strategy can lead to. */
  *playOut(strategy: Strategy, pick: number | null): Generator<Worlds> {
    const pending: LaterWorlds[] = [() => this.layouts()];
    while (pending.length > 0) {
      const worlds = pending.pop()!();
      const { phase } = visiblePosition(worlds);
      if (phase === 'over') {
        yield worlds;
        continue;
      }
      const next =
        phase === 'host'
          ? Array.from(this.afterHost(worlds).values())
          : this.afterStrategy(worlds, strategy, pick);
      for (const later of next.reverse()) pending.push(later);
    }
  }

  /**
   * `movesEach` is the least that a layout will cost, so that too many layouts throw before any
   * work.
   */
  private *eachLayout(movesEach: number): Generator<World> {
    const { rules, budget } = this;
    for (const { outcome, probability } of branches(
      (chance) => drawLayout(rules, chance),
      ONE,
      (ways) => budget.expectMoves(ways * movesEach),
    )) {
      budget.addGames(1);
      budget.addMove(probability.bottom);
      yield { position: begin(rules, outcome), host: outcome.host, probability };
    }
  }

  /** The world after a move that the player saw as `key`; `null` if its host never makes it. */
  private afterSeeing(world: World, step: Step, key: string): World | null {
    if (world.position.phase !== 'host') return this.afterPlayer([world], step)[0]!;
    const ways: Fraction[] = [];
    for (const { outcome, probability } of this.hostBranches(world)) {
      this.budget.addMove(probability.bottom);
      if (visibleKey(world.position, outcome) === key) ways.push(probability);
    }
    return ways.length > 0 ? moved({ ...world, probability: sum(ways) }, step) : null;
  }

  private afterStrategy(worlds: Worlds, strategy: Strategy, pick: number | null): LaterWorlds[] {
    const choices = this.playerChoices(visiblePosition(worlds), strategy, pick);
    this.budget.addGames((choices.length - 1) * worlds.length);
    this.budget.expectMoves(choices.length * worlds.length);
    return choices.map(
      ({ step, probability }) =>
        () =>
          this.afterPlayer(worlds, step, probability()),
    );
  }

  private hostBranches({ position, probability }: World): Iterable<Branch<Step>> {
    const { host } = position;
    const expect = (ways: number): void => this.budget.expectMoves(ways);
    if (typeof host !== 'function') {
      return branches((chance) => hostStep(position, chance), probability, expect);
    }
    // A user's function is asked before `branches` starts, so that it is not asked once a branch.
    const choice = this.askHost(position, () => host(houseView(position)));
    return branches((chance) => drawFrom(choice, chance), probability, expect);
  }

  private playerChoices(position: Position, strategy: Strategy, pick: number | null): Choice[] {
    const isPick = position.phase === 'pick';
    if (!isPick && typeof strategy === 'function') {
      const call = (): unknown => strategy(view(position) as ViewIn<'decide'>);
      return this.distinctChoices(this.askStrategy(position, call));
    }
    const steps = branches(
      (chance) =>
        isPick ? pickStep(position, pick, chance) : strategyStep(strategy, position, chance),
      ONE,
      (ways) => this.budget.expectMoves(ways),
    );
    return Array.from(steps, ({ outcome, probability }) => ({
      step: outcome,
      probability: () => probability,
    }));
  }

  /** A strategy's weighted choice, with the entries for the same move merged. */
  private distinctChoices({ actions, weights }: WeightedChoice<Move>): Choice[] {
    const stepAt = (index: number): Step => toStep(actions[index]!);
    const groups = groupBy(weights.keys(), (index) =>
      observedKey({ step: stepAt(index), prizeDoors: [] }),
    );
    this.budget.expectMoves(groups.length);
    const parts = groups.map((group) => sumOfWeights(group.map((index) => weights[index]!)));
    const total = sum(parts);
    // Turning a weight into a fraction and adding it up takes about as long as reading so many entries.
    this.budget.addEntries(new Set(weights).size * (5 + digitsOf(total.bottom) / 1000));
    return groups.map((group, index) => ({
      step: stepAt(group[0]!),
      probability: () => divide(parts[index]!, total),
    }));
  }
}

/** A move of the player's. Its probability may be very long, so it is computed only when needed. */
interface Choice {
  readonly step: Step;
  readonly probability: () => Fraction;
}

function moved({ position, host, probability }: World, step: Step): World {
  const next = copy(position);
  apply(next, step);
  return { position: next, host, probability };
}

function allMoved(worlds: Worlds, step: Step): LaterWorlds {
  return () => worlds.map((world) => moved(world, step));
}

/** A key that is equal for steps that look the same to the player. */
export function visibleKey(position: Position, step: Step): string {
  const prizeDoors = step.type === 'open' ? prizesAmong(position, step.opened) : [];
  return observedKey({ step, prizeDoors });
}

export function totalProbability(worlds: Worlds): Fraction {
  return sum(worlds.map(({ probability }) => probability));
}
