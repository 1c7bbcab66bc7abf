// A server that keeps the states, and sends only views. Run it with `node docs/examples/server.js`.
//
//   POST /monty-hall        starts a game, and answers { id, view }; so does /deal-or-no-deal
//   POST /monty-hall/<id>   makes the move in the body, such as {"type":"pick","door":1}
//   GET  /monty-hall/<id>   shows the game again

import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { dealOrNoDeal, GameError, montyHall } from 'door-or-deal';

const MAX_BODY = 1000;
const MAX_GAMES = 100_000;

const machines = new Map([
  ['monty-hall', montyHall.createGame()],
  ['deal-or-no-deal', dealOrNoDeal.createGame({ edition: 'us' })],
]);
// Stands in for a database. There, write a state only if the row still has the one that you read.
const saves = new Map();

function answer(method, url, body) {
  const [, name, givenId] = url.split('/');
  const game = machines.get(name);
  const isNew = method === 'POST' && !givenId;
  const id = isNew ? randomUUID() : givenId;
  const key = `${name}/${id}`;
  if (!game || !(isNew || saves.has(key))) return [404, { message: 'no such game' }];

  let state = isNew ? game.start() : game.restore(saves.get(key));
  // `play` refuses whatever is not a legal move of the player's, so it needs no other check.
  if (method === 'POST' && !isNew) state = game.play(state, JSON.parse(body));
  saves.set(key, JSON.stringify(state));
  if (saves.size > MAX_GAMES) saves.delete(saves.keys().next().value);
  return [isNew ? 201 : 200, { id, view: game.view(state) }];
}

function explain(error) {
  if (error instanceof GameError) return [400, error];
  if (error instanceof SyntaxError) return [400, { message: 'the body must be JSON' }];
  console.error(error);
  return [500, { message: 'something went wrong' }];
}

const server = createServer((request, response) => {
  let body = '';
  request.setEncoding('utf8').on('data', (text) => (body = (body + text).slice(0, MAX_BODY + 1)));
  request.on('end', () => {
    let reply = [413, { message: 'the body is too long' }];
    try {
      if (body.length <= MAX_BODY) reply = answer(request.method, request.url, body);
    } catch (error) {
      reply = explain(error);
    }
    response.writeHead(reply[0], { 'content-type': 'application/json' });
    response.end(JSON.stringify(reply[1]));
  });
});

server.listen(process.env.PORT ?? 3000, '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});
