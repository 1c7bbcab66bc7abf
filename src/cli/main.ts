#!/usr/bin/env node
import { GameError } from 'door-or-deal/monty-hall';
import { version } from '../../package.json';
import { dealOrNoDealReport } from './deal-or-no-deal/report';
import { dealOrNoDealScreen } from './deal-or-no-deal/screen';
import { readCommand } from './flags';
import { HELP } from './help';
import { montyHallReport } from './monty-hall/report';
import { montyHallScreen } from './monty-hall/screen';
import { play } from './play';
import { simulate } from './simulate';
import { INTERRUPTED, say, warn } from './terminal';
import { UsageError } from './usage-error';

async function run(args: string[]): Promise<void> {
  const command = readCommand(args);
  if (command === 'help') return say(HELP);
  if (command === 'version') return say(version);
  const isMontyHall = command.game === 'monty-hall';
  if (command.verb === 'simulate') {
    return isMontyHall
      ? simulate(montyHallReport(command), command)
      : simulate(dealOrNoDealReport(command), command);
  }
  // Left to itself, Ctrl-C would skip the `exit` listener that removes the sound files.
  process.on('SIGINT', () => {
    // A simulation that is under way listens too, and then Ctrl-C stops only that.
    if (process.listenerCount('SIGINT') > 1) return;
    say('');
    process.exit(INTERRUPTED);
  });
  return isMontyHall
    ? play(montyHallScreen(command), command)
    : play(dealOrNoDealScreen(command), command);
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  warn(`cannot write the output: ${error.message}`);
  process.exit(1);
});

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError || error instanceof GameError)) throw error;
  warn(error.message);
  process.exitCode = 2;
}
