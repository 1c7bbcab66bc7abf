// A provably fair game, by commit and reveal. Run it with `node docs/examples/verifiable-game.js`.
//
// 1. The house generates a secret for this one game, and publishes a hash of it and the rules.
// 2. Only then does the player give a seed. Both feed the RNG, so neither side controls it.
// 3. After the game the house reveals its secret, and the player replays the game to verify it.

import { createHash, createHmac, randomBytes } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { createGame } from 'door-or-deal/deal-or-no-deal';

/** The rules must be plain data, so that the hash covers the banker too. */
export function hashOf(rules, secret) {
  return createHash('sha256')
    .update(JSON.stringify([rules, secret]))
    .digest('hex');
}

/** Uses an HMAC, because the output of `seededRng` can be predicted from the opened cases. */
export function machineFor(rules, secret, playerSeed) {
  let count = 0;
  const draw = () => createHmac('sha256', secret).update(`${count++} ${playerSeed}`).digest();
  return createGame({ ...rules, rng: () => draw().readUIntBE(0, 6) / 2 ** 48 });
}

/** What is wrong with a finished game's view, or `null` if it is the game that was promised. */
export function findFault({ rules, hash, playerSeed, secret, view }) {
  if (hashOf(rules, secret) !== hash) return 'the secret or the rules do not fit the hash';
  const game = machineFor(rules, secret, playerSeed);
  let state = game.start();
  for (const [index, move] of view.history.entries()) {
    const due = game.houseMove(state);
    const isRight = due ? isDeepStrictEqual(move, due) : game.check(state, move) === null;
    if (!isRight) return `move ${index + 1} is not what the promised game has`;
    state = game.step(state, move);
  }
  const { cases, offers, result } = game.view(state);
  if (!isDeepStrictEqual(view.cases, cases)) return 'the cases held other prizes';
  const isPaid = result !== null && isDeepStrictEqual([view.offers, view.result], [offers, result]);
  return isPaid ? null : 'the offers or the result do not follow from the moves';
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const rules = { edition: 'uk', banker: { shares: 0.8, noise: 0.2 } };
  const secret = randomBytes(32).toString('hex');
  const hash = hashOf(rules, secret);
  console.log(`The house publishes ${hash}.`);

  const playerSeed = randomBytes(8).toString('hex');
  const game = machineFor(rules, secret, playerSeed);
  let state = game.start();
  for (let move; (move = game.legalActions(state).at(-1));) state = game.play(state, move);
  const view = game.view(state);
  console.log(`With the seed ${playerSeed}, the player wins £${view.result.winnings}.`);

  console.log(`The house shows its secret, ${secret}.`);
  console.log(findFault({ rules, hash, playerSeed, secret, view }) ?? 'The game was as promised.');
}
