import { requireTotal, type TallyPart } from '../../core/merge';
import { readInteger, readRecord } from '../../core/options';
import { type Interval, wilson } from '../../core/statistics';
import { type Ending, hadOffer, holdsPrize, type Position } from '../position';

/** A win rate, with its confidence interval. */
export interface Rate {
  /** How many games were played. */
  games: number;
  /** How many games were won. */
  wins: number;
  /** `wins / games`; `null` if there were no games. */
  winRate: number | null;
  /** Wilson's confidence interval for the true win rate; `null` if there were no games. */
  interval: Interval | null;
}

/**
 * The results of one strategy in a simulation, or of the games given to `tally`.
 *
 * @see docs/simulation.md
 */
export interface Tally extends Rate {
  /** `wins / games`. */
  winRate: number;
  /** Wilson's confidence interval for the true win rate. */
  interval: Interval;
  /** The win rate over just the games in which the player got at least one offer to switch. */
  givenOffer: Rate;
  /** How many games ended in each way. */
  endings: Record<Ending, number>;
}

/** One strategy's running totals. */
export interface Score extends Record<Ending, number> {
  wins: number;
  offered: number;
  offeredWins: number;
  /** The games that the run's baseline won too. */
  sharedWins: number;
}

export function newScore(): Score {
  return { wins: 0, offered: 0, offeredWins: 0, sharedWins: 0, played: 0, noOffer: 0, spoiled: 0 };
}

export function gamesIn({ played, noOffer, spoiled }: Score): number {
  return played + noOffer + spoiled;
}

export const ENDINGS: readonly Ending[] = ['played', 'noOffer', 'spoiled'];

/** How many values `kindOf` has: four for each ending. */
export const KINDS = 12;

/** All that a score counts of a finished game, as one small number. Its lowest bit is set for a win. */
export function kindOf(finished: Position): number {
  return kindFrom(finished, holdsPrize(finished));
}

export function kindFrom(end: Pick<Position, 'ending' | 'round'>, won: boolean): number {
  return 4 * ENDINGS.indexOf(end.ending!) + 2 * Number(hadOffer(end)) + Number(won);
}

export function scoreKind(score: Score, kind: number, games: number): void {
  const wins = kind & 1 ? games : 0;
  score[ENDINGS[kind >> 2]!] += games;
  score.wins += wins;
  if (!(kind & 2)) return;
  score.offered += games;
  score.offeredWins += wins;
}

/** Counts games that each had an offer, and were played to the end. */
export function scorePlayed(score: Score, games: number, wins: number): void {
  score.played += games;
  score.offered += games;
  score.wins += wins;
  score.offeredWins += wins;
}

export function toTally(score: Score, z: number): Tally {
  const { wins, offered, offeredWins, played, noOffer, spoiled } = score;
  return {
    ...rate(wins, gamesIn(score), z),
    givenOffer:
      offered > 0
        ? rate(offeredWins, offered, z)
        : { games: 0, wins: 0, winRate: null, interval: null },
    endings: { played, noOffer, spoiled },
  };
}

function rate(wins: number, games: number, z: number): Omit<Tally, 'givenOffer' | 'endings'> {
  return { games, wins, winRate: wins / games, interval: wilson(wins, games, z) };
}

export function mergeTallies(parts: readonly TallyPart[], z: number): Tally {
  const sum = newScore();
  for (const score of parts.map(readScore)) {
    for (const key of Object.keys(sum) as (keyof Score)[]) sum[key] += score[key];
  }
  return toTally(sum, z);
}

function readScore({ field, tally, games }: TallyPart): Score {
  const count = (name: string, value: unknown, most: number): number =>
    readInteger(`${field}.${name}`, value, 0, most);
  const givenOffer = readRecord(`${field}.givenOffer`, tally.givenOffer);
  const endings = readRecord(`${field}.endings`, tally.endings);
  const wins = count('wins', tally.wins, games);
  const offered = count('givenOffer.games', givenOffer.games, games);
  const offeredWins = count('givenOffer.wins', givenOffer.wins, Math.min(wins, offered));
  const played = count('endings.played', endings.played, offered);
  const noOffer = count('endings.noOffer', endings.noOffer, games);
  const spoiled = count('endings.spoiled', endings.spoiled, games);
  requireTotal(`${field}.endings`, [played, noOffer, spoiled], games);
  return { wins, offered, offeredWins, sharedWins: 0, played, noOffer, spoiled };
}
