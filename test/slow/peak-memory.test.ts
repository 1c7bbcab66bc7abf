// The tests of the limits rely on this measurement.

import { expect, test } from 'vitest';
import { inCappedProcess } from '../support/processes';

test("a process's peak does not count the process that started it", () => {
  const held = Buffer.alloc(200e6, 1);
  const { value, peak } = inCappedProcess('', '1 + 1', 100);
  expect(value).toBe(2);
  expect(peak * 1e6).toBeLessThan(held.length / 2);
});

test('it counts memory outside the heap, even once that is freed', () => {
  const prelude = `
    import { setFlagsFromString } from 'node:v8';
    import { runInNewContext } from 'node:vm';
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    Buffer.alloc(200e6, 1);
    collect();
    collect();`;
  const { value, peak } = inCappedProcess(prelude, 'process.memoryUsage().arrayBuffers', 100);
  expect(value).toBeLessThan(1e6);
  expect(peak).toBeGreaterThan(200);
});
