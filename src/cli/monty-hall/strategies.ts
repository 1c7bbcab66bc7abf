import { type Rules, type Solution, solve, type Strategy } from 'door-or-deal/monty-hall';
import { forFlag } from '../library-errors';

/** The library checks the names. With `best` comes its solution, whose first door is a part of it. */
export function readStrategyFlag(
  typed: readonly string[],
  rules: Rules,
): { strategies: Record<string, Strategy>; best?: Solution } {
  const best = typed.includes('best') ? forFlag('--strategy best', () => solve(rules)) : undefined;
  const read = (name: string): Strategy => (name === 'best' ? best!.strategy : (name as Strategy));
  return { strategies: Object.fromEntries(typed.map((name) => [name, read(name)])), best };
}
