// Prints the last line of a CI run, from vitest's JSON reports and the number of failed commands.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder, failedCommands] = process.argv.slice(2);
const reports = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
const sum = (field) => reports.reduce((total, report) => total + report[field], 0);

// A command with failed tests is counted by them; any other that failed counts once.
const withFailedTests = reports.filter((report) => report.numFailedTests > 0).length;
const failed = sum('numFailedTests') + Number(failedCommands) - withFailedTests;

console.log(`${sum('numPassedTests')} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
