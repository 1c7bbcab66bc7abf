// A banker who answers over the network, with a time-out and a fallback.
// Run it with `node docs/examples/remote-banker.js`.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createGame } from 'door-or-deal/deal-or-no-deal';

const TIME_OUT_MS = 500;

// With `autoReply` off, `play` stops after the player's move. The fallback is the edition's banker.
const game = createGame({ edition: 'uk', autoReply: false });

async function askBanker(url, state) {
  try {
    const response = await fetch(url, {
      method: 'POST',
      body: JSON.stringify(game.houseView(state)), // never the state, which has the layout
      signal: AbortSignal.timeout(TIME_OUT_MS),
    });
    const move = await response.json();
    // `step` takes either side's moves, so first check that this one is legal for the house.
    const error = game.check(state, move, 'house');
    if (error) throw error;
    return game.step(state, move);
  } catch (error) {
    console.log(`The fallback steps in: ${error.message}.`);
    return game.reply(state);
  }
}

// A stand-in for the banker's service. It times out in round 2, and sends a bad move in round 4.
const service = createServer(async (request, response) => {
  const { round, mean } = await json(request);
  if (round === 2) return;
  const move = round === 4 ? { type: 'deal' } : { type: 'offer', amount: Math.round(mean / 2) };
  response.end(JSON.stringify(move));
});
await once(service.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${service.address().port}`;

// A player who never deals.
let state = game.start();
for (let view; (view = game.view(state)).phase !== 'over';) {
  if (view.phase === 'decide') console.log(`Round ${view.round}: £${view.offer}, no deal.`);
  if (view.turn === 'house') state = await askBanker(url, state);
  else state = game.play(state, game.legalActions(state).at(-1));
}
console.log(`The case held £${game.view(state).result.winnings}.`);
service.close();
service.closeAllConnections();
