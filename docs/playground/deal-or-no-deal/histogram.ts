import {
  type EditionName,
  editions,
  type Rules,
  simulateInBatches,
  type StrategyName,
} from 'door-or-deal/deal-or-no-deal';
import uPlot from 'uplot';
import { LOCALE, percent } from '../../../src/front-end/format';
import { compact, money, roughMoney } from '../figures';
import { element, showFigures } from '../page';
import { axis, colour, LivePlot, rem } from '../plot';

export type EditionRules = Rules & { edition: EditionName };

const GAMES = 1_000_000;
/** Fixed, so that a link gives everyone the same plot. */
const SEED = 1;
/** The x axis is the base-10 logarithm of the winnings, and the bars have equal widths on it. */
const BARS_PER_DECADE = 3;

const plot = new LivePlot('histogram');

export function plotWinnings(rules: EditionRules, strategy: StrategyName): void {
  const { amounts, currency } = editions[rules.edition];
  // Zero has no logarithm, so it is drawn at a tenth of the next lowest prize.
  const zeroAt = amounts[0] === 0 ? amounts[1]! / 10 : 0;
  const barOf = (amount: number): number =>
    Math.floor(BARS_PER_DECADE * (Math.log10(Math.max(amount, zeroAt)) + 1e-9));
  const label = (power: number): string =>
    compact(zeroAt > 0 && 10 ** power < 2 * zeroAt ? 0 : 10 ** power, currency);
  const [first, last] = [barOf(amounts[0]!), barOf(amounts.at(-1)!)];
  const starts = Array.from(
    { length: last - first + 1 },
    (_, bar) => (first + bar) / BARS_PER_DECADE,
  );

  // Without a deal, every amount is equally likely, and an even number of them has two middles.
  const [below, above] = [-1, 0].map((step) =>
    money(amounts[amounts.length / 2 + step]!, currency),
  );
  element('median-note').textContent =
    strategy === 'noDeal'
      ? `Half of the board is ${below} or less, and half is ${above} or more, so the median can land on either side.`
      : 'About half of the players win the median or less.';
  element('swap-note').hidden = !(rules.swapOffers && strategy === 'lastOffer');

  function* run(): Generator<uPlot.AlignedData> {
    for (const { strategies } of simulateInBatches({
      ...rules,
      seed: SEED,
      trials: GAMES,
      strategies: [strategy],
    })) {
      const { games, histogram, mean, median, beatBanker } = strategies[strategy];
      const shares = starts.map(() => 0);
      for (const bin of histogram) shares[barOf(bin.from) - first]! += bin.games / games;
      showFigures('winnings', [
        ['Average', roughMoney(mean, currency)],
        ['Median, about', roughMoney(median, currency)],
        ['Beat the banker', percent(beatBanker / games)],
        ['Games', games.toLocaleString(LOCALE)],
      ]);
      yield [starts, shares];
    }
  }

  const paths = uPlot.paths.bars!({ align: 1, size: [0.88], radius: 0.15 });
  plot.show(
    {
      series: [{}, { paths, fill: colour('gold'), width: 0, points: { show: false } }],
      scales: {
        x: { time: false, range: [starts[0]!, (last + 1) / BARS_PER_DECADE] },
        y: { range: (_, __, highest) => [0, 1.05 * highest] },
      },
      axes: [
        axis(label, { label: 'Winnings', space: rem(3), incrs: [1, 2, 3, 6] }),
        axis((share) => percent(share, 0), {
          label: 'Share of games',
          size: rem(2.75),
          space: rem(1.875),
          incrs: [0.01, 0.02, 0.05, 0.1, 0.2],
        }),
      ],
    },
    run(),
  );
}
