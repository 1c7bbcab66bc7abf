import { type Rng, seededRng } from '../../core/rng';
import { powerMean, priceOffer, raisedMeanOf } from '../offer';
import type { StepRounding } from '../rounding';
import { Ratios } from './ratios';
import type { FullCall } from './recorded-call';
import { type Estimator, median, sharesFrom } from './shares';

const FOLDS = 10;

/** An offer can be almost 0, and its relative error must still be finite. */
const MAX_ERROR = 1e300;

/**
 * Real offers, prepared for fitting a style of one power. They are stored by column, so that
 * 100,000 games take little memory.
 */
export class OfferData {
  gameCount = 0;
  private readonly games: number[] = [];
  private readonly rounds: number[] = [];
  private readonly offers: number[] = [];
  private readonly raisedMeans: number[] = [];
  private readonly lowests: number[] = [];
  private readonly highests: number[] = [];
  /**
   * An offer of exactly the lowest or highest amount may have been clamped, and then does not
   * reveal the banker's share.
   */
  private readonly byRound: { free: Ratios; clamped: Ratios }[];

  /** No game may be empty, and no offer or mean 0. */
  constructor(
    games: Iterable<readonly FullCall[]>,
    readonly power: number,
    roundCount: number,
  ) {
    const ratios: number[] = [];
    const rows = Array.from({ length: roundCount }, () => ({
      free: [] as number[],
      clamped: [] as number[],
    }));
    for (const calls of games) {
      for (const { remaining, offer, round } of calls) {
        const raisedMean = raisedMeanOf(remaining, power);
        const isClamped = offer === remaining[0] || offer === remaining.at(-1);
        rows[round - 1]![isClamped ? 'clamped' : 'free'].push(ratios.length);
        ratios.push(offer / powerMean(raisedMean, power));
        this.games.push(this.gameCount);
        this.rounds.push(round);
        this.offers.push(offer);
        this.raisedMeans.push(raisedMean);
        this.lowests.push(remaining[0]!);
        this.highests.push(remaining.at(-1)!);
      }
      this.gameCount++;
    }
    this.byRound = rows.map(({ free, clamped }) => ({
      free: new Ratios(free, ratios, this.games),
      clamped: new Ratios(clamped, ratios, this.games),
    }));
  }

  shares(estimate: Estimator): number[] {
    return sharesFrom(this.ratiosByRound(), estimate);
  }

  /** The errors of a style with these shares, ascending. */
  errors(shares: number[], rounding: StepRounding): Float64Array {
    return this.errorsOf(() => shares, rounding);
  }

  /**
   * The median error on unseen games, by k-fold cross-validation. With few games, one random split
   * is noisy, so it is the mean over five fixed splits, or just one past 1,000 games.
   */
  unseenError(estimate: Estimator, rounding: StepRounding): number {
    const rng = seededRng('folds');
    const foldCount = Math.min(FOLDS, this.gameCount);
    const splits = this.gameCount > FOLDS && this.gameCount <= 1000 ? 5 : 1;
    const folds = new Uint8Array(this.gameCount).map((_, game) => game % foldCount);
    let sum = 0;
    for (let split = 0; split < splits; split++) {
      shuffleFolds(folds, rng);
      const sharesWithout = Array.from({ length: foldCount }, (_, fold) =>
        sharesFrom(
          this.ratiosByRound((game) => folds[game] !== fold),
          estimate,
        ),
      );
      sum += median(this.errorsOf((game) => sharesWithout[folds[game]!]!, rounding));
    }
    return sum / splits;
  }

  /**
   * The total absolute log deviation of the ratios from their rounds' medians. Unlike a median
   * error, it changes smoothly with the power.
   */
  scatter(): number {
    let sum = 0;
    for (const ratios of this.ratiosByRound()) {
      const middle = median(ratios);
      for (const ratio of ratios) sum += Math.abs(Math.log(ratio / middle));
    }
    return sum;
  }

  /** Each round's ascending ratios. The clamped ones count only where a round has no others. */
  private ratiosByRound(isSeen: (game: number) => boolean = () => true): Float64Array[] {
    return this.byRound.map(({ free, clamped }) => {
      const ratios = free.of(isSeen);
      return ratios.length > 0 ? ratios : clamped.of(isSeen);
    });
  }

  private errorsOf(sharesFor: (game: number) => number[], rounding: StepRounding): Float64Array {
    const { games, rounds, offers, raisedMeans, lowests, highests, power } = this;
    const style = { power, rounding, shares: 1, noise: 0 };
    const errors = new Float64Array(offers.length);
    for (let row = 0; row < offers.length; row++) {
      const share = sharesFor(games[row]!)[rounds[row]! - 1]!;
      const fitted = priceOffer(style, [], share, raisedMeans[row]!, lowests[row]!, highests[row]!);
      errors[row] = Math.min(Math.abs(fitted / offers[row]! - 1), MAX_ERROR);
    }
    return errors.sort();
  }
}

/** Deals the games' folds out again in a uniformly random order, by Fisher–Yates from the back. */
export function shuffleFolds(folds: Uint8Array, rng: Rng): void {
  for (let game = folds.length - 1; game > 0; game--) {
    const other = Math.floor(rng() * (game + 1));
    [folds[game], folds[other]] = [folds[other]!, folds[game]!];
  }
}
