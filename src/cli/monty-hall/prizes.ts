import type { Rng } from 'door-or-deal/monty-hall';

interface Prize {
  readonly name: string;
  /** Short enough for a doorway. */
  readonly sign: string;
}

/** The names of one game's prizes. */
export interface Prizes {
  readonly good: Prize;
  readonly boobyAt: (door: number) => Prize;
}

const GOOD: readonly Prize[] = [
  { name: 'a red sports car', sign: 'CAR' },
  { name: 'a trip round the world', sign: 'TRIP' },
  { name: 'a grand piano', sign: 'PIANO' },
  { name: 'a sailing boat', sign: 'BOAT' },
  { name: 'a cottage by the sea', sign: 'COTTAGE' },
  { name: 'a hot-air balloon', sign: 'BALLOON' },
];

const BOOBY: readonly Prize[] = [
  { name: 'a goat', sign: 'goat' },
  { name: 'a sack of turnips', sign: 'turnips' },
  { name: 'a rubber chicken', sign: 'chicken' },
  { name: 'one left boot', sign: 'boot' },
  { name: 'a sulking llama', sign: 'llama' },
  { name: 'a bucket of gravel', sign: 'gravel' },
  { name: 'a flat tyre', sign: 'tyre' },
];

export function drawPrizes(rng: Rng): Prizes {
  const good = GOOD[Math.floor(rng() * GOOD.length)]!;
  const offset = Math.floor(rng() * BOOBY.length);
  return { good, boobyAt: (door) => BOOBY[(offset + door) % BOOBY.length]! };
}
