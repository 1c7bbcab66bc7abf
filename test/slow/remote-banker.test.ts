import { expect, test } from 'vitest';
import { outputOf } from '../support/processes';

test('the fallback steps in for silence and for nonsense, and the game goes on to its end', () => {
  // Long enough that a busy machine is not taken for a silent banker.
  const env = { TIME_OUT_MS: '4000' };
  const lines = outputOf(process.execPath, ['docs/examples/remote-banker.js'], { env }).split('\n');
  const round = (number, amount) => new RegExp(`^Round ${number}: £${amount}, no deal`);
  const [remote, fallback] = ['\\d+', '[\\d.]+'];
  expect(lines).toEqual(
    [
      round(1, remote),
      /^The fallback steps in: .*timeout/,
      round(2, fallback),
      round(3, remote),
      /^The fallback steps in: "deal" is the player's action/,
      round(4, fallback),
      round(5, remote),
      round(6, remote),
      /^The case held £/,
      /^$/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
