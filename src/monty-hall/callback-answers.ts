import type { Chance } from '../core/chance';
import { type WeightedChoice, readChoice } from '../core/choice';
import { recode } from '../core/errors';
import { judge, type Side } from '../core/judge';
import { laws } from './actions';
import { type Move, type Step, toStep } from './moves';
import type { Position } from './position';

const EXAMPLES = {
  house: ['type: "open", doors', 'type: "noOffer"'],
  player: ['type: "switch"', 'type: "stay"'],
} as const;

/** Checks what a host or strategy function returned. With `secret`, the error names no door. */
export function readAnswer(
  answer: unknown,
  position: Position,
  by: Side,
  secret = false,
): WeightedChoice<Move> {
  return recode(
    'INVALID_CALLBACK',
    `the ${by === 'house' ? 'host' : 'strategy'}'s answer cannot be played`,
    () => readChoice(answer, (action) => judge(laws, position, action, by), EXAMPLES[by]),
    secret,
  );
}

export function drawFrom({ actions, weights }: WeightedChoice<Move>, chance: Chance): Step {
  return toStep(actions[chance.weighted(weights)]!);
}
