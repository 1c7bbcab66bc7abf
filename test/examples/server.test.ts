import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startNode } from '../support/processes';

const EXAMPLE = 'docs/examples/server.js';

let server;
let origin;

const originOf = async (started) => (await started.until('stdout', /http:\S+(?=\n)/))[0];

beforeAll(async () => {
  server = startNode([EXAMPLE], { PORT: '0' });
  origin = await originOf(server);
});
afterAll(() => server.child.kill());

/** For the rest of this test, requests go to a copy of the example with one thing changed. */
async function useCopy(before, after) {
  const source = readFileSync(EXAMPLE, 'utf8');
  expect(source).toContain(before);
  const script = source.replace(before, after);
  const copy = startNode(['--input-type=module', '-e', script], { PORT: '0' });
  onTestFinished(async () => {
    copy.child.kill();
    origin = await originOf(server);
  });
  origin = await originOf(copy);
  return copy;
}

async function send(path, body, method = 'POST') {
  const response = await fetch(`${origin}/${path}`, { method, body });
  return { status: response.status, ...(await response.json()) };
}

const move = (path, action) => send(path, JSON.stringify(action));

test('plays Monty Hall, and sends nothing but the id and the view', async () => {
  const { id, ...started } = await send('monty-hall');
  expect(Object.keys(started)).toEqual(['status', 'view']);
  const offered = await move(`monty-hall/${id}`, { type: 'pick', door: 1 });
  expect(JSON.stringify(offered)).not.toMatch(/"prize":true|prizeDoors|key|layout/);
  expect(await send(`monty-hall/${id}`, undefined, 'GET')).toEqual(offered);
  const { view } = await move(`monty-hall/${id}`, { type: 'switch' });
  expect(view.result.won).toBe(view.result.prizeDoors[0] !== 1);
});

test('plays Deal or No Deal, and takes one of two answers that come at once', async () => {
  const path = `deal-or-no-deal/${(await send('deal-or-no-deal')).id}`;
  await move(path, { type: 'pick', caseNumber: 7 });
  for (const caseNumber of [1, 2, 3, 4, 5, 6]) await move(path, { type: 'open', caseNumber });
  const replies = await Promise.all(['deal', 'noDeal'].map((type) => move(path, { type })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
});

test.each(['?t=1', '?', '?next=/a/b'])('ignores the query %s', async (query) => {
  const { status, id } = await send(`monty-hall${query}`);
  expect(status).toBe(201);
  const picked = await move(`monty-hall/${id}${query}`, { type: 'pick', door: 1 });
  expect(picked.view.phase).toBe('decide');
  expect(await send(`monty-hall/${id}${query}`, undefined, 'GET')).toEqual(picked);
});

test('rejects bad requests, and the game stays as it was', async () => {
  const { id, view } = await send('monty-hall');
  const path = `monty-hall/${id}`;
  expect(await move(path, { type: 'noOffer' })).toMatchObject({
    status: 400,
    code: 'INVALID_ACTION',
  });
  expect(await move(path, { type: 'pick', door: 4 })).toMatchObject({ code: 'INVALID_TARGET' });
  expect(await send(path, '{')).toMatchObject({ status: 400 });
  expect(await send(path, ' '.repeat(100_000))).toMatchObject({ status: 413 });
  for (const other of ['', 'constructor', 'monty-hall/1', `deal-or-no-deal/${id}`]) {
    expect(await send(other)).toMatchObject({ status: 404 });
  }
  expect((await send(path, undefined, 'GET')).view).toEqual(view);
});

test('answers any other method with 405, and says which it allows', async () => {
  const path = `monty-hall/${(await send('monty-hall')).id}`;
  const statusOf = async (path, method) => {
    const { status, headers } = await fetch(`${origin}/${path}`, { method });
    return [status, headers.get('allow')];
  };
  for (const method of ['PUT', 'DELETE', 'PATCH', 'OPTIONS']) {
    expect(await statusOf(path, method)).toEqual([405, 'GET, HEAD, POST']);
    expect(await statusOf('monty-hall', method)).toEqual([405, 'POST']);
  }
  expect(await statusOf('monty-hall', 'GET')).toEqual([405, 'POST']);
  expect(await statusOf(path, 'HEAD')).toEqual([200, null]);
});

test('drops the game that has been idle longest', async () => {
  await useCopy('MAX_GAMES = 100_000', 'MAX_GAMES = 3');
  const start = async () => `monty-hall/${(await send('monty-hall')).id}`;
  const look = async (path) => (await send(path, undefined, 'GET')).status;
  const [moved, seen, idle] = [await start(), await start(), await start()];
  await move(moved, { type: 'pick', door: 1 });
  await look(seen);
  await start();
  expect([await look(moved), await look(seen), await look(idle)]).toEqual([200, 200, 404]);
});

test.each([
  ['opens the held door', "({ held }) => ({ type: 'open', doors: [held] })", /INVALID_CALLBACK/],
  ['throws', "() => JSON.parse('{')", /SyntaxError/],
])('a host who %s voids the game, and only the log says why', async (_, host, cause) => {
  const copy = await useCopy('montyHall.createGame()', `montyHall.createGame({ host: ${host} })`);
  const path = `monty-hall/${(await send('monty-hall')).id}`;
  const reply = await move(path, { type: 'pick', door: 1 });
  expect(reply).toEqual({ status: 500, message: 'something went wrong' });
  expect(await move(path, { type: 'pick', door: 2 })).toMatchObject({ status: 404 });
  await copy.until('stderr', cause);
});
