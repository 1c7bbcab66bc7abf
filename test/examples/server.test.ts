import { afterAll, beforeAll, expect, test } from 'vitest';
import { startNode } from '../support/processes';

let server;
let origin;

beforeAll(async () => {
  server = startNode(['docs/examples/server.js'], { PORT: '0' });
  [origin] = await server.until('stdout', /http:\S+(?=\n)/);
});
afterAll(() => server.child.kill());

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

test('refuses bad requests, and the game stays as it was', async () => {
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
