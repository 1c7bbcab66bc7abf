import type { BankerStyle } from 'door-or-deal/deal-or-no-deal';
import { heading } from '../table';
import type { Context } from './context';

/** Names the game, and the rules that its figures depend on. */
export function dealHeading({ given, rules, board }: Context): string {
  const { amounts, edition = amounts ? undefined : 'classic', banker = edition ?? 'fair' } = given;
  return heading('Deal or No Deal', [
    edition && `${edition} edition`,
    amounts && `your board of ${board.length} cases`,
    typeof banker === 'string' ? `${banker} banker` : styleText(banker as BankerStyle),
    given.rounds && `rounds ${given.rounds.join()}`,
    Boolean(rules.swapOffers) && 'swap offers',
  ]);
}

/** A style starts from the fair banker, whatever the edition. */
function styleText(style: BankerStyle): string {
  const name = (style.shares ?? style.power) === undefined ? 'fair banker' : 'custom banker';
  const fields = Object.entries(style).map(([key, value]) => `${key} ${String(value)}`);
  return fields.length > 0 ? `${name} (${fields.join('; ')})` : name;
}
