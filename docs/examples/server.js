// A server that keeps the states, and sends only views. Run it with `node docs/examples/server.js`.
//
//   POST /monty-hall        starts a game, and answers { id, view }; so does /deal-or-no-deal
//   POST /monty-hall/<id>   makes the move in the body, such as {"type":"pick","door":1}
//   GET  /monty-hall/<id>   shows the game again

import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { dealOrNoDeal, montyHall } from 'door-or-deal';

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
    // What `check` refuses is the player's own fault, and is safe to send.
    const refusal = game.check(state, action, 'player');
    if (refusal) return [400, refusal];
    // If `play` throws now, a host or banker of yours has failed, perhaps just because the pick was
    // right. The player has learnt something, so the game is void.
    saves.delete(key);
    state = game.play(state, action);
  }
  save(key, state);
  return [givenId ? 200 : 201, { id, view: game.view(state) }];
}

/** A Map keeps its keys in the order that they were added, so the game idle longest comes first. */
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
