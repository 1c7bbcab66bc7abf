import { createGame, GameError, type Rules } from 'door-or-deal/deal-or-no-deal';
import { readAmount } from '../../front-end/amounts';
import { moneyOf } from '../../front-end/money';
import { quote } from '../../front-end/text';
import type { Command } from '../flags';
import { type Fields, readRules } from '../rules';
import { isRecord } from '../rules-file';
import { warnOfForeignSign } from './slips';

export function readDealRules(command: Command): Rules {
  return readRules<Rules>(command, {
    keys: {
      edition: true,
      amounts: true,
      rounds: true,
      banker: true,
      swap: true,
      playOn: true,
      currency: true,
      swapOffers: true,
      counterOffers: true,
    },
    read(fields) {
      const currency = currencyOf(fields);
      const typed: string[] = [];
      const rules = withAmountsRead(fields, (text) => {
        typed.push(text);
        return readAmount(text, currency);
      });
      createGame(rules);
      warnOfForeignSign(command.rules!, typed.join(';'), currency);
      return rules;
    },
    hasThreeDecimals: (rules) => moneyOf(currencyOf(rules)).decimals >= 3,
  });
}

function currencyOf({ edition, currency }: Rules): string {
  const game = createGame({ edition, currency });
  return game.view(game.start()).currency;
}

/** A file may give an amount as a string, such as "75k". The library takes only numbers. */
function withAmountsRead(fields: Fields, read: (text: string) => number | string): Rules {
  function numberFor(field: string, given: unknown): unknown {
    const amount = typeof given === 'string' ? read(given) : null;
    if (typeof amount === 'string') throw new GameError('INVALID_OPTIONS', `${field}: ${amount}`);
    return amount ?? given;
  }

  function readPrize(prize: unknown, index: number): unknown {
    const field = `amounts[${index}]`;
    if (isRecord(prize)) {
      if (prize.amount === undefined && typeof prize.label === 'string')
        throw noAmount(field, prize.label);
      return { ...prize, amount: numberFor(`${field}.amount`, prize.amount) };
    }
    const isName = typeof prize === 'string' && /\p{L}\p{L}|^\D+$/u.test(prize);
    if (!isName || typeof read(prize) === 'number') return numberFor(field, prize);
    throw noAmount(field, prize);
  }

  const { amounts, banker } = fields;
  const rules = { ...fields };
  if (Array.isArray(amounts)) rules.amounts = amounts.map(readPrize);
  if (isRecord(banker) && typeof banker.rounding === 'string' && /\d/.test(banker.rounding)) {
    rules.banker = { ...banker, rounding: numberFor('banker.rounding', banker.rounding) };
  }
  return rules;
}

function noAmount(field: string, name: string): GameError {
  return new GameError(
    'INVALID_OPTIONS',
    `${field} is a name with no amount; write { "amount": 100, "label": ${quote(name)} }. ` +
      'For prizes with no price, use ranks as amounts, and "currency": "XXX"',
  );
}
