// Monty Hall's big games, each as the first call in a fresh process, against three doors.

import { inFreshProcess, report, time } from './measure.js';

const evaluate = (options) => `montyHall.evaluate(${JSON.stringify(options)}).win.fraction`;
const playAndInfer = (doors) => `(() => {
  const game = montyHall.createGame({ doors: ${doors} });
  const offered = game.play(game.start(), { type: 'pick', door: 1 });
  const { history } = game.view(game.play(offered, { type: 'switch' }));
  return montyHall.posterior({ doors: ${doors}, history }).doors[0].probability.fraction;
})()`;

const usual = evaluate({ strategy: 'switch' });
for (const [name, big, small] of [
  ['1,000,000 doors', evaluate({ doors: 1e6, strategy: 'switch' }), usual],
  [
    '100 doors, one a round',
    evaluate({ doors: 100, rounds: new Array(98).fill(1), strategy: 'switchLast' }),
    usual,
  ],
  [
    '1,000 doors, 7 prizes, 499 opened',
    evaluate({ doors: 1000, prizes: 7, rounds: [499], strategy: 'switch' }),
    usual,
  ],
  [
    '100 host styles, 1,000 rounds',
    `montyHall.evaluate({
      rounds: new Array(1000).fill(0),
      host: Array.from({ length: 100 }, (_, n) => ({ host: { offerIfRight: (n + 1) / 1000 } })),
      strategy: 'stay',
    }).win.fraction`,
    usual,
  ],
  ['100,000 doors, played, and its posterior', playAndInfer(1e5), playAndInfer(3)],
]) {
  const [ours, baseline] = [big, small].map(inFreshProcess);
  report(name, time(ours.ms, baseline.ms), `${ours.ms.toFixed(0)} ms for ${ours.value}`);
}
