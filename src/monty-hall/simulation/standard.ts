// The hot loops of the standard game: one prize, any number of doors, and a host who opens all the
// goats but one. Such a game is three numbers: the prize, the pick and the door left closed. The
// loops take the same draws that plain.ts would, and a property test holds them equal to it.

import { DrawnChance } from '../../core/chance';
import { claimsOdds } from '../../core/choice';
import type { Fields } from '../../core/options';
import { anyValue, type Conditions, meets } from '../../core/fast-path';
import { trialDraw, trialMask, trialOffset, type TrialStream } from '../../core/trial-stream';
import { drawFrom, readAnswer } from '../callback-answers';
import { oneDoor } from '../doors';
import type { ResolvedStyle } from '../hosts';
import { begin, type Position } from '../position';
import type { ResolvedRules } from '../rules';
import { type Strategy, type StrategyName, switchProbability } from '../strategies';
import type { Door, ViewIn } from '../view';
import { scorePlayed } from './tally';
import type { Plan, Player } from './plain';

/**
 * How many trials a hot loop plays at a time. The stream's key changes every 2^32 trials, which this
 * divides; so a chunk that ends on a multiple of it needs only one key.
 */
export const CHUNK = 1024;

const STANDARD_HOST: Conditions<ResolvedStyle> = {
  informed: ({ informed }) => informed,
  offerIfRight: ({ offerIfRight }) => offerIfRight === 1,
  offerIfWrong: ({ offerIfWrong }) => offerIfWrong === 1,
  prefers: ({ prefers }) => !prefers,
};

const STANDARD_GAME: Conditions<ResolvedRules> = {
  doors: anyValue,
  prizes: ({ prizes }) => prizes === 1,
  prior: ({ prior }) => !prior,
  rounds: ({ doors, rounds }) => rounds.length === 1 && rounds[0] === doors - 2,
  host: ({ host }) =>
    typeof host === 'object' && !Array.isArray(host) && meets(host, STANDARD_HOST),
};

export function isStandard(rules: ResolvedRules): boolean {
  return meets(rules, STANDARD_GAME);
}

export function playStandardTrials(
  plan: Plan,
  players: readonly Player[],
  stream: TrialStream,
  firstTrial: number,
  count: number,
  baseline: Player | null,
): void {
  // Comparing with a strategy that decides in each game takes every game's result, not just the totals.
  const needsEachGame = baseline !== null && players.some(({ strategy }) => !isFixed(strategy));
  const oneByOne: Player[] = [];
  let fixedWins: [stay: number, change: number] | undefined;
  for (const player of players) {
    const { strategy, score } = player;
    if (needsEachGame || !isFixed(strategy)) {
      oneByOne.push(player);
      continue;
    }
    fixedWins ??= playFixed(plan, stream, firstTrial, firstTrial + count);
    scorePlayed(score, count, fixedWins[switchProbability(strategy, true)]!);
    // Strategies that decide alike are one player, and two that do not never both win.
    if (player === baseline) score.sharedWins = score.wins;
  }
  for (const group of baseline ? [oneByOne] : oneByOne.map((player) => [player])) {
    playInChunks(plan, group, stream, firstTrial, count, baseline);
  }
}

function isFixed(strategy: Strategy): strategy is Exclude<StrategyName, 'random'> {
  return typeof strategy !== 'function' && strategy !== 'random';
}

function playInChunks(
  plan: Plan,
  players: readonly Player[],
  stream: TrialStream,
  firstTrial: number,
  count: number,
  baseline: Player | null,
): void {
  const results = players.map(() => new Uint8Array(Math.min(count, CHUNK)));
  const ofBaseline = baseline && results[players.indexOf(baseline)];
  for (let played = 0; played < count && players.length > 0; played += CHUNK) {
    const size = Math.min(count - played, CHUNK) | 0;
    players.forEach(({ strategy, score }, index) => {
      const wins = playDeciding(plan, strategy, stream, firstTrial + played, size, results[index]!);
      scorePlayed(score, size, wins);
    });
    if (!ofBaseline) continue;
    players.forEach(({ score }, index) => {
      const won = results[index]!;
      for (let trial = 0; trial < size; trial++)
        score.sharedWins += won[trial]! & ofBaseline[trial]!;
    });
  }
}

/** 1 for the same door and 0 for two, by arithmetic: a branch would often be mispredicted. */
function same(door: number, other: number): number {
  return ((door ^ other) - 1) >>> 31;
}

/**
 * The door that the host leaves closed: the prize, or if the player holds that, goat number `spareGoat`.
 * Doors and goats count from 0, and masks stand in for branches.
 */
function leftClosed(prize: number, held: number, spareGoat: number): number {
  const goat = (spareGoat + ((held - spareGoat - 1) >>> 31)) | 0;
  return prize ^ ((prize ^ goat) & (0 - same(prize, held)));
}

/**
 * The wins of always staying and of always switching, in the same games.
 *
 * Two things double its speed on V8. The key and the rules are read again in each chunk, with
 * `| 0`, so that V8 knows that they are integers even when it compiles the loop in mid-run. And the
 * function is too long to be inlined into its caller, where V8 would have no budget left to inline the draws.
 */
function playFixed(
  { rules, pick }: Plan,
  stream: TrialStream,
  firstTrial: number,
  end: number,
): [stay: number, change: number] {
  const wins: [number, number] = [0, 0];
  for (let trial = firstTrial, size; trial < end; trial += size) {
    size = Math.min(end - trial, CHUNK - (trial % CHUNK)) | 0;
    const key = stream.keyFor(trial);
    // prettier-ignore
    const key0 = key[0] | 0, key1 = key[1] | 0, key2 = key[2] | 0, key3 = key[3] | 0;
    const doors = rules.doors | 0;
    const fixedPick = ((pick ?? 0) - 1) | 0;
    const hostDraw = pick === null ? 2 : 1;
    const first = trial | 0;
    let stayWins = 0;
    let switchWins = 0;
    for (let index = 0; index < size; index++) {
      const offset = trialOffset((first + index) | 0, key0, key1);
      const mask = trialMask((first + index) | 0, key2, key3);
      const prize = (trialDraw(offset, mask, 0) * doors) | 0;
      const held = fixedPick < 0 ? (trialDraw(offset, mask, 1) * doors) | 0 : fixedPick;
      const other = leftClosed(prize, held, (trialDraw(offset, mask, hostDraw) * (doors - 1)) | 0);
      stayWins = (stayWins + same(held, prize)) | 0;
      switchWins = (switchWins + same(other, prize)) | 0;
    }
    wins[0] += stayWins;
    wins[1] += switchWins;
  }
  return wins;
}

/** The wins of a strategy that decides in each game. It writes each game's result, 1 or 0, to `won`. */
function playDeciding(
  { rules, pick }: Plan,
  strategy: Strategy,
  stream: TrialStream,
  firstTrial: number,
  count: number,
  won: Uint8Array,
): number {
  const { doors } = rules;
  const chance = new DrawnChance(() => stream.next());
  let wins = 0;
  for (let index = 0; index < count; index++) {
    stream.begin(firstTrial + index);
    const prize = (stream.next() * doors) | 0;
    const held = pick === null ? (stream.next() * doors) | 0 : pick - 1;
    const other = leftClosed(prize, held, (stream.at(stream.index) * (doors - 1)) | 0);
    // The host takes that draw only when he has a choice: when the player holds the prize.
    stream.index += same(prize, held);

    let switches;
    if (typeof strategy !== 'function') {
      switches = chance.happens(switchProbability(strategy, true));
    } else {
      const answer: unknown = strategy(offerView(doors, held + 1, other + 1));
      switches =
        plainSwitch(answer, other + 1) ??
        drawFrom(readAnswer(answer, atOffer(rules, held + 1, other + 1), 'player'), chance).type ===
          'switch';
    }
    wins += won[index] = Number((switches ? other : held) === prize);
  }
  return wins;
}

function offerView(doorCount: number, held: number, other: number): ViewIn<'decide'> {
  const doors = new Array<Door>(doorCount);
  const opened = new Array<number>(doorCount - 2);
  for (let number = 1, count = 0; number <= doorCount; number++) {
    const open = number !== held && number !== other;
    if (open) opened[count++] = number;
    doors[number - 1] = { number, open, prize: open ? false : null };
  }
  return {
    phase: 'decide',
    turn: 'player',
    round: 1,
    roundCount: 1,
    held,
    others: [other],
    doors,
    history: [
      { type: 'pick', door: held },
      { type: 'open', doors: opened },
    ],
    result: null,
  };
}

/**
 * Whether an obviously legal answer is a switch; `null` for any other answer, which the judge must
 * check.
 */
function plainSwitch(answer: unknown, other: number): boolean | null {
  if (typeof answer !== 'object' || answer?.constructor !== Object) return null;
  if (claimsOdds(answer as Fields)) return null;
  const { type, door } = answer as Fields;
  if (type === 'stay') return false;
  return type === 'switch' && (door === undefined || door === other) ? true : null;
}

/** A position at the offer, with just the fields that are needed to judge a strategy's answer. */
function atOffer(rules: ResolvedRules, held: number, other: number): Position {
  const position = begin(rules, { prizeDoors: [], host: 0 });
  position.phase = 'decide';
  position.held = held;
  position.others = oneDoor(other);
  return position;
}
