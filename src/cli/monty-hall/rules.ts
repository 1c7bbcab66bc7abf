import { createGame, type Rules } from 'door-or-deal/monty-hall';
import type { Command } from '../flags';
import { readRules } from '../rules';

export function readMontyRules(command: Command): Rules {
  return readRules<Rules>(command, {
    keys: { doors: true, prizes: true, prior: true, rounds: true, host: true },
    read(fields) {
      createGame(fields);
      return fields;
    },
  });
}
