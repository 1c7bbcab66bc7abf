import { freezeDeep } from '../core/json';
import type { Rounding } from './styles';

/** The built-in editions: five versions of the show, and `classic`, a simple game with a generous banker. */
export type EditionName = 'classic' | 'us' | 'uk' | 'nl' | 'de' | 'it';

/** The rules that an edition sets. */
export interface Edition {
  /** The board, ascending. */
  readonly amounts: readonly number[];
  /** How many cases are opened before each call. */
  readonly rounds: readonly number[];
  /** The banker, as a style. */
  readonly banker: {
    /** The exponent of the power mean. */
    readonly power: number;
    /** The share of the power mean that is offered: one share, or one for each round. */
    readonly shares: number | readonly number[];
    /** 0 in every edition. */
    readonly noise: number;
    /** How the offers are rounded. */
    readonly rounding: Rounding;
  };
  /** Whether the player may swap cases after declining the last offer. */
  readonly swap: boolean;
  /** Whether the game goes on after a deal. */
  readonly playOn: boolean;
  /** The ISO 4217 code of the currency. */
  readonly currency: string;
}

/**
 * Each edition's rules, as frozen data; `swapOffers` and `counterOffers` are off in all of them.
 * To build on one, give its name as `edition`, beside the rules that you change.
 *
 * | edition | cases | top prize | banker |
 * | --- | --- | --- | --- |
 * | `us`, the default | 26 | $1,000,000 | fitted to the show's offers |
 * | `uk` | 22 | £250,000 | fitted to the show's offers |
 * | `nl` | 26 | €5,000,000 | the same |
 * | `de` | 26 | €250,000 | the same |
 * | `it` | 20 | €300,000 | the same; add `swapOffers: true` for the show's swaps |
 * | `classic` | 26 | $1,000,000 | the root mean square, which is never below the mean |
 *
 * @see docs/deal-or-no-deal.md#editions
 * @example
 * ```ts
 * import { createGame, editions } from 'door-or-deal/deal-or-no-deal';
 *
 * const ukBankerByMean = createGame({ edition: 'uk', banker: { ...editions.uk.banker, power: 1 } });
 * editions.uk.rounds; // [5, 3, 3, 3, 3, 3]
 * ```
 */
export const editions: Readonly<Record<EditionName, Edition>> = /* @__PURE__ */ freezeDeep({
  classic: {
    amounts: [
      1, 2, 5, 10, 25, 50, 75, 100, 200, 300, 400, 500, 750, 1000, 5000, 10_000, 25_000, 50_000,
      75_000, 100_000, 200_000, 300_000, 400_000, 500_000, 750_000, 1_000_000,
    ],
    rounds: [6, 5, 4, 4, 3, 1, 1],
    banker: { power: 2, shares: 1, noise: 0, rounding: 'whole' },
    swap: false,
    playOn: false,
    currency: 'USD',
  },
  us: {
    amounts: [
      0.01, 1, 5, 10, 25, 50, 75, 100, 200, 300, 400, 500, 750, 1000, 5000, 10_000, 25_000, 50_000,
      75_000, 100_000, 200_000, 300_000, 400_000, 500_000, 750_000, 1_000_000,
    ],
    rounds: [6, 5, 4, 3, 2, 1, 1, 1, 1],
    banker: /* @__PURE__ */ fitted([0.111, 0.199, 0.353, 0.47, 0.615, 0.762, 0.9, 0.939, 0.995]),
    swap: true,
    playOn: false,
    currency: 'USD',
  },
  uk: {
    amounts: [
      0.01, 0.1, 0.5, 1, 5, 10, 50, 100, 250, 500, 750, 1000, 3000, 5000, 10_000, 15_000, 20_000,
      35_000, 50_000, 75_000, 100_000, 250_000,
    ],
    rounds: [5, 3, 3, 3, 3, 3],
    banker: /* @__PURE__ */ fitted([0.772, 0.969, 1.089, 1.066, 1.072, 0.991], 0.5),
    swap: false,
    playOn: false,
    currency: 'GBP',
  },
  nl: {
    amounts: [
      0.01, 0.2, 0.5, 1, 5, 10, 20, 50, 100, 500, 1000, 2500, 5000, 7500, 10_000, 25_000, 50_000,
      75_000, 100_000, 200_000, 300_000, 400_000, 500_000, 1_000_000, 2_500_000, 5_000_000,
    ],
    rounds: [6, 5, 4, 3, 2, 1, 1, 1, 1],
    banker: /* @__PURE__ */ fitted([0.055, 0.129, 0.3, 0.557, 0.779, 0.891, 0.957, 1, 1]),
    swap: false,
    playOn: false,
    currency: 'EUR',
  },
  de: {
    amounts: [
      0.01, 0.2, 0.5, 1, 5, 10, 20, 50, 100, 200, 300, 400, 500, 1000, 2500, 5000, 7500, 10_000,
      12_500, 15_000, 20_000, 25_000, 50_000, 100_000, 150_000, 250_000,
    ],
    rounds: [6, 5, 4, 3, 2, 1, 1, 1, 1],
    banker: /* @__PURE__ */ fitted([0.076, 0.144, 0.299, 0.368, 0.55, 0.619, 0.778, 0.898, 0.999]),
    swap: false,
    playOn: false,
    currency: 'EUR',
  },
  it: {
    amounts: [
      0, 1, 5, 10, 20, 50, 75, 100, 200, 500, 5000, 10_000, 15_000, 20_000, 30_000, 50_000, 75_000,
      100_000, 200_000, 300_000,
    ],
    rounds: [6, 3, 3, 1, 1, 1, 1, 1, 1],
    banker: /* @__PURE__ */ fitted([0.805, 0.706, 0.635, 0.618, 0.589, 0.555, 0.585, 0.6, 0.704]),
    swap: false,
    playOn: false,
    currency: 'EUR',
  },
});

/** A show's banker, as docs/fitting.md derives him. */
function fitted(shares: number[], power = 1): Edition['banker'] {
  return { power, shares, noise: 0, rounding: 'show' };
}

export function editionNames(): EditionName[] {
  return Object.keys(editions) as EditionName[];
}
