// Compiles a small variant to a decision diagram: a directed acyclic graph whose nodes are random draws.
//
// Named hosts and strategies get all their randomness from `Chance`, so a game is a series of
// questions, each settled by one draw. This runs the machine's own moves for every possible answer,
// and notes which question comes next. A trial then only has to follow the graph (graph-trials.ts).
// No rule is written a second time, and games that reach the same position share the rest of the graph.

import { type Chance, ChanceByDraws } from '../../core/chance';
import { choose } from '../../core/statistics';
import { drawLayout, type Layout } from '../layout';
import { hostStep } from '../house';
import type { Step } from '../moves';
import { apply, begin, copy, type Position } from '../position';
import type { ResolvedRules } from '../rules';
import { pickStep, type StrategyName } from '../strategies';
import { kindOf, KINDS } from './tally';
import { nextStep, type Plan } from './plain';

/**
 * A link is the index in `cells` of a question. That cell says how to answer it: n for one of n
 * uniformly, or ~i for one by the running totals `totals[i]`. A link for each answer follows it.
 *
 * The opening, which all strategies share, ends in a negative link: minus the index of a list with a
 * link for each strategy. From there a game leads to the `endOf` its kind.
 */
export interface Graph {
  readonly start: number;
  readonly cells: Int32Array;
  readonly totals: readonly (readonly number[])[];
}

/**
 * The end nodes lie below this index. It is a power of two, so that one test covers several links
 * ORed together.
 */
export const FIRST_QUESTION = 32;

/** Where games of one kind end: at a question whose only answer leads back to it. */
export function endOf(kind: number): number {
  return 2 * kind;
}

/** These limits keep a graph, and the work of building it, under about 20 MB. */
const MAX_CELLS = 1 << 19;
const MAX_TOTALS = 100_000;
const MAX_POSITIONS = 20_000;

/** The graph of some rules; `null` if it is too large, or takes more than about `maxMoves` moves. */
export function buildGraph(
  plan: Plan,
  strategies: readonly StrategyName[],
  maxMoves: number,
): Graph | null {
  const builder = new GraphBuilder(plan, strategies, Math.min(maxMoves, MAX_CELLS));
  return builder.build();
}

interface Question {
  readonly count: number;
  /** The running totals of the answers' weights; `null` if all are as likely. */
  readonly totals: readonly number[] | null;
}

function isPossible({ totals }: Question, answer: number): boolean {
  return totals === null || totals[answer]! > (totals[answer - 1] ?? 0);
}

/**
 * Replays scripted answers, and after them gives each question's first possible answer. It records
 * the questions.
 */
class ScriptedChance extends ChanceByDraws {
  readonly answers: number[] = [];
  readonly questions: Question[] = [];
  /** How many questions the last run asked. */
  asked = 0;
  private scripted = 0;

  /** Runs a move with the first `scripted` of `answers`. */
  run<Outcome>(move: (chance: Chance) => Outcome, scripted: number): Outcome {
    this.scripted = scripted;
    this.asked = 0;
    return move(this);
  }

  protected drawUnder(probability: number): boolean {
    // A fair coin uses a draw just as a uniform choice of two does, which is faster to follow.
    return (probability === 0.5 ? this.drawBelow(2) : this.drawAmong([probability, 1])) === 0;
  }

  protected drawBelow(count: number): number {
    return this.answer({ count, totals: null });
  }

  protected drawAmong(totals: readonly number[]): number {
    return this.answer({ count: totals.length, totals });
  }

  private answer(question: Question): number {
    if (this.asked >= this.scripted) {
      this.questions[this.asked] = question;
      this.answers[this.asked] = question.totals?.findIndex((total) => total > 0) ?? 0;
    }
    return this.answers[this.asked++]!;
  }
}

class GraphBuilder {
  private cells = new Int32Array(256);
  private size = FIRST_QUESTION;
  private readonly totals: (readonly number[])[] = [];
  private readonly totalsByKey = new Map<string, number>();
  private totalsSize = 0;
  /** Links to what is already built: by layout, and by position within the layout at hand. */
  private readonly layouts = new Map<string, number>();
  private readonly positions = new Map<string, number>();
  private readonly prizeSets = new Set<string>();
  private readonly prizeSetCount: number;
  private moves = 0;
  private isTooLarge = false;

  constructor(
    private readonly plan: Plan,
    private readonly strategies: readonly StrategyName[],
    private readonly maxMoves: number,
  ) {
    for (let kind = 0; kind < KINDS; kind++) this.cells.set([1, endOf(kind)], endOf(kind));
    this.prizeSetCount = countPrizeSets(plan.rules);
  }

  build(): Graph | null {
    const start = this.explore(
      (chance) => drawLayout(this.plan.rules, chance),
      (layout) => this.opening(layout),
    );
    return this.isTooLarge ? null : { start, cells: this.cells, totals: this.totals };
  }

  /** The pick and the host's first move, after which each strategy goes its own way. */
  private opening(layout: Layout): number {
    const { rules, pick } = this.plan;
    this.prizeSets.add(layout.prizeDoors.join());
    return this.once(this.layouts, `${layout.host} ${layout.prizeDoors.join()}`, () => {
      this.positions.clear();
      return this.afterMove(
        begin(rules, layout),
        (position, chance) => pickStep(position, pick, chance),
        (picked) => this.afterMove(picked, hostStep, (opened) => this.fork(opened)),
      );
    });
  }

  private fork(position: Position): number {
    return this.once(this.positions, keyOf(position), () => {
      return -this.store(this.strategies.map((strategy) => this.rest(position, strategy)));
    });
  }

  private rest(position: Position, strategy: StrategyName): number {
    if (position.phase === 'over') return endOf(kindOf(position));
    return this.afterMove(
      position,
      (now, chance) => nextStep(now, strategy, chance),
      (next) =>
        next.phase === 'over'
          ? endOf(kindOf(next))
          : this.once(this.positions, strategy + keyOf(next), () => this.rest(next, strategy)),
    );
  }

  private afterMove(
    position: Position,
    move: (position: Position, chance: Chance) => Step,
    linkFrom: (next: Position) => number,
  ): number {
    return this.explore(
      (chance) => move(position, chance),
      (step) => {
        const next = copy(position);
        apply(next, step);
        return linkFrom(next);
      },
    );
  }

  /** Stores every question that `move` can ask, and links each outcome to what `linkFrom` builds. */
  private explore<Outcome>(
    move: (chance: Chance) => Outcome,
    linkFrom: (outcome: Outcome) => number,
  ): number {
    const chance = new ScriptedChance();
    let outcome = chance.run(move, 0);

    /** The link to the question after `depth` answers, which have about `ways` combinations. */
    const linkAt = (depth: number, ways: number): number => {
      if (depth === chance.asked) {
        this.moves++;
        return this.canAfford(1) ? linkFrom(outcome) : 0;
      }
      const question = chance.questions[depth]!;
      if (!this.canAfford(ways * question.count)) return 0;
      const first = chance.answers[depth]!;
      const links: number[] = [];
      for (let answer = 0; answer < question.count && !this.isTooLarge; answer++) {
        const isDrawn = isPossible(question, answer);
        if (isDrawn && answer > first) {
          chance.answers[depth] = answer;
          outcome = chance.run(move, depth + 1);
        }
        links.push(isDrawn ? linkAt(depth + 1, ways * question.count) : 0);
      }
      return this.storeQuestion(question, links);
    };
    return linkAt(0, 1);
  }

  /**
   * Every placement of the prizes takes about as many moves. So the first few show whether the
   * whole graph is too large, and little time is lost on one that is.
   */
  private canAfford(moves: number): boolean {
    const share = Math.max(this.prizeSets.size, 1) / this.prizeSetCount;
    this.isTooLarge ||= this.moves > share * this.maxMoves || moves > this.maxMoves;
    return !this.isTooLarge;
  }

  private once(known: Map<string, number>, key: string, build: () => number): number {
    const link = known.get(key) ?? build();
    this.isTooLarge ||= known.set(key, link).size > MAX_POSITIONS;
    return link;
  }

  private storeQuestion({ count, totals }: Question, links: number[]): number {
    if (this.isTooLarge) return 0;
    // If every answer ends the game in the same way, the draw can be skipped.
    const first = links[0]!;
    if (first >= 0 && first < FIRST_QUESTION && links.every((link) => link === first)) return first;
    const index = this.store([totals ? ~this.storeTotals(totals) : count]);
    this.store(links);
    return index;
  }

  private storeTotals(totals: readonly number[]): number {
    return this.once(this.totalsByKey, totals.join(), () => {
      this.isTooLarge ||= (this.totalsSize += totals.length) > MAX_TOTALS;
      return this.totals.push(totals) - 1;
    });
  }

  /** Appends some cells, and gives the index of the first. */
  private store(values: readonly number[]): number {
    const index = this.size;
    this.size += values.length;
    this.isTooLarge ||= this.size > MAX_CELLS;
    if (this.isTooLarge) return 0;
    if (this.size > this.cells.length) {
      const grown = new Int32Array(Math.min(2 * this.size, MAX_CELLS));
      grown.set(this.cells);
      this.cells = grown;
    }
    values.forEach((value, offset) => (this.cells[index + offset] = value));
    return index;
  }
}

/**
 * Identifies a position by all that named hosts and strategies depend on, besides the layout; or at
 * the end, by what is scored.
 */
function keyOf(position: Position): string {
  const { phase, round, held, others } = position;
  if (phase === 'over') return `${kindOf(position)}`;
  return phase + String.fromCharCode(round, held, ...others);
}

/** In how many ways the prizes can be placed. It need not be exact, and may be `Infinity`. */
function countPrizeSets({ doors, prizes, prior }: ResolvedRules): number {
  return prior ? prior.filter((weight) => weight > 0).length : choose(doors, prizes);
}
