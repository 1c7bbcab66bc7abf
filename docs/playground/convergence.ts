import { evaluate, merge, type Rules, simulate } from 'door-or-deal/monty-hall';
import type uPlot from 'uplot';
import { compact, percent } from './figures';
import { showFigures } from './page';
import { axis, colour, LivePlot } from './plot';

const GAMES = 1_000_000;
const MOST_A_FRAME = 10_000;
const STRATEGIES = ['stay', 'switch'] as const;

const plot = new LivePlot('convergence');

export function plotConvergence(rules: Rules): void {
  // For each strategy: its rate, the exact answer, and the two ends of its interval.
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
        axis(compact, {
          size: 28,
          splits: [1, 10, 100, 1e3, 1e4, 1e5, 1e6],
          filter: (_, all) => all,
        }),
        axis((share) => `${100 * share}%`, { size: 44, splits: [0, 0.25, 0.5, 0.75, 1] }),
      ],
      padding: [8, 14, 0, 0],
    },
    run(rules),
  );
}

/** The axis is logarithmic, so each step adds a shard that is a share of the games so far. */
function* run(rules: Rules): Generator<uPlot.AlignedData> {
  const exact = STRATEGIES.map((strategy) => evaluate({ ...rules, strategy }).win);
  const columns = Array.from({ length: 9 }, (): number[] => []);
  let total = simulate({ ...rules, trials: 1 });
  for (;;) {
    const { trials, seed, strategies } = total;
    const points = STRATEGIES.flatMap((name, index) => {
      const { winRate, interval } = strategies[name];
      return [winRate, exact[index]!.value, ...interval];
    });
    [trials, ...points].forEach((point, index) => columns[index]!.push(point));
    showFigures('rates', [
      [`Staying, exactly ${exact[0]!.fraction}`, percent(strategies.stay.winRate)],
      [`Switching, exactly ${exact[1]!.fraction}`, percent(strategies.switch.winRate)],
      ['Games', trials.toLocaleString('en-US')],
    ]);
    yield columns as uPlot.AlignedData;
    if (trials === GAMES) return;
    const more = Math.min(Math.ceil(trials / 12), MOST_A_FRAME, GAMES - trials);
    total = merge([total, simulate({ ...rules, seed: seed!, firstTrial: trials, trials: more })]);
  }
}
