import {
  solve,
  type Exact,
  type Rules,
  type Strategy,
  type StrategyName,
} from 'door-or-deal/monty-hall';
import { forFlag } from '../library-errors';
import { readStrategies, readStrategyName } from '../strategies';

const NAMES: readonly StrategyName[] = ['stay', 'switch', 'switchLast', 'random'];

export interface ChosenStrategies {
  readonly strategies: Record<string, Strategy>;
  /** With `best` among them: the first door, which is a part of the best play, and its odds. */
  readonly best?: { readonly pick: number; readonly win: Exact };
}

export function readStrategyFlag(typed: readonly string[], rules: Rules): ChosenStrategies {
  const best = typed.includes('best') ? forFlag('--strategy best', () => solve(rules)) : undefined;
  const strategies = readStrategies(typed, (name) =>
    best && name === 'best' ? best.strategy : readStrategyName(name, NAMES, ['best']),
  );
  return { strategies, best };
}
