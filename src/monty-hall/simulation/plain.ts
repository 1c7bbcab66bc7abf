import { type Chance, DrawnChance } from '../../core/chance';
import type { Run } from '../../core/simulate';
import { hostStep } from '../house';
import { drawLayout } from '../layout';
import type { Step } from '../moves';
import { apply, begin, copy, type Position } from '../position';
import type { ResolvedRules } from '../rules';
import { pickStep, type Strategy, strategyStep } from '../strategies';
import { type View, view } from '../view';
import { kindOf, type Score, scoreKind } from './tally';

export interface Plan {
  readonly rules: ResolvedRules;
  readonly pick: number | null;
}

export interface Player {
  readonly strategy: Strategy;
  readonly score: Score;
}

/** The plain engine: it plays trials under any rules, with the machine's own moves. */
export function playTrials(
  { rules, pick }: Plan,
  players: readonly Player[],
  { stream, report }: Run<View>,
  firstTrial: number,
  count: number,
  baseline: Player | null,
): void {
  const baselineIndex = baseline ? players.indexOf(baseline) : -1;
  const won = players.map(() => 0);
  const chance = new DrawnChance(() => stream.next());
  for (let trial = firstTrial; trial < firstTrial + count; trial++) {
    stream.begin(trial);
    const shared = begin(rules, drawLayout(rules, chance));
    apply(shared, pickStep(shared, pick, chance));
    apply(shared, hostStep(shared, chance));

    // Every strategy goes on from the same draw, so that none can change another's game.
    const fork = stream.index;
    for (let index = 0; index < players.length; index++) {
      const { strategy, score } = players[index]!;
      const position = index === players.length - 1 ? shared : copy(shared);
      stream.index = fork;
      while (position.phase !== 'over') apply(position, nextStep(position, strategy, chance));
      const kind = kindOf(position);
      scoreKind(score, kind, 1);
      won[index] = kind & 1;
      report?.(trial, index, view(position));
    }
    if (baseline && won[baselineIndex]) {
      players.forEach(({ score }, index) => (score.sharedWins += won[index]!));
    }
  }
}

/** The next move after the pick, by whichever side is to move. */
export function nextStep(position: Position, strategy: Strategy, chance: Chance): Step {
  return position.phase === 'host'
    ? hostStep(position, chance)
    : strategyStep(strategy, position, chance);
}
