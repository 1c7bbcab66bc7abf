import { montyHall, seededRng } from 'door-or-deal';
import { expect, test } from 'vitest';
import { playAll, range } from '../../support/play';
import { count, printed, rulesFiles, transcript, unwrapped } from '../command';

const rulesFlag = rulesFiles();
const play = (answers, flags = '') => printed(`play monty-hall --seed 1 ${flags}`, answers);

test('plays as in its transcript', async () => {
  const answers = [2, 1, 'y', 4, 'two', 3, 'maybe', 0, 'auto', 'n'];
  await expect(await play(answers)).toMatchFileSnapshot(transcript('monty-hall'));
});

test('a seed deals the games that it deals in the library, and the score counts them', async () => {
  const game = montyHall.createGame({ rng: seededRng(1) });
  const types = range(12).map((index) => (index % 3 ? 'switch' : 'stay'));
  const results = types.map(
    (type) => game.view(playAll(game, game.start(), [{ type: 'pick', door: 1 }, { type }])).result,
  );
  const output = await play(types.flatMap((type) => [1, type, 'y']));
  const endings = [...output.matchAll(/final choice is door (\d)\. Door (\d) had.*\nYou (\w+)/g)];
  expect(endings.map((match) => match.slice(1).join())).toEqual(
    results.map(({ door, prizeDoors, won }) => `${door},${prizeDoors},${won ? 'win' : 'lose'}`),
  );
  const wins = (type) => results.filter(({ won }, index) => won && types[index] === type).length;
  expect(output).toMatch(
    new RegExp(`staying has won ${wins('stay')} of 4 .*switching ${wins('switch')} of 8`),
  );
  expect(new Set(output.match(/Behind one of them is .*/g)).size).toBeGreaterThan(1);
});

test.each([
  [['1', 'y', 'YES', ' Switch ', 'switch\r'], 'switching 1 of 1'],
  [['0', 'N', 'no', '\tSTAY', '\ufeffstay\r'], 'staying has won 0 of 1'],
])('takes any of %j', async (answers, score) => {
  for (const answer of answers) expect(await play([' 2 \r', answer, 'n'])).toContain(score);
});

test('asks for the door only when there are several to switch to', async () => {
  const flags = rulesFlag({ doors: 5, rounds: [1, 2] });
  const output = await play([1, 1, 1, 5, 1, 'n'], flags);
  expect(count(output, 'To which door?')).toBe(2);
  expect(output).toContain('Door 1 is held by the player');
  expect(output).toMatch(/Round 2 of 2\. You hold door 5[^]*Your final choice/);
});

test('a game with no offer counts for neither choice', async () => {
  const output = await play([1, 'n'], rulesFlag({ host: { offerIfRight: 0, offerIfWrong: 0 } }));
  expect(output).toContain('The host offers no switch.');
  expect(output).toContain('staying has won 0 of 0, and switching 0 of 0.\nA game with no offer');
});

test('says so when the host shows the prize', async () => {
  const output = await play([1, 'n'], '--host ignorant --doors 100');
  expect(output).toMatch(/and shows a .* behind door\s(\d+)\.\n.*Door \1 had the prize.\nYou lose/);
});

test('auto runs as many games as --trials says', async () => {
  expect(await play([1, 1, 'a', 'n'], '--trials 5,000')).toContain('5,000 games for each strategy');
});

test('a hint gives the best move with its reason, and the question stands', async () => {
  const output = await play(['hint', 1, 'hint', 0, '?', 1, 'n'], '--doors 4 --rounds 1,1');
  await expect(output).toMatchFileSnapshot(transcript('monty-hall-hints'));
  expect(output).toMatch(
    /no difference which door[^]*Hint: stay[^]*3\/8[^]*Hint: switch[^]*3\/4[^]*Your final/,
  );
});

test('a hint knows the host', async () => {
  expect(unwrapped(await play([1, 'hint'], rulesFlag({ prior: [8, 1, 1] })))).toMatch(
    /Hint: stay\..* 4\/5 /,
  );
  expect(await play(['hint'], rulesFlag({ prior: [5, 3, 2] }))).toContain('Hint: pick door 3.');
});

test.each([
  ['--host ignorant', true],
  ['--host ignorant --doors 5 --rounds 1,1', true],
  // Switching now, or in the next round, comes to the same.
  ['--rounds 1,0', true],
  ['--doors 4 --rounds 1,1', false],
  ['', false],
])('with "%s", that the hint calls a tie is %s', async (flags, isTie) => {
  const output = unwrapped(await play([3, 'hint'], flags));
  expect(output).toContain('Hint: ');
  expect(output.includes('no difference whether you stay or switch')).toBe(isTie);
});

test('help lists the answers, and a door may be called a case', async () => {
  expect(unwrapped(await play(['help', 'case 3', 'help', 0, 'help']))).toMatch(
    /number of a door\. Or type hint.*You hold door 3.*1 to switch.*Or type hint.*or auto to let/,
  );
});

test('a game with no offer has no final choice', async () => {
  expect(await play([1], '--host ignorant')).toContain('The game ends with you holding door 1.');
});
