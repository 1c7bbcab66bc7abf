import { type Ending, hadOffer, holdsPrize } from '../position';
import { readPick, readRules, type ResolvedRules, type Rules, readRuleOptions } from '../rules';
import { readStrategy, type Strategy } from '../strategies';
import { countOdds, symmetricHosts, type Odds, oddsFrom } from './counts';
import { divide, type Exact, isZero, RunningSum, toExact, ZERO } from './fraction';
import { withinLimits } from './limits';
import { TreeWalk } from './worlds';

/** The options of `evaluate` and `outcomes`: the rules, and the strategy to follow under them. */
export interface EvaluationOptions extends Rules {
  /** How the player answers offers. A function must put any randomness in weights. Required. */
  strategy: Strategy;
  /** The player's first door. @defaultValue drawn uniformly */
  pick?: number | undefined;
}

/** A strategy's exact probabilities. */
export interface Evaluation {
  /** The probability of a win. */
  win: Exact;
  /** The probability of a win for a player who gets at least one offer; `null` if nobody does. */
  givenOffer: Exact | null;
  /** The probability of each ending. */
  endings: Record<Ending, Exact>;
}

export interface Question {
  readonly rules: ResolvedRules;
  readonly strategy: Strategy;
  readonly pick: number | null;
}

export function readQuestion(options: unknown): Question {
  const fields = readRuleOptions(options, ['strategy', 'pick']);
  const rules = readRules(fields);
  const pick = readPick(fields.pick, rules);
  return { rules, strategy: readStrategy('strategy', fields.strategy, pick), pick };
}

/**
 * A strategy's probability of winning, as an exact fraction: the expected value of its win rate.
 *
 * Where no door is special (no `prior`, `prefers`, `crawl` or function) and there is one prize or
 * an informed host, it uses a closed form, and a million doors cost no more than three. Otherwise
 * it enumerates the tree of up to 100,000 games.
 *
 * @param options - The rules, the strategy and the first pick.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options; `INVALID_CALLBACK` if a function
 * answers illegally or inconsistently; `TOO_LARGE` past the limits.
 * @see docs/monty-hall-exact.md#a-win-rate-and-its-proof
 * @example
 * ```ts
 * import { evaluate } from 'door-or-deal/monty-hall';
 *
 * evaluate({ strategy: 'switch' }).win.fraction; // '2/3'
 * evaluate({ strategy: 'switch', host: 'ignorant' }).givenOffer?.fraction; // '1/2'
 * ```
 */
export function evaluate(options: EvaluationOptions): Evaluation {
  const question = readQuestion(options);
  return withinLimits('use simulate instead', () => evaluateQuestion(question));
}

function evaluateQuestion(question: Question): Evaluation {
  const { rules, strategy } = question;
  const hosts = symmetricHosts(rules);
  const { win, offered, offeredWin, played, noOffer, spoiled } =
    hosts && typeof strategy === 'string' ? countOdds(rules, hosts, strategy) : walkOdds(question);
  return {
    win: toExact(win),
    givenOffer: isZero(offered) ? null : toExact(divide(offeredWin, offered)),
    endings: { played: toExact(played), noOffer: toExact(noOffer), spoiled: toExact(spoiled) },
  };
}

function walkOdds({ rules, strategy, pick }: Question): Odds {
  const sums: Partial<Record<keyof Odds, RunningSum>> = {};
  for (const finished of new TreeWalk(rules).playOut(strategy, pick)) {
    for (const { position, probability } of finished) {
      const count = (key: keyof Odds): void => (sums[key] ??= new RunningSum()).add(probability);
      const won = holdsPrize(position);
      count(position.ending!);
      if (won) count('win');
      if (hadOffer(position)) count('offered');
      if (hadOffer(position) && won) count('offeredWin');
    }
  }
  return oddsFrom((key) => sums[key]?.total() ?? ZERO);
}
