import { type ErrorCode, mustBe } from '../core/errors';
import { isRecord, readFields, tooLarge } from '../core/options';

/**
 * What a case holds or the banker offers: an amount in major units (0.01 is a cent), perhaps with
 * a label such as `'a new car'`.
 */
export type Prize =
  | number
  | {
      /** The prize's value, up to 10^12. */
      amount: number;
      /**
       * The prize's name, for display: up to 1,000 characters. It is plain text: escape it for a page.
       * @defaultValue null
       */
      label?: string | null | undefined;
    };

export const MAX_AMOUNT = 1e12;
export const MIN_AMOUNT = 1e-6;
const MAX_LABEL = 1000;

export function amountOf(prize: Prize): number {
  return typeof prize === 'number' ? prize : prize.amount;
}

export function labelOf(prize: Prize): string | null {
  return typeof prize === 'number' ? null : (prize.label ?? null);
}

/** The board's order: by amount, then by label, with the unlabelled first. */
export function comparePrizes(a: Prize, b: Prize): number {
  if (amountOf(a) !== amountOf(b)) return amountOf(a) - amountOf(b);
  const [first, second] = [labelOf(a), labelOf(b)];
  if (first === second) return 0;
  return first === null || (second !== null && first < second) ? -1 : 1;
}

/** A prize in its shortest form: a number, unless it has a label. */
export function readPrize(field: string, given: unknown, read = readBoardAmount): Prize {
  if (!isRecord(given)) return read(field, given);
  const fields = readFields(field, given, ['amount', 'label']);
  const amount = read(`${field}.amount`, fields.amount);
  const label = readLabel(`${field}.label`, fields.label);
  return label === null ? amount : { amount, label };
}

/** `code` is given where the amount is part of an action, and so is not an option. */
export function readAmount(field: string, given: unknown, code?: ErrorCode): number {
  if (typeof given !== 'number' || !(given >= 0 && given < Infinity)) {
    throw mustBe(field, 'an amount from 0 up', given, code);
  }
  if (given > MAX_AMOUNT) throw tooLarge(field, MAX_AMOUNT, given, code ? null : field);
  return given + 0;
}

export function readBoardAmount(field: string, given: unknown): number {
  const amount = readAmount(field, given);
  if (amount > 0 && amount < MIN_AMOUNT) throw mustBe(field, `0 or at least ${MIN_AMOUNT}`, given);
  return amount;
}

export function readLabel(field: string, given: unknown, code?: ErrorCode): string | null {
  if (given === undefined || given === null) return null;
  if (typeof given !== 'string') throw mustBe(field, 'a string', given, code);
  if (given.length > MAX_LABEL)
    throw tooLarge(`the length of ${field}`, MAX_LABEL, given.length, code ? null : field);
  return given;
}
