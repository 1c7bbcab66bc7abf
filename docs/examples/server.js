// A server that keeps the states, and sends only views. Run it with `node docs/examples/server.js`.
//
//   POST /monty-hall        starts a game and returns { id, view }; so does /deal-or-no-deal
//   POST /monty-hall/<id>   makes the move in the body, such as {"type":"pick","door":1}
//   GET  /monty-hall/<id>   returns the game's current view

import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { dealOrNoDeal, montyHall } from 'door-or-deal';

const MAX_BODY = 1000;
const MAX_GAMES = 100_000;

const machines = new Map([
  ['monty-hall', montyHall.createGame()],
  ['deal-or-no-deal', dealOrNoDeal.createGame({ edition: 'us' })],
]);
// A stand-in for a database. In a real one, update the row only if it still has the state you read.
const saves = new Map();

function answer(method, url, body) {
  const [, name, givenId] = url.split('?')[0].split('/');
  const game = machines.get(name);
  const id = givenId || randomUUID();
  const key = `${name}/${id}`;
  if (!game || (givenId && !saves.has(key))) return [404, { message: 'no such game' }];
  const allowed = givenId ? ['GET', 'HEAD', 'POST'] : ['POST'];
  if (!allowed.includes(method)) {
    return [405, { message: `${method} is not allowed here` }, { allow: allowed.join(', ') }];
  }
  if (body.length > MAX_BODY) return [413, { message: 'the body is too long' }];

  let state = givenId ? game.restore(saves.get(key)) : game.start();
  if (givenId && method === 'POST') {
    const action = parse(body);
    if (action === undefined) return [400, { message: 'the body must be JSON' }];
    // An error from `check` is about the player's own move, so it is safe to send.
    const error = game.check(state, action, 'player');
    if (error) return [400, error];
    // If `play` throws now, your own host or banker has failed. A failure can reveal what is hidden
    // (a host may fail only when the pick is right), so the game is deleted and cannot be retried.
    saves.delete(key);
    state = game.play(state, action);
  }
  save(key, state);
  return [givenId ? 200 : 201, { id, view: game.view(state) }];
}

/** Evicts the least recently used game: a Map keeps its keys in insertion order. */
function save(key, state) {
  saves.delete(key);
  saves.set(key, JSON.stringify(state));
  if (saves.size > MAX_GAMES) saves.delete(saves.keys().next().value);
}

function parse(body) {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

const server = createServer((request, response) => {
  let body = '';
  request.setEncoding('utf8').on('data', (text) => (body = (body + text).slice(0, MAX_BODY + 1)));
  request.on('end', () => {
    let reply = [500, { message: 'something went wrong' }];
    try {
      reply = answer(request.method, request.url, body);
    } catch (error) {
      console.error(error); // never sent: an INVALID_CALLBACK can name what is hidden
    }
    const [status, content, headers] = reply;
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify(content));
  });
});

server.listen(process.env.PORT ?? 3000, '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});
