// On a board that shows only labels, whatever changes hands is a prize.

import { expect, test } from 'vitest';
import { command, rulesFiles, unwrapped } from '../command';

const rulesFlag = rulesFiles();
const RANKS = { 'a mug': 1, 'a sock': 2, 'a book': 3, 'a kite': 4, 'a bike': 10 };

async function play(answers, flags = '', ranks = RANKS) {
  const amounts = Object.entries(ranks).map(([label, amount]) => ({
    amount,
    label: label || null,
  }));
  const line = `play deal-or-no-deal --real-cases ${rulesFlag({ amounts, currency: 'XXX' })} ${flags}`;
  return unwrapped((await command(line, answers.split('/'))).stdout);
}

test('the banker offers the best prize that is worth no more, and the review judges that prize', async () => {
  const output = await play('1/2/mug/no/3/sock/hint/deal/book');
  expect(output).toMatch(/offers a kite\..*Hint: no deal.*You take a kite\..*You win a kite\./);
  expect(output).toContain(
    'In round 2 you took a kite, when playing on was worth between a kite and a bike.',
  );
  expect(output).not.toMatch(/\d\.\d/);
});

test('a prize that was opened can be handed over too', async () => {
  expect(await play('1/2/kite/deal/mug')).toContain('You win a kite.');
});

test.each([
  ['', 'a kite'],
  ['3.5', 'a book'],
  ['0', 'a mug'],
  ['sock', 'a sock'],
])("a human banker's offer of %j is %s", async (offer, prize) => {
  const output = await play(`1/2/mug/${offer}/deal/bike`, '--banker human');
  expect(output).toContain('Enter for a kite)');
  expect(output).toContain(`You win ${prize}.`);
});

test.each([
  ['counter kite', 'You win a kite.'],
  ['counter ball', 'You win a ball.'],
  ['counter 3.5', 'You win a book.'],
  ['counter 2.5', 'Ask for a better prize than a sock.'],
])('%s gives: %s', async (answer, reply) => {
  const flags = '--banker human --counter-offers 1';
  expect(await play(`1/2/mug/sock/${answer}/y/bike`, flags, { ...RANKS, 'a ball': 4 })).toContain(
    reply,
  );
});

test('where some points are shown, an offer is still points', async () => {
  expect(await play('1/2/mug/deal/bike', '', { ...RANKS, '': 7 })).toContain('You win 5.');
  expect(await play('1/2/mug/deal/bike', '', { ...RANKS, '': 5.5 })).toContain('You win 4.9.');
});

test("a counter-offer's price is rounded down to what the banker can pay", async () => {
  const line = `play deal-or-no-deal ${rulesFlag({ amounts: [1, 100, 500, 900], currency: 'XXX' })} --banker human --counter-offers 1`;
  const { stdout } = await command(line, [1, 2, 367, 'counter 367.5', 'counter 400.25', 'y']);
  expect(unwrapped(stdout)).toMatch(/which rounds down to 367\..*You ask for 400\..*You win 400\./);
});

test('a prize that was asked for and rejected is not the name of a later deal', async () => {
  const flags = '--banker human --counter-offers 1';
  expect(await play('1/2/mug/sock/counter bike/n/3/book/kite/deal/bike', flags)).toContain(
    'You win a kite.',
  );
});

test('a hint that calls a tie names the offered prize as the value of playing on', async () => {
  const ranks = { 'a mug': 1, 'a sock': 2, 'a book': 3, 'a kite': 4, 'a hat': 5.004 };
  expect(await play('1/2/book/hint', '--banker fair', ranks)).toMatch(
    /offers a book\..*it is a tie.*is worth as much as a book/,
  );
});

const TOYS = { 'an old sock': 1, 'a teddy bear': 2, 'a toy car': 3, 'a car wash': 4, 'a bike': 10 };

test.each([
  ['the teddy', 'had a teddy bear'],
  ['a sock', 'had an old sock'],
  ['a car', 'had a car wash'],
  ['the car', 'Which one? Type "a toy car" or "a car wash".'],
  ['the pony', '"pony" matches no prize on the board.'],
])("an article need not be the label's own: %j gives %s", async (answer, reply) => {
  expect(await play(`1/2/${answer}`, '', TOYS)).toContain(reply);
});

test('a long label is given whole in a sentence', async () => {
  const ranks = { ...RANKS, 'a large box of chocolates': 5 };
  expect(await play('1/2/mug/choc/no/3/sock/bike', '--banker human', ranks)).toContain(
    'rose from a large box of chocolates.',
  );
});

test.each([
  ['Işık', 'ışık|isik|IŞIK|ISIK'],
  ['İncir', 'incir|İNCİR'],
  ['łyżka', 'lyzka|ŁYŻKA'],
  ['Fußball', 'fussball|FUẞBALL|fuß'],
  ['øl', 'ol|ØL'],
  ['œuf', 'oeuf'],
  ['Æble', 'aeble'],
  ['đồng hồ', 'dong ho'],
  ['Κόσμημα', 'κοσμημα|ΚΟΣ'],
  ['ёлка', 'ЕЛКА'],
])('the label %s is found whatever its case and accents: %s', async (label, answers) => {
  for (const answer of answers.split('|'))
    expect(await play(`1/2/${answer}`, '', { ...RANKS, [label]: 5 })).toContain(`had ${label}.`);
});
