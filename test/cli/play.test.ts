import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { playAll, range } from '../support/play';
import { scratch, startNode } from '../support/processes';
import { CLI, ON_A_SCREEN, printed, words } from './command';

const { write } = scratch();
const transcript = (name) => `../fixtures/transcripts/${name}.txt`;
const count = (text, part) => text.split(part).length - 1;
const rulesFlag = (name, rules) => `--rules ${write(name, JSON.stringify(rules))}`;

/** The answers of a whole game of the `us` edition: keep case 26, and refuse every offer. */
const REFUSING = [26, ...range(24, 1)].flatMap((number) =>
  [6, 11, 15, 18, 20, 21, 22, 23, 24].includes(number) ? [number, 'no deal'] : [number],
);

describe('Monty Hall', () => {
  const play = (answers, flags = '') => printed(`play monty-hall --seed 1 ${flags}`, answers);

  test('plays as in its transcript', async () => {
    const answers = [2, 1, 'y', 4, 'two', 3, 'maybe', 0, 'auto', 'n'];
    await expect(play(answers)).toMatchFileSnapshot(transcript('monty-hall'));
  });

  test('a seed deals the games that it deals in the library, and the score counts them', () => {
    const game = montyHall.createGame({ rng: seededRng(1) });
    const types = range(12).map((index) => (index % 3 ? 'switch' : 'stay'));
    const results = types.map(
      (type) =>
        game.view(playAll(game, game.start(), [{ type: 'pick', door: 1 }, { type }])).result,
    );
    const output = play(types.flatMap((type) => [1, type, 'y']));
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
  ])('takes any of %j', (answers, score) => {
    for (const answer of answers) expect(play([' 2 \r', answer, 'n'])).toContain(score);
  });

  test('asks for the door only when there are several to switch to', () => {
    const flags = rulesFlag('rounds.json', { doors: 5, rounds: [1, 2] });
    const output = play([1, 1, 1, 5, 1, 'n'], flags);
    expect(count(output, 'To which door?')).toBe(2);
    expect(output).toContain('Door 1 is held by the player');
    expect(output).toMatch(/Round 2 of 2\. You hold door 5[^]*Your final choice/);
  });

  test('a game with no offer counts for neither choice', () => {
    const output = play(
      [1, 'n'],
      rulesFlag('mute.json', { host: { offerIfRight: 0, offerIfWrong: 0 } }),
    );
    expect(output).toContain('The host offers no switch.');
    expect(output).toContain('staying has won 0 of 0, and switching 0 of 0.\nA game with no offer');
  });

  test('says so when the host shows the prize', () => {
    const output = play([1, 'n'], '--host ignorant --doors 100');
    expect(output).toMatch(
      /and shows a .* behind door\s(\d+)\.\n.*Door \1 had the prize.\nYou lose/,
    );
  });

  test('a million doors take a few lines', () => {
    const output = play([500_000, 1, 'n'], '--doors 1e6');
    expect(output).toContain('You win');
    expect(output.length).toBeLessThan(1000);
  });

  test('Ctrl-C during auto prints the result so far, and the game goes on', async () => {
    const args = [...ON_A_SCREEN, CLI, ...words('play monty-hall --trials 1e15')];
    const { child, ended, until } = startNode(args, { TERM: 'xterm', NO_COLOR: '1' });
    child.stdin.end('1\n1\nauto\nn\n');
    await until('stderr', /Ctrl-C shows the result so far/);
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    expect(status).toBe(0);
    expect(stdout).toMatch(/games for each strategy[^]*Play again\?.*\nThanks for playing/);
  });

  test('auto runs as many games as --trials says', () => {
    expect(play([1, 1, 'a', 'n'], '--trials 5,000')).toContain('5,000 games for each strategy');
  });
});

describe('Deal or No Deal', () => {
  const play = (answers, flags = '', options = {}) =>
    printed(`play deal-or-no-deal --seed 1 ${flags}`, answers, options);

  test('plays as in its transcript', async () => {
    const answers = REFUSING.flatMap((answer) => (answer === 24 ? [24, 'hint'] : [answer]));
    await expect(play([...answers, 'swap', 'n'], '--edition us')).toMatchFileSnapshot(
      transcript('deal-or-no-deal'),
    );
  });

  test("shows the library's offers, and whether each rose or fell", () => {
    const game = dealOrNoDeal.createGame({ edition: 'us', rng: seededRng(1) });
    const actions = REFUSING.map((caseNumber, index) => ({
      type: index === 0 ? 'pick' : caseNumber === 'no deal' ? 'noDeal' : 'open',
      caseNumber,
    }));
    const amounts = game.view(playAll(game, game.start(), actions)).offers.map((o) => o.amount);
    const calls = [
      ...play(REFUSING, '--edition us').matchAll(/offers \$([\d,]+)\.(?: His offer (\w+))?/g),
    ];
    expect(calls.map(([, amount]) => Number(amount.replaceAll(',', '')))).toEqual(amounts);
    expect(calls.slice(1).map(([, , trend]) => trend)).toEqual(
      amounts
        .slice(1)
        .map((amount, i) => ['fell', 'is', 'rose'][Math.sign(amount - amounts[i]) + 1]),
    );
  });

  test('a hint is the advice of the library, and the offer still stands', () => {
    const flags = rulesFlag('generous.json', { amounts: [10, 20, 30], banker: { shares: 2 } });
    expect(play([1, 2, 'HINT', 'Deal', 'n'], flags)).toMatch(/Hint: deal\.[^]*Deal! You take/);
    const game = dealOrNoDeal.createGame({ edition: 'us', rng: seededRng(1) });
    const moves = range(7, 1).map((caseNumber, i) => ({ type: i ? 'open' : 'pick', caseNumber }));
    const { remaining, offer } = game.view(playAll(game, game.start(), moves));
    const { breakEven } = dealOrNoDeal.advise({ edition: 'us', remaining, offer });
    const hint = /Hint: no deal\.[^$]*\$([\d,.]+\d)/.exec(
      play([...range(7, 1), 'hint'], '--edition us'),
    );
    expect(Number(hint[1].replaceAll(',', ''))).toBeCloseTo(breakEven, 1);
    const noisy = rulesFlag('noisy.json', { amounts: [1, 2, 3], banker: { noise: 0.5 } });
    expect(play([1, 2, 'hint', 'deal', 'n'], noisy)).toMatch(/No hint: .*noise[^]*You win/);
  });

  test('a wrong case is explained, and the game goes on', () => {
    const output = play([27, 7, 7, 3, 3, '', '1.5', 4]);
    for (const reply of ['Case 27 does not exist', 'Case 7 is held', 'Case 3 is already open']) {
      expect(output).toContain(reply);
    }
    expect(count(output, 'Type the number of a case')).toBe(2);
    expect(output).toContain('Case 4 had');
  });

  test('plays on after a deal where the rules say so, and then plays again', () => {
    const flags = rulesFlag('on.json', { amounts: [1, 2, 3, 4], rounds: [1, 1], playOn: true });
    expect(play([1, 2, 'deal', 3, 'y', 1], flags)).toMatch(
      /would have offered[^]*You win[^]*Which case will you keep[^]*Case 1 is yours/,
    );
  });

  test.each([
    ['classic', '$1,000,000'],
    ['uk', '£250,000'],
    ['nl', '€5,000,000'],
  ])('each screen of %s fits in 80 × 24', (edition, topPrize) => {
    const output = play([...range(7, 1), 'hint', 'deal', 'n'], `--edition ${edition}`, {
      node: ON_A_SCREEN,
      env: { NO_COLOR: '1', TERM: 'xterm' },
    });
    expect(output).toContain(topPrize);
    const screens = output.split('\x1b[H\x1b[J').map((screen) => screen.trimEnd().split('\n'));
    expect(screens.length).toBeGreaterThan(6);
    for (const lines of screens) {
      expect(lines.length).toBeLessThanOrEqual(24);
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(80);
    }
  });

  test('neither a label nor an answer can steer the terminal', () => {
    const label = `a\x1b]0;owned\x07 \x9b2J\u202ecar\r\n${'x'.repeat(900)}`;
    const flags = rulesFlag('label.json', {
      amounts: [1, 2, 3].map((amount) => ({ amount, label })),
    });
    const output = play([1, '\x1b[2J', 2, 'n', 'n'], flags);
    expect(output).toContain('a]0;owned 2Jcar');
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_C}]/u);
  });
});

describe.each(['monty-hall', 'deal-or-no-deal'])('leaving %s', (game) => {
  test.each([[[]], [[1]], [['q']], [[1, ' Q ', 2]]])('after the answers %j', (answers) => {
    expect(printed(`play ${game}`, answers)).toMatch(/\nThanks for playing\.\n$/);
  });

  test('does not wait for the input to end', async () => {
    const { child, ended } = startNode([CLI, 'play', game]);
    child.stdin.write('q\n');
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('when the reader closes the pipe', async () => {
    const { child, ended, until } = startNode([CLI, 'play', game]);
    await until('stdout', /Which/);
    child.stdout.destroy();
    child.stdin.write('1\n');
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('on Ctrl-C', async () => {
    const { child, ended, until } = startNode([CLI, ...words(`play ${game}`)]);
    await until('stdout', /Which/);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: '' });
  });
});

test('colour comes only on a terminal, and not under NO_COLOR', () => {
  const isColoured = (node, env) =>
    printed('play monty-hall', [], { node, env: { NO_COLOR: '', TERM: 'xterm', ...env } }).includes(
      '\x1b',
    );
  expect(isColoured(ON_A_SCREEN)).toBe(true);
  expect(isColoured([])).toBe(false);
  expect(isColoured(ON_A_SCREEN, { NO_COLOR: '1' })).toBe(false);
  expect(isColoured(ON_A_SCREEN, { TERM: 'dumb' })).toBe(false);
});
