import { expect, test } from 'vitest';
import { outputOf } from '../support/processes';

/** Only the second request, which gets no answer, can time out. So a busy machine is never a silent banker. */
const ONE_TIME_OUT = `
  const timeout = AbortSignal.timeout;
  let requests = 0;
  AbortSignal.timeout = () => (++requests === 2 ? timeout(50) : new AbortController().signal);`;

test('the fallback steps in for silence and for nonsense, and the game goes on to its end', () => {
  const args = ['--import', `data:text/javascript,${encodeURIComponent(ONE_TIME_OUT)}`];
  const lines = outputOf(process.execPath, [...args, 'docs/examples/remote-banker.js']).split('\n');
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
