// Every flag: how it is read, where it applies, and its line of help.

import { readCount, readCounts, readDecimal, readSeed, readStrategyLists } from './flag-values';

export const VERBS = ['play', 'simulate', 'explain', 'advise'] as const;
export const GAMES = ['monty-hall', 'deal-or-no-deal'] as const;
const [MONTY, DEAL] = GAMES;

export type Verb = (typeof VERBS)[number];
export type Game = (typeof GAMES)[number];

export const ONLY_GAME: Partial<Record<Verb, Game>> = { explain: MONTY, advise: DEAL };

export interface Flag {
  /** What the help calls its value. A `LIST` or an `AMOUNT` may be several words, with no quotes. */
  readonly value?: string;
  /** Gets the last value that the flag was given, its name for messages, and all of its values. */
  readonly read?: (typed: string, flag: string, all: string[]) => unknown;
  /** Where the flag applies. By default, everywhere. */
  readonly only?: readonly (Verb | Game | `${Verb} ${Game}`)[];
  /** If there is a text for each verb, the flag is not listed for a verb that has none. */
  readonly help: string | Partial<Record<Verb, string>>;
  readonly conflicts?: string[];
}

const text = (typed: string): string => typed;
const lowerCase = (typed: string): string => typed.toLowerCase();
const texts = (_typed: string, _flag: string, all: string[]): string[] => all;

/** Beside a human banker, the rules' own banker is still there to make suggestions. */
function readBanker(_typed: string, _flag: string, all: string[]): string | undefined {
  const bankers = all.map(lowerCase).filter((banker) => banker !== 'human');
  return bankers.at(-1);
}

const EDITIONS = 'the show: us, uk, nl, de, it or classic';
const BANKERS = "fair, or any edition's banker";

/** `playOn` is `--play-on`. Amounts stay as typed, because reading one needs the rules. */
// prettier-ignore
export const FLAGS = {
  pick: { value: 'N', read: readCount, only: ['explain'], help: "the player's first door (any, at random)" },
  remaining: { value: 'LIST', read: texts, only: ['advise'], help: "the prizes still in play, the player's own included" },
  opened: { value: 'LIST', read: texts, only: ['explain', 'advise'], conflicts: ['remaining'], help: {
    explain: 'the doors that the host opened, in order: 3, or 2,4, or 2-99; none means no offer. Between rounds, you stay.',
    advise: 'or instead, the prizes that are gone',
  } },
  offer: { value: 'AMOUNT', read: text, only: ['advise'], help: "the offer on the table (the banker's likely one)" },
  doors: { value: 'N', read: readCount, only: [MONTY], help: 'how many doors (3)' },
  prizes: { value: 'N', read: readCount, only: [MONTY], help: 'how many of them win (1)' },
  host: { value: 'NAME', read: lowerCase, only: [MONTY], help: 'standard, ignorant, crawl, hell or angelic (standard)' },
  edition: { value: 'NAME', read: lowerCase, only: [DEAL], help: {
    play: `${EDITIONS} (us)`, simulate: `${EDITIONS} (us)`, advise: EDITIONS,
  } },
  banker: { value: 'NAME', read: readBanker, only: [DEAL], help: {
    play: `${BANKERS}; or human, to type offers`, simulate: BANKERS, advise: BANKERS,
  } },
  realCases: { only: [`play ${DEAL}`], help: 'for an episode or a party: type in what each case held' },
  counterOffers: { value: 'N', read: readCount, only: [DEAL], help: { play: 'how many times you may ask the banker for more (0)' } },
  swapOffers: { only: [DEAL], help: 'the banker may offer a swap of cases instead of money' },
  playOn: { only: [DEAL], help: { play: 'after a deal, go on to see what might have been' } },
  riskAversion: { value: 'R', read: readDecimal, only: [DEAL], help: 'above 0 is risk-averse, below 0 risk-seeking (0)' },
  wealth: { value: 'AMOUNT', read: text, only: [DEAL], help: "what you own, for --risk-aversion (the board's mean)" },
  trials: { value: 'N', read: readCount, only: ['simulate', `play ${MONTY}`], help: {
    play: 'how many games the answer "auto" simulates (3,000)',
    simulate: 'how many games for each strategy (100,000)',
  } },
  strategy: { value: 'LIST', read: readStrategyLists, only: ['simulate', MONTY], help: {
    play: 'which strategies "auto" compares (stay,switch)',
    simulate: `best, for either game. For ${MONTY}: stay, switch (both), switchLast, random. For ${DEAL}: noDeal, firstOffer, lastOffer (all three), or when to deal, as in atLeast=100k or fromRound=5+shareOfMean=80%`,
    explain: 'what to compare with staying: switch, switchLast, random or best (switch)',
  } },
  baseline: { value: 'NAME', read: text, only: ['simulate'], help: 'compare every other strategy with this one, game by game' },
  rounds: { value: 'LIST', read: readCounts, help: 'how many doors or cases are opened before each offer' },
  rules: { value: 'FILE', read: text, help: 'read the rules from a JSON file; flags override it' },
  seed: { value: 'SEED', read: readSeed, only: ['play', 'simulate'], help: 'a number or a word; the same seed gives the same games' },
  json: { only: ['simulate', 'explain', 'advise'], help: 'print the result as JSON' },
  csv: { only: ['simulate'], conflicts: ['json', 'baseline'], help: 'print a row for each game; add > games.csv to save them' },
  sound: { only: ['play'], help: 'play tunes' },
} satisfies Record<string, Flag>;

type ValueOf<F> = F extends { read: (...typed: never[]) => infer Value } ? Value : true;
type Values = { readonly [key in keyof typeof FLAGS]?: ValueOf<(typeof FLAGS)[key]> };

/** What the user asked for. */
export interface Command extends Values {
  readonly verb: Verb;
  readonly game: Game;
  readonly humanBanker: boolean;
}

export function appliesTo({ only }: Flag, verb: Verb, game: Game): boolean {
  return only?.some((scope) => [verb, game, `${verb} ${game}`].includes(scope)) ?? true;
}
