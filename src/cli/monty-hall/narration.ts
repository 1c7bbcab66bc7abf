import type { View, ViewIn } from 'door-or-deal/monty-hall';
import { counted, numbered } from '../../front-end/format';
import { capitalise } from '../../front-end/text';
import type { Prizes } from './prizes';
import { paint } from '../terminal';
import { wrap } from '../columns';

export function introduction(doors: number, count: number, { good }: Prizes): string {
  const hiding =
    count === 1 ? `one of them is ${good.name}` : `each of ${count} of them is ${good.name}`;
  return `There are ${counted(doors, 'door')}. Behind ${hiding}.\nThe rest hide booby prizes. Type hint for the best play, or q to quit.`;
}

/** Describes what has happened since the player's last move, and what comes next. */
export function narrate(view: View, prizes: Prizes): string[] {
  const lines = hostsMove(view, prizes);
  if (view.phase === 'decide') {
    const round = view.roundCount > 1 ? `Round ${view.round} of ${view.roundCount}. ` : '';
    const others = numbered('door', view.others, 'or');
    lines.push(`${round}You hold door ${view.held}, and can switch to ${others}.`);
  }
  if (view.phase === 'over') lines.push(...ending(view, prizes));
  return lines.map(wrap);
}

function hostsMove({ history }: View, prizes: Prizes): string[] {
  const move = history.at(-1);
  if (move?.type === 'noOffer') return ['The host offers no switch.'];
  if (move?.type !== 'open') return [];
  const { doors, prizeDoors } = move;
  if (doors.length === 0) return ['The host opens no door.'];
  const opens = `The host opens ${numbered('door', doors)}`;
  if (doors.length === 1)
    return [`${opens}: ${prizeDoors ? prizes.good.name : prizes.boobyAt(doors[0]!).name}.`];
  if (!prizeDoors) return [`${opens}: nothing but booby prizes.`];
  return [`${opens}, and shows ${prizes.good.name} behind ${numbered('door', prizeDoors)}.`];
}

function ending({ result }: ViewIn<'over'>, { good, boobyAt }: Prizes): string[] {
  const { won, door, prizeDoors } = result;
  const where = `${capitalise(numbered('door', prizeDoors))} had the prize.`;
  return [
    `${result.ending === 'played' ? 'Your final choice is' : 'The game ends with you holding'} door ${door}. ${where}`,
    won
      ? paint('green', `You win ${good.name}!`)
      : paint('red', `You lose, and get ${boobyAt(door).name}.`),
  ];
}
