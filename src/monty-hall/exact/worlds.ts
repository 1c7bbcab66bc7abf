import type { Chance } from '../../core/chance';
import { consistencyCheck } from '../../core/consistency';
import { drawFrom } from '../answers';
import { askHost, hostStep } from '../house';
import { drawLayout } from '../layout';
import type { Step } from '../moves';
import { apply, begin, copy, type Position, prizesAmong } from '../position';
import type { ResolvedRules } from '../rules';
import { askStrategy, pickStep, type Strategy, strategyStep } from '../strategies';
import { type Branch, branches } from './branches';
import { type Fraction, multiply, ONE, sum } from './fraction';
import { addTo, groupBy } from './groups';
import { impossibleHistory, type Observed, observedKey } from './history';
import { Budget } from './limits';

/** One way that things may stand, with the probability of getting there. */
export interface World {
  readonly position: Position;
  /** Which of the rules' hosts runs it, counted from 0. */
  readonly host: number;
  readonly probability: Fraction;
}

/** Worlds with one history, which the player cannot tell apart. There is always at least one. */
export type Worlds = readonly World[];

/** What the player sees in `worlds` is the same in each, so any of them shows it. */
export function shared(worlds: Worlds): Position {
  return worlds[0]!.position;
}

/** One walk of the game tree, within the limits. */
export class Walk {
  readonly budget: Budget;
  private readonly consultHost = consistencyCheck('the host');
  private readonly consultStrategy = consistencyCheck('the strategy');

  constructor(private readonly rules: ResolvedRules) {
    this.budget = new Budget(rules);
  }

  /** Every layout, before the pick. */
  layouts(): Worlds {
    const worlds: World[] = [];
    for (const { outcome, probability } of branches((chance) => drawLayout(this.rules, chance))) {
      if (worlds.length > 0) this.budget.addGames(1);
      this.budget.addMove(probability.bottom);
      worlds.push({ position: begin(this.rules, outcome), host: outcome.host, probability });
    }
    return worlds;
  }

  /** The worlds after the player's `step`, which he takes with this probability. */
  afterPlayer(worlds: Worlds, step: Step, probability = ONE): Worlds {
    return worlds.map((world) => this.after(world, { outcome: step, probability }));
  }

  /** The worlds after the host's move, by what the player sees of it. */
  afterHost(worlds: Worlds): Map<string, World[]> {
    const bySight = new Map<string, World[]>();
    for (const world of worlds) {
      this.budget.addGames(-1);
      for (const branch of this.hostBranches(world.position)) {
        this.budget.addGames(1);
        addTo(bySight, sight(world.position, branch.outcome), this.after(world, branch));
      }
    }
    return bySight;
  }

  /** The worlds that fit a history. */
  follow(history: readonly Observed[]): Worlds {
    let worlds = this.layouts();
    history.forEach((observed, index) => {
      const { type } = observed.step;
      const byHost = type === 'open' || type === 'noOffer';
      worlds = byHost ? this.seeing(worlds, observed) : this.afterPlayer(worlds, observed.step);
      if (worlds.length === 0) throw impossibleHistory(index);
    });
    return worlds;
  }

  /** Calls `visit` at the end of every history that a strategy can lead to. */
  playOut(
    strategy: Strategy,
    pick: number | null,
    visit: (finished: Worlds) => void,
    worlds = this.layouts(),
  ): void {
    const position = shared(worlds);
    if (position.phase === 'over') return visit(worlds);
    if (position.phase === 'host') {
      for (const next of this.afterHost(worlds).values()) this.playOut(strategy, pick, visit, next);
      return;
    }
    const moves = branches(this.playerMove(strategy, pick, position));
    const choices = groupBy(moves, ({ outcome }) => sight(position, outcome));
    this.budget.addGames((choices.length - 1) * worlds.length);
    for (const alike of choices) {
      const next = this.afterPlayer(worlds, alike[0]!.outcome, totalProbability(alike));
      this.playOut(strategy, pick, visit, next);
    }
  }

  private seeing(worlds: Worlds, observed: Observed): Worlds {
    const seen = observedKey(observed);
    const fitting: World[] = [];
    for (const world of worlds) {
      this.budget.addGames(-1);
      for (const branch of this.hostBranches(world.position)) {
        const next = this.after(world, branch);
        if (sight(world.position, branch.outcome) !== seen) continue;
        this.budget.addGames(1);
        fitting.push(next);
      }
    }
    return fitting;
  }

  private after(world: World, { outcome, probability }: Branch<Step>): World {
    const next = {
      position: copy(world.position),
      host: world.host,
      probability: multiply(world.probability, probability),
    };
    this.budget.addMove(next.probability.bottom);
    apply(next.position, outcome);
    return next;
  }

  // A user's function is asked before `branches` starts, so that it is not asked once a branch.
  private hostBranches(position: Position): Iterable<Branch<Step>> {
    const { host } = position;
    if (typeof host !== 'function') return branches((chance) => hostStep(position, chance));
    const lottery = this.consultHost(() => askHost(host, position));
    return branches((chance) => drawFrom(lottery, chance));
  }

  private playerMove(
    strategy: Strategy,
    pick: number | null,
    position: Position,
  ): (chance: Chance) => Step {
    if (position.phase === 'pick') return (chance) => pickStep(position, pick, chance);
    if (typeof strategy !== 'function') return (chance) => strategyStep(strategy, position, chance);
    const lottery = this.consultStrategy(() => askStrategy(strategy, position));
    return (chance) => drawFrom(lottery, chance);
  }
}

/** What the player sees of a step. */
export function sight(position: Position, step: Step): string {
  const prizeDoors = step.type === 'open' ? prizesAmong(position, step.opened) : [];
  return observedKey({ step, prizeDoors });
}

export function totalProbability(ways: readonly { probability: Fraction }[]): Fraction {
  return sum(ways.map(({ probability }) => probability));
}
