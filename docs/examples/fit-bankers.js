// Fits a banker's style to real offers: npm run fit -- offers.csv
// The file has the columns edition, game, round, offer and remaining (amounts, split by spaces).

import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { calculateOffer, editions, seededRng } from 'door-or-deal/deal-or-no-deal';

const POWERS = [0.5, 1, 2];
const FOLDS = 10;
const REPEATS = 5;
/** A later candidate must beat an earlier, simpler one by half a point: less is mostly noise. */
const MARGIN = 0.005;

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each turns a round's ratios of offer to power mean into a share. Neither minds a joke offer. */
const estimators = {
  median,
  /** The share that comes near the most offers: misses of far more than 20% all cost the same. */
  nearest(ratios) {
    const loss = (share) =>
      ratios.reduce((sum, ratio) => sum + 1 / (1 + 0.04 / (share / ratio - 1) ** 2), 0);
    const middle = median(ratios);
    const shares = Array.from({ length: 81 }, (_, step) => middle * Math.exp((step - 40) / 100));
    const losses = shares.map(loss);
    return shares[losses.indexOf(Math.min(...losses))];
  },
};

function fit(rows, roundCount, power, estimate) {
  const ratio = ({ offer, remaining }) =>
    offer /
    (remaining.reduce((sum, amount) => sum + amount ** power, 0) / remaining.length) ** (1 / power);
  const shares = [];
  for (let round = 1; round <= roundCount; round++) {
    const ratios = rows.filter((row) => row.round === round).map(ratio);
    const share = ratios.length > 0 ? estimate(ratios) : (shares.at(-1) ?? 1);
    shares.push(Math.min(Number(share.toFixed(3)), 10));
  }
  return { power, shares, rounding: 'show' };
}

function errors(rows, banker) {
  return rows.map(({ edition, round, remaining, offer }) =>
    Math.abs(calculateOffer({ edition, banker, round, remaining }) / offer - 1),
  );
}

/** The median error on games that the fit has not seen, averaged over several splits. */
function crossValidate(rows, fitTo) {
  const rng = seededRng('folds');
  const games = [...new Set(rows.map(({ game }) => game))];
  let sum = 0;
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const order = games.map((game) => [rng(), game]).sort(([a], [b]) => a - b);
    const foldOf = new Map(order.map(([, game], index) => [game, index % FOLDS]));
    const unseen = Array.from({ length: FOLDS }, (_, fold) =>
      errors(
        rows.filter(({ game }) => foldOf.get(game) === fold),
        fitTo(rows.filter(({ game }) => foldOf.get(game) !== fold)),
      ),
    );
    sum += median(unseen.flat());
  }
  return sum / REPEATS;
}

function readOffers(path) {
  const rows = parse(readFileSync(path), {
    bom: true,
    columns: (header) => header.map((name) => name.toLowerCase()),
    delimiter: [',', ';', '\t'],
    record_delimiter: ['\r\n', '\n', '\r'],
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    trim: true,
    on_record: readOffer,
  });
  if (rows.length === 0) throw new Error('there are no offers');
  return rows;
}

function readOffer(record, { lines }) {
  function read(column, isSound, convert = String) {
    if (!(column in record)) throw new Error(`the first line names no column "${column}"`);
    const value = convert(record[column]);
    if (isSound(value)) return value;
    throw new Error(`line ${lines}: cannot use the ${column} "${record[column].slice(0, 40)}"`);
  }
  // Money has at most two decimals: "3.500" may well mean 3500.
  const toAmount = (text) => (/^\d+(\.\d\d?)?$/.test(text) ? Number(text) : NaN);
  const isAmount = (amount) => amount > 0 && amount <= 1e12;
  const edition = read('edition', (name) => Object.hasOwn(editions, name));
  return {
    edition,
    game: read('game', Boolean),
    round: read('round', (round) => editions[edition].rounds[round - 1], Number),
    offer: read('offer', isAmount, toAmount),
    remaining: read(
      'remaining',
      (amounts) => amounts.every(isAmount),
      (text) => text.split(/\s+/).map(toAmount),
    ),
  };
}

function report(edition, rows) {
  let best = { error: Infinity };
  for (const [method, estimate] of Object.entries(estimators)) {
    const [candidate] = POWERS.map((power) => {
      const fitTo = (some) => fit(some, editions[edition].rounds.length, power, estimate);
      return { method, style: fitTo(rows), error: crossValidate(rows, fitTo) };
    }).sort((a, b) => a.error - b.error);
    if (candidate.error < best.error - MARGIN) best = candidate;
  }
  const percent = (error) => `${(100 * error).toFixed(1)}%`;
  console.log(`${edition}: ${rows.length} offers, fitted by ${best.method}`);
  console.log(`  ${JSON.stringify(best.style)}`);
  console.log(
    `  median error: ${percent(median(errors(rows, best.style)))} on these offers,`,
    `${percent(best.error)} on unseen games;`,
    `${percent(median(errors(rows, edition)))} for the built-in banker`,
  );
}

const [path] = process.argv.slice(2);
try {
  if (!path) throw new Error('name a CSV file of offers');
  const offers = readOffers(path);
  for (const edition of new Set(offers.map((row) => row.edition))) {
    report(
      edition,
      offers.filter((row) => row.edition === edition),
    );
  }
} catch (error) {
  console.error(`fit-bankers: ${error.message.replace(/\p{Cc}/gu, ' ')}`);
  process.exitCode = 2;
}
