// Fits a banker to real offers, and tries the forecast on them: npm run fit -- offers.csv
// The file has the columns edition, game, round, offer and remaining (amounts, split by spaces).
// With --wealth 50000 and a column decision (deal, noDeal or empty), it judges the players too.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parse } from 'csv-parse/sync';
import {
  calculateOffer,
  editions,
  estimateRiskAversion,
  fitBanker,
  forecastOffer,
} from 'door-or-deal/deal-or-no-deal';

/** Money has at most two decimals: "3.500" may well mean 3500. */
const toAmount = (text) => (/^\d+(\.\d\d?)?$/.test(text) ? Number(text) : NaN);
const isAmount = (amount) => amount <= 1e12;
const DECISIONS = new Map([
  ['deal', 'deal'],
  ['nodeal', 'noDeal'],
  ['', null],
]);

function readRow(record, line, needsDecision) {
  function read(column, isSound, convert = String) {
    if (!(column in record)) throw new Error(`the first line names no column "${column}"`);
    const value = convert(record[column]);
    if (isSound(value)) return value;
    throw new Error(`line ${line}: cannot use the ${column} "${record[column].slice(0, 40)}"`);
  }
  const edition = read(
    'edition',
    (name) => Object.hasOwn(editions, name),
    (text) => text.toLowerCase(),
  );
  const game = read('game', Boolean, (text) => text.normalize('NFKC'));
  const call = {
    round: read('round', (round) => editions[edition].rounds[round - 1], Number),
    offer: read('offer', isAmount, toAmount),
    remaining: read(
      'remaining',
      (amounts) => amounts.length >= 2 && amounts.every(isAmount),
      (text) => text.split(/\s+/).map(toAmount),
    ),
  };
  if (needsDecision) {
    const toDecision = (text) => DECISIONS.get(text.toLowerCase().replace(' ', ''));
    call.decision = read('decision', (decision) => decision !== undefined, toDecision);
  }
  return { edition, game, call, line };
}

/** For each edition, its games; for each game, its calls, oldest first. */
function readEditions(path, needsDecision) {
  const rows = parse(readFileSync(path), {
    bom: true,
    columns: (header) => header.map((name) => name.toLowerCase()),
    delimiter: [',', ';', '\t'],
    record_delimiter: ['\r\n', '\n', '\r'],
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    trim: true,
    on_record: (record, { lines }) => readRow(record, lines, needsDecision),
  });
  if (rows.length === 0) throw new Error('there are no offers');
  const byEdition = new Map(rows.map(({ edition }) => [edition, new Map()]));
  for (const { edition, game, call, line } of rows) {
    const calls = byEdition.get(edition).get(game) ?? [];
    if (calls.some(({ round }) => round === call.round)) {
      throw new Error(`line ${line}: this game has an offer in round ${call.round} already`);
    }
    byEdition.get(edition).set(
      game,
      [...calls, call].sort((a, b) => a.round - b.round),
    );
  }
  return [...byEdition].map(([edition, games]) => [edition, [...games.values()]]);
}

const percent = (share) => (share === null ? 'unknown' : `${(100 * share).toFixed(1)}%`);

/** The median of |guess ÷ real − 1|, over each game's calls from the `first` on. */
function medianError(games, first, guess) {
  const errors = games
    .flatMap((calls) => calls.map((call, index) => ({ call, earlier: calls.slice(0, index) })))
    .filter(({ call, earlier }) => earlier.length >= first && call.offer > 0)
    .map(({ call, earlier }) => Math.abs(guess(call, earlier) / call.offer - 1))
    .sort((a, b) => a - b);
  const { length } = errors;
  return percent(length > 0 ? (errors[(length - 1) >> 1] + errors[length >> 1]) / 2 : null);
}

function report(edition, games, wealth) {
  const { banker, error, unseenError } = fitBanker({ edition, games });
  const builtIn = (call) => calculateOffer({ edition, ...call });
  const forecast = ({ remaining, round }, calls) =>
    forecastOffer({ edition, remaining, round, calls });
  console.log(`${edition}: ${games.length} games, ${games.flat().length} offers`);
  console.log(`  ${JSON.stringify(banker)}`);
  console.log(
    `  median error: ${percent(error)} on these offers, ${percent(unseenError)} on unseen games;`,
    `${medianError(games, 0, builtIn)} for the built-in banker`,
  );
  console.log(
    `  after a game's first offer: ${medianError(games, 1, forecast)} for the forecast,`,
    `${medianError(games, 1, builtIn)} for the built-in banker`,
  );
  if (wealth === undefined) return;
  const unexplained = games.filter(
    (calls) => !estimateRiskAversion({ edition, calls, wealth }).consistent,
  );
  console.log(`  players whom no single risk aversion explains: ${unexplained.length}`);
}

try {
  const options = { wealth: { type: 'string' } };
  const { positionals, values } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error('name one CSV file of offers');
  const wealth = values.wealth === undefined ? undefined : toAmount(values.wealth);
  if (wealth !== undefined && !(wealth > 0))
    throw new Error('--wealth must be above 0, and plain, as 50000');
  for (const [edition, games] of readEditions(positionals[0], wealth !== undefined)) {
    report(edition, games, wealth);
  }
} catch (error) {
  console.error(`fit-bankers: ${error.message.replace(/\p{Cc}/gu, ' ')}`);
  process.exitCode = 2;
}
