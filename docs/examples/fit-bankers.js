// Fits a banker to real offers, and tests the forecast on them: npm run fit -- offers.csv
// The file has the columns edition, game, round, offer and remaining (amounts, separated by spaces).
// With --wealth 50000 and a column decision (deal, noDeal, or empty or NA), it judges the players too.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import {
  calculateOffer,
  editions,
  estimateRiskAversion,
  fitBanker,
  forecastOffer,
} from 'door-or-deal/deal-or-no-deal';
import Papa from 'papaparse';

/**
 * At most two decimals, after a dot or a comma: "3.500" is rejected, as it may well mean 3500. With an
 * exponent, as in R's "1e+05", there may be any number of them.
 */
const toAmount = (text) =>
  /^(?!0\d)\d+([.,]\d\d?|([.,]\d+)?e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
const isAmount = (amount) => amount <= 1e12;
const NO_MARKS = 'write each amount with no thousands mark or space inside it, as 29000 or 0.50';
const COLUMNS = ['edition', 'game', 'round', 'offer', 'remaining'];
const HEADER = /^(?=.*\bedition\b)(.*[,;\t|])?[ "]*remaining[ "]*([,;\t|]|$)/i;
const DECISIONS = new Map([
  ['deal', 'deal'],
  ['nodeal', 'noDeal'],
  ['', null],
]);

function readRow(record, line, needsDecision) {
  function read(column, isValid, convert = String) {
    const text = record[column];
    // R writes a missing value as NA.
    const value = convert(text === 'NA' ? '' : text);
    if (isValid(value)) return value;
    const tip = ['offer', 'remaining'].includes(column) ? `; ${NO_MARKS}` : '';
    throw new Error(`line ${line}: cannot use the ${column} "${text.slice(0, 40)}"${tip}`);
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
  // "7 500 2 500" has no "000" to show that it is two amounts, and not four.
  const { amounts, rounds } = editions[edition];
  const left = rounds
    .slice(0, call.round)
    .reduce((count, opened) => count - opened, amounts.length);
  if (call.remaining.length > left) {
    throw new Error(
      `line ${line}: round ${call.round} leaves ${left} amounts, not ${call.remaining.length}; ${NO_MARKS}`,
    );
  }
  if (needsDecision) {
    const toDecision = (text) => DECISIONS.get(text.toLowerCase().replace(' ', ''));
    call.decision = read('decision', (decision) => decision !== undefined, toDecision);
  }
  return { edition, game, call, line };
}

/** Each row's cells, with the line that it ends on. Papa Parse finds the file's delimiter. */
function readCsv(path) {
  const whole = legacyHookDecode(readFileSync(path));
  if (/[\ufffd\0]/.test(whole)) throw new Error(`${path} is not UTF-8 text; save it as UTF-8`);
  // A title, or Excel's "sep=;", may come before the header.
  const lines = whole.split(/\r\n?|\n/);
  const header = Math.max(
    lines.findIndex((line) => HEADER.test(line)),
    0,
  );
  const text = lines.slice(header).join('\n');
  const rows = [];
  let [line, start] = [header + 1, 0];
  Papa.parse(text, {
    skipEmptyLines: 'greedy',
    step({ data, errors, meta }) {
      const error = errors.find(({ type }) => type === 'Quotes');
      const end = error ? error.index : meta.cursor - 1;
      line += text.slice(start, end).split('\n').length - 1;
      start = end;
      if (error) throw new Error(`line ${line}: ${error.message}`);
      rows.push({ cells: data.map((cell) => cell.trim()), line });
    },
  });
  return rows;
}

function readRows(path, needsDecision) {
  const [header, ...rows] = readCsv(path);
  if (!header) return [];
  const names = header.cells.map((name) => name.toLowerCase());
  for (const column of needsDecision ? [...COLUMNS, 'decision'] : COLUMNS) {
    const { length } = names.filter((name) => name === column);
    if (length === 1) continue;
    throw new Error(`the header names ${length ? 'more than one' : 'no'} column "${column}"`);
  }
  return rows.map(({ cells, line }) => {
    if (cells.length !== names.length) {
      const tip = cells.length > names.length ? `; ${NO_MARKS}` : '';
      throw new Error(
        `line ${line} has ${cells.length} cells, but the header has ${names.length}${tip}`,
      );
    }
    const record = Object.fromEntries(names.map((name, index) => [name, cells[index]]));
    return readRow(record, line, needsDecision);
  });
}

/** For each edition, its games; for each game, its calls, oldest first. */
function readEditions(path, needsDecision) {
  const rows = readRows(path, needsDecision);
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

/** The median of |guess ÷ real − 1|, over each game's calls from index `first` on. */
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
