// Three engines play exactly the same games: standard.ts, graph-trials.ts and plain.ts. This file
// gives each strategy the fastest one that supports it.

import { anyValue, type Conditions, meets } from '../../core/fast-path';
import type { Run } from '../../core/simulate';
import { candidates, type ResolvedRules } from '../rules';
import { type Strategy, type StrategyName, switchProbability } from '../strategies';
import type { View } from '../view';
import { buildGraph, type Graph } from './graph';
import { MAX_STRATEGIES, playGraphTrials } from './graph-trials';
import { isStandard, playStandardTrials } from './standard';
import { newScore, type Score } from './tally';
import { type Plan, type Player, playTrials } from './plain';

export type Engine = 'standard' | 'graph' | 'plain';

/**
 * The graph is built by the machine's own moves, so it supports any rule whose randomness comes
 * from `Chance`.
 */
const GRAPH_RULES: Conditions<ResolvedRules> = {
  // Larger games seldom have a graph that fits, and the hot loop's `wordBelow` needs small counts.
  doors: ({ doors }) => doors <= 1000,
  prizes: anyValue,
  prior: anyValue,
  // Building recurses once for each move.
  rounds: ({ rounds }) => rounds.length <= 50,
  // A function may keep state, or depend on the whole history.
  host: (rules) => candidates(rules).every(({ host }) => typeof host !== 'function'),
};

/** With fewer trials, building even the smallest graph takes longer than it saves. */
const FEWEST_TRIALS = 500;

/** The trials of one run. It keeps the scores, and the graph once it has one. */
export class Trials {
  /** One for each strategy of the run. */
  readonly scores: readonly Score[];
  private readonly engine: Engine;
  /** The players on `engine`, and those left to the plain engine. */
  private readonly fast: Player[] = [];
  private readonly plain: Player[] = [];
  private readonly baseline: Player | null;
  private graph: Graph | null = null;
  private played = 0;
  private nextAttempt = FEWEST_TRIALS;

  constructor(
    private readonly plan: Plan,
    strategies: readonly Strategy[],
    private readonly run: Run<View>,
  ) {
    this.engine = bestEngine(plan.rules, strategies, run);
    const players = strategies.map((strategy) => this.enrol(strategy));
    this.scores = players.map(({ score }) => score);
    this.baseline = run.baseline === null ? null : players[run.baseline]!;
  }

  /** Plays a batch, and says which engine played it for the named strategies. */
  play(firstTrial: number, count: number): Engine {
    const { plan, run, fast, plain, baseline } = this;
    this.played += count;
    if (this.engine === 'standard') {
      playStandardTrials(plan, fast, run.stream, firstTrial, count, baseline);
      return 'standard';
    }
    const graph = this.graphIfWorthIt();
    if (graph) {
      const scores = fast.map(({ score }) => score);
      playGraphTrials(graph, scores, run.stream, firstTrial, count, baseline?.score ?? null);
    }
    const rest = graph ? plain : [...fast, ...plain];
    if (rest.length > 0) playTrials(plan, rest, run, firstTrial, count, baseline);
    return graph ? 'graph' : 'plain';
  }

  private enrol(strategy: Strategy): Player {
    // With a seed, strategies that decide alike play the same games, so they are played once.
    const twin = this.fast.find((other) => decideAlike(strategy, other.strategy, this.plan.rules));
    if (twin) return twin;
    const fitsGraph = typeof strategy !== 'function' && this.fast.length < MAX_STRATEGIES;
    const isFast = this.engine === 'standard' || (this.engine === 'graph' && fitsGraph);
    const player = { strategy, score: newScore() };
    (isFast ? this.fast : this.plain).push(player);
    return player;
  }

  /**
   * Building one move of the graph is faster than playing one trial on the plain engine, so the
   * graph may have as many moves as there are trials. A run in batches tries again whenever its
   * trials have doubled.
   */
  private graphIfWorthIt(): Graph | null {
    if (!this.graph && this.fast.length > 0 && this.played >= this.nextAttempt) {
      const names = this.fast.map(({ strategy }) => strategy as StrategyName);
      this.graph = buildGraph(this.plan, names, this.played);
      this.nextAttempt = 2 * this.played;
    }
    return this.graph;
  }
}

function bestEngine(
  rules: ResolvedRules,
  strategies: readonly Strategy[],
  { stream, report, baseline }: Run<View>,
): Engine {
  // Only the plain engine builds views, and takes its draws in sequence as an `rng` needs.
  if (report || !stream.isSeeded) return 'plain';
  if (isStandard(rules)) return 'standard';
  // A comparison needs all strategies on one engine, and the graph cannot play a function.
  if (baseline !== null && strategies.some((it) => typeof it === 'function')) return 'plain';
  return meets(rules, GRAPH_RULES) ? 'graph' : 'plain';
}

function decideAlike(one: Strategy, other: Strategy, { rounds }: ResolvedRules): boolean {
  if (typeof one === 'function' || typeof other === 'function') return false;
  const alike = (isLast: boolean): boolean =>
    switchProbability(one, isLast) === switchProbability(other, isLast);
  return alike(true) && (rounds.length === 1 || alike(false));
}
