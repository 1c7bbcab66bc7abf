import { evaluate, type Evaluation, merge, type Rules, simulate } from 'door-or-deal/monty-hall';
import type uPlot from 'uplot';
import { LOCALE, percent } from '../../../src/front-end/format';
import { compact } from '../figures';
import { element, showFigures } from '../page';
import { axis, colour, LivePlot, rem } from '../plot';

const GAMES = 1_000_000;
const MAX_GAMES_PER_FRAME = 10_000;
const STRATEGIES = ['stay', 'switch'] as const;

const plot = new LivePlot('convergence');

export function plotConvergence(rules: Rules, seed: string): void {
  const exact = STRATEGIES.map((strategy) => evaluate({ ...rules, strategy }));
  element('rates-note').textContent = explain(exact[0]!, exact[1]!);
  // For each strategy: its rate, the exact answer, and the two ends of its confidence interval.
  const series = ['blue', 'gold'].flatMap((name): uPlot.Series[] =>
    [{ width: 2 }, { width: 1, dash: [5, 5] }, { width: 0 }, { width: 0 }].map((line) => ({
      ...line,
      stroke: colour(name),
      points: { show: false },
    })),
  );
  plot.show(
    {
      series: [{}, ...series],
      bands: [
        { series: [4, 3], fill: `${colour('blue')}22` },
        { series: [8, 7], fill: `${colour('gold')}22` },
      ],
      scales: { x: { time: false, distr: 3, range: [1, GAMES] }, y: { range: [0, 1] } },
      axes: [
        axis((games) => compact(games), {
          label: 'Games played',
          splits: ({ width }) =>
            width < rem(17) ? [1, 1e3, 1e6] : [1, 10, 100, 1e3, 1e4, 1e5, 1e6],
          filter: (_, all) => all,
        }),
        axis((share) => percent(share, 0), {
          label: 'Games won',
          size: rem(2.75),
          splits: [0, 0.25, 0.5, 0.75, 1],
        }),
      ],
    },
    run(rules, seed, exact),
  );
}

/** Why these rates may differ from the probabilities under the doors. */
function explain(stay: Evaluation, change: Evaluation): string {
  const { spoiled, noOffer } = stay.endings;
  if (spoiled.value === 0 && noOffer.value === 0) {
    return 'These rates count all the simulated games. The probabilities under the doors are for your own game.';
  }
  const early =
    spoiled.value > 0
      ? `the ${spoiled.fraction} in which the host shows the car`
      : `the ${noOffer.fraction} in which the host offers no switch`;
  const often = ({ givenOffer }: Evaluation): string =>
    ({ 0: 'none', 1: 'all' })[givenOffer!.fraction] ?? givenOffer!.fraction;
  return (
    `These rates count all games, even ${early}. Of the games that reach a choice, ` +
    `staying wins ${often(stay)} and switching ${often(change)}: that is what the doors show then.`
  );
}

/** The axis is logarithmic, so each step adds games in proportion to those played so far. */
function* run(rules: Rules, seed: string, evaluations: Evaluation[]): Generator<uPlot.AlignedData> {
  const exact = evaluations.map(({ win }) => win);
  const columns = Array.from({ length: 9 }, (): number[] => []);
  let total = simulate({ ...rules, seed, trials: 1 });
  for (;;) {
    const { trials, strategies } = total;
    const points = STRATEGIES.flatMap((name, index) => {
      const { winRate, interval } = strategies[name];
      return [winRate, exact[index]!.value, ...interval];
    });
    [trials, ...points].forEach((point, index) => columns[index]!.push(point));
    showFigures('rates', [
      [`Staying, exactly ${exact[0]!.fraction}`, percent(strategies.stay.winRate)],
      [`Switching, exactly ${exact[1]!.fraction}`, percent(strategies.switch.winRate)],
      ['Games', trials.toLocaleString(LOCALE)],
    ]);
    yield columns as uPlot.AlignedData;
    if (trials === GAMES) return;
    const more = Math.min(Math.ceil(trials / 12), MAX_GAMES_PER_FRAME, GAMES - trials);
    total = merge([total, simulate({ ...rules, seed, firstTrial: trials, trials: more })]);
  }
}
