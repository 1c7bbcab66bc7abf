// The strategy that solve returns is the best only from the right first door.

import { evaluate, outcomes, simulate, simulateInBatches, solve } from 'door-or-deal/monty-hall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMontyRules } from '../support/arbitraries';
import { errorOf, expectError } from '../support/play';

test('without a pick, it is rejected exactly where a random first door would do worse', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyMontyRules({ maxDoors: 4 }), (rules) => {
      const { win, strategy } = solve(rules);
      const fromAnyDoor = evaluate({ ...rules, strategy: (view) => strategy(view) }).win;
      const isRejected = errorOf(() => evaluate({ ...rules, strategy })) !== null;
      expect(isRejected).toBe(fromAnyDoor.fraction !== win.fraction);
      seen.add(isRejected);
    }),
  );
  expect(seen.size).toBe(2);
});

test('each function names the door, and takes any pick', () => {
  const rules = { prior: [5, 3, 2] };
  const { strategy, pick } = solve(rules);
  for (const attempt of [
    () => evaluate({ ...rules, strategy }),
    () => outcomes({ ...rules, strategy }),
    () => simulate({ ...rules, strategies: { best: strategy } }),
    () => simulateInBatches({ ...rules, strategies: { best: strategy } }),
  ]) {
    expectError(attempt, 'INVALID_OPTIONS', 'add pick: 3');
  }
  expect(evaluate({ ...rules, strategy, pick }).win.fraction).toBe('4/5');
  expect(evaluate({ ...rules, strategy, pick: 2 }).win.fraction).toBe('7/10');
  expect(evaluate({ ...rules, strategy: (view) => strategy(view) }).win.fraction).toBe('41/60');
});
