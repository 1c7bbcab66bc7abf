import { GameError } from 'door-or-deal/monty-hall';
import { version } from '../../package.json';
import { InputError } from './answers';
import { dealOrNoDealReport } from './deal-or-no-deal/report';
import { dealOrNoDealScreen } from './deal-or-no-deal/screen';
import { readCommand } from './flags';
import { HELP } from './help';
import { montyHallReport } from './monty-hall/report';
import { montyHallScreen } from './monty-hall/screen';
import { play } from './play';
import { simulate } from './simulate';
import { say, warn } from './terminal';
import { UsageError } from './usage-error';

/** The exit status when the input cannot be read, or the output cannot be written. */
export const FAILED = 1;
const MISUSED = 2;

/** Does what the arguments say, and returns the exit status. */
export async function run(args: string[]): Promise<number> {
  try {
    return (await obey(args)) ?? 0;
  } catch (error) {
    const isMisuse = error instanceof UsageError || error instanceof GameError;
    if (!isMisuse && !(error instanceof InputError)) throw error;
    warn(error.message);
    return isMisuse ? MISUSED : FAILED;
  }
}

async function obey(args: string[]): Promise<number | void> {
  const command = readCommand(args);
  if (command === 'help') return say(HELP);
  if (command === 'version') return say(version);
  const isMontyHall = command.game === 'monty-hall';
  if (command.verb === 'simulate') {
    return isMontyHall
      ? simulate(montyHallReport(command), command)
      : simulate(dealOrNoDealReport(command), command);
  }
  return isMontyHall
    ? play(montyHallScreen(command), command)
    : play(dealOrNoDealScreen(command), command);
}
