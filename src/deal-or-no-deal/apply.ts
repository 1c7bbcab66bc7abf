// What each move does to the position.

import { unhandled } from '../core/errors';
import { labelFor } from './bankers';
import type { Move } from './moves';
import { meanOf } from './offer';
import { othersOf, type Position, prizesInPlay } from './position';
import { amountOf, comparePrizes, type Prize } from './prizes';
import type { Offer } from './house-view';

export function apply(position: Position, move: Move): void {
  position.history.push(move);
  switch (move.type) {
    case 'pick':
      position.held = move.caseNumber;
      return nextRound(position);
    case 'open':
      return open(position, move.caseNumber);
    case 'reveal':
      return reveal(position, move);
    case 'offer':
      recordOffer(position, move.amount, move.label);
      return putToPlayer(position, 'decide');
    case 'offerSwap':
      return putToPlayer(position, 'swap');
    case 'deal':
      return makeDeal(position, position.offers.at(-1)!);
    case 'noDeal':
    case 'noOffer':
      return nextRound(position);
    case 'counter':
      position.countersLeft--;
      position.counter = move.amount;
      position.phase = 'counter';
      return;
    case 'acceptCounter':
    case 'rejectCounter':
      return answerCounter(position, move.type === 'acceptCounter');
    case 'swap':
      position.held = move.caseNumber;
      return afterSwap(position);
    case 'keep':
      return afterSwap(position);
    default:
      unhandled(move);
  }
}

function open(position: Position, caseNumber: number): void {
  const { layout } = position;
  if (layout === 'unknown') return awaitReveal(position, caseNumber);
  removePrize(position, caseNumber, layout[caseNumber - 1]!);
}

/** Takes an opened case's prize, which has this `index` in `amounts`, off the board. */
function removePrize(position: Position, caseNumber: number, index: number): void {
  const { rules, isOpen, found, inPlay, remaining } = position;
  const prize = rules.amounts[index]!;
  // Equal prizes are interchangeable, so the first of them that is still in play is removed.
  while (index > 0 && comparePrizes(rules.amounts[index - 1]!, prize) === 0) index--;
  inPlay[inPlay.indexOf(true, index)] = false;
  remaining.splice(remaining.indexOf(amountOf(prize)), 1);
  isOpen[caseNumber - 1] = true;
  found[caseNumber - 1] = prize;
  position.phase = --position.toOpen > 0 ? 'open' : 'banker';
}

function awaitReveal(position: Position, caseNumber: number): void {
  position.revealing = caseNumber;
  position.phase = 'reveal';
}

function reveal(position: Position, named: Prize): void {
  const { rules, held, found } = position;
  const caseNumber = position.revealing!;
  const isNamed = (prize: Prize): boolean => comparePrizes(prize, named) === 0;
  position.revealing = null;
  if (caseNumber !== held)
    return removePrize(position, caseNumber, rules.amounts.findIndex(isNamed));

  const prizes = prizesInPlay(position);
  found[held - 1] = prizes.splice(prizes.findIndex(isNamed), 1)[0]!;
  // With two closed cases, revealing one also reveals the other.
  if (prizes.length === 1) found[othersOf(position)[0]! - 1] = prizes[0]!;
  position.phase = 'over';
}

function recordOffer(position: Position, amount: number, label: string | null): void {
  const mean = meanOf(position.remaining);
  position.offers.push({ round: position.round, amount, label, mean });
}

/** A player who has dealt, and plays on, is shown the offer but not asked. */
function putToPlayer(position: Position, question: 'decide' | 'swap'): void {
  if (position.deal) nextRound(position);
  else position.phase = question;
}

function makeDeal(position: Position, deal: Offer): void {
  position.deal = deal;
  if (position.rules.playOn) nextRound(position);
  else finish(position);
}

function answerCounter(position: Position, accepts: boolean): void {
  const amount = position.counter!;
  position.counter = null;
  const label = labelFor(amount, position.rules);
  if (accepts) makeDeal(position, { ...position.offers.at(-1)!, amount, label });
  else nextRound(position);
}

/** A swap that is offered at the last call replaces the final one, which is not asked again. */
function afterSwap(position: Position): void {
  if (position.round < position.rules.rounds.length) nextRound(position);
  else finish(position);
}

function nextRound(position: Position): void {
  const { rounds, swap } = position.rules;
  if (position.round < rounds.length) {
    position.toOpen = rounds[position.round++]!;
    position.phase = 'open';
  } else if (swap && !position.deal) {
    position.phase = 'swap';
  } else {
    finish(position);
  }
}

function finish(position: Position): void {
  const { rules, layout, found } = position;
  if (layout === 'unknown') return awaitReveal(position, position.held);
  layout.forEach((prizeIndex, caseIndex) => (found[caseIndex] = rules.amounts[prizeIndex]!));
  position.phase = 'over';
}
