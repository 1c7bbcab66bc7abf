import { GameError } from 'door-or-deal/monty-hall';
import { InputError } from './answers';
import { readCommand } from './arguments';
import { adviseOnOffer } from './deal-or-no-deal/advise';
import { dealOrNoDealGames } from './deal-or-no-deal/play';
import { dealOrNoDealSimulator } from './deal-or-no-deal/simulate';
import type { Command } from './flags';
import { explainBayes } from './monty-hall/bayes';
import { montyHallGames } from './monty-hall/play';
import { explainProof } from './monty-hall/proof';
import { montyHallSimulator } from './monty-hall/simulate';
import { play } from './play';
import { messageFor } from './library-errors';
import { simulate } from './simulate';
import { say, warn } from './terminal';
import { UsageError } from './usage-error';

/** The exit status when the input cannot be read, or the output cannot be written. */
export const FAILED = 1;
const BAD_USAGE = 2;

/** Does what the arguments say, and returns the exit status. */
export async function run(args: string[]): Promise<number> {
  try {
    const command = readCommand(args);
    if (typeof command !== 'string') return (await dispatch(command)) ?? 0;
    say(command);
    return 0;
  } catch (error) {
    const isBadUsage = error instanceof UsageError || error instanceof GameError;
    if (!isBadUsage && !(error instanceof InputError)) throw error;
    warn(error instanceof GameError ? messageFor(error) : error.message);
    return isBadUsage ? BAD_USAGE : FAILED;
  }
}

function dispatch(command: Command): Promise<number | void> | void {
  const isMontyHall = command.game === 'monty-hall';
  switch (command.verb) {
    case 'play':
      return play(isMontyHall ? montyHallGames(command) : dealOrNoDealGames(command), command);
    case 'simulate':
      return isMontyHall
        ? simulate(montyHallSimulator(command), command)
        : simulate(dealOrNoDealSimulator(command), command);
    case 'explain':
      return command.opened ? explainBayes(command) : explainProof(command);
    case 'advise':
      return adviseOnOffer(command);
  }
}
