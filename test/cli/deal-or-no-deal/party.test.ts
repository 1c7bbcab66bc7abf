import { dealOrNoDeal, seededRng } from 'door-or-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { widthOf } from '../../../src/cli/columns';
import { moneyOf } from '../../../src/front-end/money';
import { playAll, range } from '../../support/play';
import { runs, sized } from '../../support/sizes';
import { command, count, json, printed, rulesFiles, transcript, unwrapped } from '../command';

const rulesFlag = rulesFiles();
const lineFor = (rules, flags) => `play deal-or-no-deal --seed 1 ${rulesFlag(rules)} ${flags}`;
const play = (rules, flags, answers) => printed(lineFor(rules, flags), answers);

/** The same, for answers that may offer more than any amount left. */
async function playWildly(rules, flags, answers) {
  const { status, stdout, stderr } = await command(lineFor(rules, flags), answers);
  expect([status, stderr.replace(/.*is above every amount left.*\n/g, '')]).toEqual([0, '']);
  return stdout;
}

const prizes = (labels) => Object.entries(labels).map(([label, amount]) => ({ amount, label }));

const MONEY = { amounts: [1, 10, 100, 1000, 5000], rounds: [2, 1], currency: 'GBP' };
const NAMED = {
  amounts: prizes({
    'a wooden spoon': 1,
    'a mug': 2,
    ハンバーガー: 3,
    'a box of chocolates': 5,
    'a bottle of wine': 8,
    'a weekend in Paris': 20,
  }),
  rounds: [2, 1, 1],
  currency: 'XXX',
};

test('a party goes as in its transcript', async () => {
  const flags = '--real-cases --banker human --swap-offers --counter-offers 1';
  const answers = [
    3,
    '1 2',
    'spoon',
    'mug',
    'undo',
    'wine',
    4,
    'counter 6',
    'n',
    4,
    'choc',
    'swap',
  ];
  const output = await play(NAMED, flags, [
    ...answers,
    'swap 5',
    3,
    'mug',
    '',
    'deal',
    'paris',
    'n',
  ]);
  await expect(output).toMatchFileSnapshot(transcript('party'));
});

describe('with real cases', () => {
  test('the game is the one that the operator describes', async () => {
    const output = await play(MONEY, '--real-cases', [
      1,
      '2 3',
      '£1,000',
      '1',
      'no',
      4,
      '5k',
      'no',
      100,
    ]);
    expect(output).toMatch(
      /Case 2 had £1,000[^]*Case 3 had £1\.[^]*offers £1,703.33[^]*offers £55/,
    );
    expect(output).toMatch(/What was in your own case, number 1\?[^]*You win £100\./);
  });

  test('a wrong prize is explained, and asked for again', async () => {
    const output = await play(MONEY, '--real-cases', [
      1,
      2,
      10,
      3,
      10,
      500,
      'a car',
      '1.000k',
      '',
      1,
    ]);
    for (const reply of [
      '£10 has already been found',
      '£500 is not in play; the nearest are £100 and £1,000',
      '"a car" is not an amount',
      '"1.000k" is ambiguous',
    ]) {
      expect(output).toContain(reply);
    }
    expect(count(output, 'What was in case 3?')).toBe(6);
  });

  test.each([
    [['5'], '$5'],
    [['MUG'], 'a mug ($5)'],
    [['7', 'cap'], 'a cap ($7)'],
    [['a pen', '9 a pen'], 'a pen ($9)'],
    [['10'], 'Hat ($10)'],
  ])('alike prizes can be told apart: %j', async (answers, prize) => {
    const amounts = [
      5,
      ...prizes({ 'a mug': 5, 'a cap': 7, 'a pen': 7, Hat: 10, hat: 10 }),
      ...prizes({ 'a pen': 9 }),
    ];
    const output = await play({ amounts }, '--real-cases', [1, 2, ...answers]);
    expect(output).toContain(`Case 2 had ${prize}.`);
    expect(count(output, 'Which one?')).toBe(answers.length - 1);
  });
});

describe('a human banker', () => {
  const human = (answers, flags = '') =>
    playWildly(MONEY, `--banker human ${flags}`, [1, '2 3', ...answers]);

  test("gives the rules' own offer with an empty line", async () => {
    const [offer] = /The banker offers £\S+/.exec(await play(MONEY, '', [1, '2 3']));
    expect(await human([''])).toContain(offer);
  });

  test('types any amount, and is asked again after a bad one', async () => {
    const output = await human(['much', '2000bn', 'swap', '1,5k', 'deal']);
    expect(count(output, 'Banker, your offer?')).toBe(4);
    expect(output).toContain('only with --swap-offers');
    expect(output).toContain('You win £1,500.');
  });

  test('may make no offer, and is asked after a deal where play goes on', async () => {
    expect(await human(['none', 4])).toMatch(/makes no offer\.\nOpen which case/);
    expect(await human([50, 'deal', 4, 70], '--play-on')).toMatch(
      /would have offered £70[^]*You win £50/,
    );
  });

  test('answers a counter-offer', async () => {
    expect(await human([50, 'counter 4k', 'y'], '--counter-offers 1')).toContain('You win £4,000.');
    expect(await human([50, 'counter 4k', ''], '--counter-offers 1')).toContain(
      'rejects your price',
    );
  });
});

describe('an answer that could name several things', () => {
  const amounts = prizes({
    'a café voucher': 1,
    'Dad’s socks': 2,
    '£5 note': 3,
    nothing: 4,
    'a mug': 5,
    '2 cinema tickets': 6,
    car: 7,
    'a card game': 8,
    'a backpack': 9,
    'a quiche': 10,
    '70 yo-yos!': 11,
  });
  const rules = { amounts, rounds: [2], currency: 'XXX' };
  const reveal = async (...answers) =>
    unwrapped(await play(rules, '--real-cases', [1, '2 3', ...answers]));
  const offer = async (...answers) =>
    unwrapped(await play(rules, '--banker human', [1, '2 3', ...answers]));

  test.each([
    [['£5'], 'Case 2 had £5 note.'],
    [['£8'], '"£8" matches no prize on the board'],
    [['5'], 'Which one? Type "£5 note" or "a mug".'],
    [['2'], 'Which one? Type "dad’s socks" or "2 cinema tickets".'],
    [['2', '2 cinema tickets'], 'Case 2 had 2 cinema tickets.'],
    [['5', '£5 note'], 'Case 2 had £5 note.'],
    [['ca'], 'Which one? Type "a café voucher", "car" or "a card game".'],
    [['2', '6 2 cinema tickets'], 'Case 2 had 2 cinema tickets.'],
    [['2 cinema'], 'Case 2 had 2 cinema tickets.'],
    [['7'], 'Case 2 had car.'],
    [['car', 'car'], 'Car has already been found, in case 2.'],
    [['car', 'card'], 'Case 3 had a card game.'],
    [['tickets', '2'], '2 cinema tickets has already been found, in case 2.'],
    [['cafe'], 'Case 2 had a café voucher.'],
    [['cafe\u0301'], 'Case 2 had a café voucher.'],
    [["dad's"], 'Case 2 had Dad’s socks.'],
    [['dads socks.'], 'Case 2 had Dad’s socks.'],
    [['yo yos'], 'Case 2 had 70 yo-yos!'],
    [['back'], 'Which do you mean? Type "undo" or "a backpack".'],
    [['q', 'quiche'], 'Case 2 had a quiche.'],
  ])('as a prize, %j gives %j', async (answers, reply) => {
    expect(await reveal(...answers)).toContain(reply);
  });

  test.each([
    [['no'], 'The banker makes no offer.'],
    [['nothing'], 'The banker offers nothing.'],
    [['y'], 'or press Enter for'],
    [['£5'], 'The banker offers £5 note.'],
    [['2'], 'Which one? Type "dad’s socks" or "2 cinema tickets".'],
    [['just 2'], 'The banker offers Dad’s socks.'],
    [['back'], 'Which do you mean?'],
  ])('as an offer, %j gives %j', async (answers, reply) => {
    expect(await offer(...answers)).toContain(reply);
  });

  test('a deal for as many points as a prize has is named as that prize', async () => {
    expect(await offer(8, 'deal')).toMatch(
      /offers a card game\..*You take a card game\..*You win a card game\./,
    );
  });
});

describe('undo', () => {
  const answers = [1, '2 3', 1000, 1, 200, 'no', 4, 5000, 60, 'deal', 100];
  const party = (answers) => play(MONEY, '--real-cases --banker human', answers);
  const lastScreen = (output) => output.slice(output.lastIndexOf('DEAL OR NO DEAL'));

  test.each(range(answers.length - 1, 2))('takes back answer %d', async (length) => {
    const undone = [...answers.slice(0, length), 'undo'];
    const screen = lastScreen(await party(undone));
    const before = lastScreen(await party(answers.slice(0, length - 1)));
    const boardAndQuestion = (text) => [text.split('\n\n').slice(0, 2), text.split('\n').at(-3)];
    expect(boardAndQuestion(screen)).toEqual(boardAndQuestion(before));
    expect(screen).toContain(`Took back "${answers[length - 1]}", your answer to "`);
    expect(screen).not.toMatch(/No deal!|Deal!|The phone rings\. The banker/);
    expect(lastScreen(await party([...undone, ...answers.slice(length - 1)]))).toBe(
      lastScreen(await party(answers)),
    );
  });

  test('stops at the start, and is rejected where it would be cheating', async () => {
    expect(await party([1, 'undo', 'undo'])).toContain('There is nothing to undo.');
    expect(await play(MONEY, '', [1, 2, 'undo'])).toContain('Undo is only for games with');
  });
});

test('a counter-offer meets the banker of the library', async () => {
  const game = dealOrNoDeal.createGame({ ...MONEY, counterOffers: 1, rng: seededRng(1) });
  const moves = range(3, 1).map((caseNumber, index) => ({
    type: index ? 'open' : 'pick',
    caseNumber,
  }));
  const { offer } = game.view(playAll(game, game.start(), moves));
  const haggle = (answers) => playWildly(MONEY, '--counter-offers 1', [1, '2 3', ...answers]);
  const price = Math.ceil(offer + 0.001);
  expect(await haggle([`counter ${price}`])).toContain(
    `The banker accepts. Deal! You take £${price.toLocaleString('en-US')}.`,
  );
  const output = await haggle(['counter', 'counter 1', 'counter 1m', 4, 'counter 1m']);
  expect(output).toMatch(
    /Name your price[^]*must be above the offer[^]*rejects your price[^]*no counter-offer to make/,
  );
});

test('a swap may be offered in place of money', async () => {
  const output = await play({ ...MONEY, swapOffers: 1 }, '', [1, '2 3', 'swap', 2, 5, 1, 'keep']);
  expect(count(output, 'offers a swap of cases')).toBe(2);
  expect(output).toMatch(/Case 2 is already open[^]*You swap for case 5[^]*Your case, number 5/);
});

test('a line of cases is opened whole, or not at all', async () => {
  const output = await play(MONEY, '', [1, '2 3 4', '2 2', '2 1', '2 x', 'cases 2 and 3']);
  expect(output).toMatch(/just 2 more cases[^]*only once[^]*Case 1 is held[^]*Type the number/);
  expect(count(output, 'DEAL OR NO DEAL')).toBe(3);
  expect(unwrapped(output)).toMatch(/Case 2 had \S+ Case 3 had \S+ The phone rings/);
});

test.each(['XXX', 'EUR'])('a board of long names in %s is in line, and fits', async (currency) => {
  const names = [
    'ハンバーガー',
    '「車」、家。',
    '🚲 a bicycle',
    'a weekend in Paris for two, with breakfast',
  ];
  const amounts = range(26, 1).map((amount) => ({ amount: amount ** 3, label: names[amount % 4] }));
  const lines = (await play({ amounts, currency }, '', [])).split('\n');
  const starts = lines
    .filter((line) => /\[\d[16]]/.test(line))
    .map((line) => widthOf(line.split('[')[0]));
  expect(starts).toEqual(Array(4).fill(starts[0]));
  expect(Math.max(...lines.map(widthOf))).toBeLessThan(80);
  expect(/€|XXX|¤|17,?576/.test(lines.join())).toBe(currency === 'EUR');
});

test('no run of answers breaks a game, and every line fits the screen', async () => {
  const flags = [
    '--real-cases',
    '--banker human',
    '--swap-offers',
    '--counter-offers 2',
    '--play-on',
  ];
  const anyAnswer = fc.constantFrom(
    ...[
      1,
      2,
      3,
      4,
      5,
      6,
      '2 3',
      '4 5',
      'y',
      'n',
      'deal',
      'nd',
      'keep',
      'swap',
      'swap 4',
      'none',
      '',
    ],
    ...['undo', 'hint', 'counter 9', 'counter 1m', 'mug', 'wine', 'paris', 10, 100, '1k', '5k', 0],
  );
  const anyAnswers = fc.array(anyAnswer, { minLength: 150, maxLength: 200 });
  let ended = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(MONEY, NAMED),
      fc.subarray(flags),
      anyAnswers,
      async (rules, flags, answers) => {
        const output = await playWildly(rules, flags.join(' '), answers);
        expect(output).not.toMatch(/undefined|null|NaN/);
        const told = output.split('\n').filter((line) => !/\? \(/.test(line));
        expect(told.filter((line) => widthOf(line) >= 80)).toEqual([]);
        ended += count(output, 'You win');
      },
    ),
    { numRuns: runs(25) },
  );
  expect(ended).toBeGreaterThan(sized(2, 10));
});

test.each(['USD', 'XXX', 'KWD'])(
  'in %s, any amount can be typed as it is printed',
  async (currency) => {
    const amounts = [0.3, 0.1 + 0.2, 1 / 3, 1.125, 2.0000001, 38_933.333, 1e6 / 7, 1e9];
    const rules = { amounts, rounds: [6], currency };
    const typed = amounts.map((amount) => moneyOf(currency).exact(amount));
    const output = unwrapped(
      await play(rules, '--real-cases', [1, '2 3 4 5 6 7', ...typed.slice(0, 6)]),
    );
    typed
      .slice(0, 6)
      .forEach((text, index) =>
        expect(output).toContain(unwrapped(`Case ${index + 2} had ${text}.`)),
      );
    const flags = ['advise', ...rulesFlag(rules).split(' '), '--offer', '1'];
    expect(await json([...flags, '--remaining', typed.join('; ')])).toEqual(
      dealOrNoDeal.advise({ ...rules, remaining: amounts, offer: 1 }),
    );
  },
);

test("the television's offer, typed at the decision, is pointed to --banker human", async () => {
  const replyTo = async (flags, ...answers) =>
    unwrapped(await play(MONEY, flags, [1, '2 3', 1, 10, ...answers, 4500]));
  expect(await replyTo('--real-cases')).toContain('start again with --banker human');
  expect(await replyTo('--real-cases --banker human', 450)).toContain(
    'To change the offer, type fix offer 1.',
  );
});

test('help lists the answers of every question', async () => {
  const answers = [1, '2 3', 1000, 1, 200, 'counter 300', 'n', 4, 10, 'swap', 'keep', 100];
  const flags = '--real-cases --banker human --counter-offers 1 --swap-offers';
  const output = unwrapped(
    await play(MONEY, flags, [...answers.flatMap((answer) => ['help', answer]), 'help']),
  );
  expect(
    output.match(/\) help (Type|Answer) .*? undo to .*? fix N to .*? or q to quit/g),
  ).toHaveLength(13);
  expect(unwrapped(await play(MONEY, '', ['help']))).toContain(
    'also type hint for the best choice or q to quit.',
  );
});

test('a case may be called a box', async () => {
  expect(await play(MONEY, '', ['Box 1', 'boxes 2 and 3', 'no', 'briefcase #4'])).toContain(
    'Case 4 had',
  );
});
