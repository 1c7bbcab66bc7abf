import { GameError } from 'door-or-deal/monty-hall';
import type { Command } from './flags';
import { readRulesFile } from './rules-file';
import { UsageError } from './usage-error';

/** The rules file with the flags laid over it, checked by the game's `createGame`. */
export function readRules<Rules>(
  { rules: flags, rulesFile }: Command,
  createGame: (rules?: Rules) => unknown,
): Rules {
  function faultIn(rules: object): string | null {
    try {
      createGame(rules as Rules);
      return null;
    } catch (error) {
      if (error instanceof GameError) return error.message;
      throw error;
    }
  }

  const file = rulesFile === undefined ? {} : readRulesFile(rulesFile);
  const rules = { ...file, ...flags };
  const fault = faultIn(rules);
  if (fault === null) return rules as Rules;
  throw new UsageError(fault === faultIn(file) ? `${rulesFile}: ${fault}` : fault);
}
