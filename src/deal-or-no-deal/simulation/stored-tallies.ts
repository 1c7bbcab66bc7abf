// Reads and joins tallies that come from outside, so every figure is checked.

import { invalidOption, mustBe } from '../../core/errors';
import { requireTotal, type TallyPart } from '../../core/merge';
import { type Fields, readInteger, readList, readNumber, readRecord } from '../../core/options';
import { bins, FIRST_EDGE } from '../bins';
import { MAX_AMOUNT } from '../prizes';
import { type Bin, gamesIn } from './histogram';
import { type Reach, widest } from './intervals';
import { Score, type StoredFigures, type Tally } from './tally';

/**
 * A stored tally may have no `reach`. It may also count all winnings under a cent in its histogram's bin
 * of 0, and have their own bins apart, as `underACent`.
 */
export function updateTally(field: string, { underACent, ...stored }: Fields): Fields {
  const tally = { reach: null, ...stored };
  const name = `${field}.underACent`;
  const small = underACent === undefined ? [] : readBins(name, underACent, 0, FIRST_EDGE);
  if (small.length === 0) return tally;
  const [first, ...rest] = readBins(`${field}.histogram`, stored.histogram, 0, MAX_AMOUNT);
  const zeros = (first?.from === 0 ? first.games : 0) - gamesIn(small);
  if (zeros < 0)
    throw invalidOption(name, `${name} has more games than the histogram has under 0.01`);
  return {
    ...tally,
    histogram: [...(zeros > 0 ? [{ from: 0, games: zeros }] : []), ...small, ...rest],
  };
}

export function mergeTallies(parts: readonly TallyPart[], z: number): Tally {
  const roundCount = readDealsByRound(parts[0]!).length;
  const reach = parts.map(readReach).reduce((a, b) => a && b && widest(a, b));
  const score = new Score(roundCount, reach);
  for (const part of parts) score.addTally(readFigures(part, roundCount));
  return score.toTally(z);
}

function readFigures(part: TallyPart, roundCount: number): StoredFigures {
  const { field, tally, games } = part;
  const min = readNumber(`${field}.min`, tally.min, 0, MAX_AMOUNT);
  const max = readNumber(`${field}.max`, tally.max, min, MAX_AMOUNT);
  const mean = readNumber(`${field}.mean`, tally.mean, min, max);
  const standardDeviation =
    games > 1
      ? readNumber(`${field}.standardDeviation`, tally.standardDeviation, 0, MAX_AMOUNT)
      : null;
  const beatBanker = readInteger(`${field}.beatBanker`, tally.beatBanker, 0, games);
  const dealsByRound = readDealsByRound(part);
  if (dealsByRound.length !== roundCount) {
    throw mustBe(`${field}.dealsByRound`, `a list of ${roundCount}`, dealsByRound);
  }
  const lowest = bins().edges[bins().indexOf(min)]!;
  const histogram = readBins(`${field}.histogram`, tally.histogram, lowest, max);
  requireTotal(`${field}.histogram`, [gamesIn(histogram)], games);
  return { games, mean, standardDeviation, min, max, histogram, dealsByRound, beatBanker };
}

function readReach({ field, tally }: TallyPart): Reach | null {
  if (tally.reach === null) return null;
  const reach = readRecord(`${field}.reach`, tally.reach);
  const low = readNumber(`${field}.reach.low`, reach.low, 0, MAX_AMOUNT);
  const high = readNumber(`${field}.reach.high`, reach.high, low, MAX_AMOUNT);
  return { low, high };
}

function readDealsByRound({ field, tally, games }: TallyPart): number[] {
  const name = `${field}.dealsByRound`;
  const deals = readList(name, tally.dealsByRound, (item, count) => readInteger(item, count, 0));
  requireTotal(name, deals, readInteger(`${field}.deals`, tally.deals, 0, games));
  return deals;
}

function readBins(field: string, given: unknown, lowest: number, highest: number): Bin[] {
  function readBin(item: string, entry: unknown): Bin {
    const bin = readRecord(item, entry);
    return {
      from: readNumber(`${item}.from`, bin.from, lowest, highest),
      games: readInteger(`${item}.games`, bin.games, 1),
    };
  }
  return readList(field, given, readBin, 0, Infinity);
}
