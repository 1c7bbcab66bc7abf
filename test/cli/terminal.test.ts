import { expect, test } from 'vitest';
import { widthOf } from '../../src/cli/columns';
import { printed } from './command';

test.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: '1' }, false],
  [true, { NO_COLOR: '' }, true],
  [true, { TERM: 'dumb' }, false],
  [true, { NODE_DISABLE_COLORS: '1' }, false],
  [true, { FORCE_COLOR: '0' }, false],
  [true, { FORCE_COLOR: 'false' }, false],
  [false, { FORCE_COLOR: '1' }, true],
  [false, { FORCE_COLOR: '', NO_COLOR: '1' }, true],
])('on a terminal: %s, with %j, colour is %s', async (onScreen, env, isColoured) => {
  const output = await printed('play monty-hall', [], { onScreen, env });
  expect(output.includes('\x1b')).toBe(isColoured);
});

test.each([
  ['ハンバーガー', 12],
  ['「車」、家。', 12],
  ['ﾊﾝﾊﾞｰｶﾞｰ', 8],
  ['￥５\u3000円', 8],
  ['☰', 2],
  ['자전거', 6],
  ['자전거'.normalize('NFD'), 6],
  ['vélo'.normalize('NFD'), 4],
  ['a\u200bb', 2],
  ['🚲 ❤️ 👨‍👩‍👧 🇮🇹', 11],
  ['\x1b[1m€5\x1b[0m', 2],
])('%j takes %d columns', (text, columns) => {
  expect(widthOf(text)).toBe(columns);
});

test.each([
  ['monty-hall', []],
  ['monty-hall', [1, ' Q ', 2]],
  ['deal-or-no-deal', ['q']],
  ['deal-or-no-deal', [1]],
])('%s is left politely after the answers %j', async (game, answers) => {
  expect(await printed(`play ${game}`, answers)).toMatch(/\nThanks for playing\.\n$/);
});
