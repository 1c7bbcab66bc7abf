import assert from 'node:assert';
import { advise, editions } from 'door-or-deal/deal-or-no-deal';
import { inFreshProcess, medianLap, race, report, speed } from './measure.js';

const laps = [1, 2, 3, 4, 5].map(() => [
  inFreshProcess('dealOrNoDeal.solve({}).certaintyEquivalent'),
  inFreshProcess('baselines.textbookSolver(dealOrNoDeal.editions.classic)'),
]);
assert(Math.abs(laps[0][0].value - laps[0][1].value) < 0.01, 'the two solvers disagree');
const [ours, textbook] = medianLap(laps, ({ ms }) => ms);
const cost = ({ ms, mb }) => `${ms.toFixed(0)} ms and ${mb.toFixed(0)} MB`;
report(
  'solve({}), first call',
  speed(ours.ms, textbook.ms),
  `${cost(ours)}, against ${cost(textbook)}`,
);

for (const left of [11, 20]) {
  const options = { edition: 'us', remaining: editions.us.amounts.slice(-left) };
  const first = inFreshProcess(`dealOrNoDeal.advise(${JSON.stringify(options)})`);
  const [later] = race(() => advise(options));
  report(`advise, ${left} amounts left`, `${later.toFixed(2)} ms`, `first call: ${cost(first)}`);
}
