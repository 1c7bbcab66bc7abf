import type { BankerStyle } from 'door-or-deal/deal-or-no-deal';
import { heading } from '../table';
import type { Context } from './context';

/** Names the game, and the rules that its figures depend on. */
export function dealHeading({ given, rules, board }: Context): string {
  const { amounts, edition = amounts ? undefined : 'us', banker = {} } = given;
  return heading('Deal or No Deal', [
    edition && `${edition} edition`,
    amounts && `your board of ${board.length} cases`,
    typeof banker === 'string' ? `${banker} banker` : styleText(banker as BankerStyle, edition),
    given.rounds && `rounds ${given.rounds.join()}`,
    Boolean(rules.swapOffers) && 'swap offers',
  ]);
}

/** A style with no formula of its own adjusts the edition's banker. */
function styleText(style: BankerStyle, edition = 'fair'): string {
  const name = `${(style.shares ?? style.power) === undefined ? edition : 'custom'} banker`;
  const fields = Object.entries(style).map(([key, value]) => `${key} ${String(value)}`);
  return fields.length > 0 ? `${name} (${fields.join('; ')})` : name;
}
