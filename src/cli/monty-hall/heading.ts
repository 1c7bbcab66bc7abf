import type { Rules } from 'door-or-deal/monty-hall';
import { counted } from '../../front-end/format';
import { heading } from '../table';

/** Names the game, and the rules that its figures depend on. */
export function montyHeading({
  doors = 3,
  prizes = 1,
  host = 'standard',
  prior,
  rounds,
}: Rules): string {
  return heading('Monty Hall', [
    counted(doors, 'door'),
    prizes > 1 && counted(prizes, 'prize'),
    Array.isArray(host)
      ? `one of ${counted(host.length, 'host')}`
      : `${typeof host === 'string' ? host : 'custom'} host`,
    rounds && `rounds ${rounds.join()}`,
    prior && `prior ${prior.join(':')}`,
  ]);
}
