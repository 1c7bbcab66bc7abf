import type { Result, View } from 'door-or-deal/monty-hall';
import { numbered } from '../../../src/front-end/format';

export function narrate(view: View): string {
  if (view.phase === 'pick') return 'One door hides a car, and the others goats. Pick a door.';
  if (view.result) return ending(view, view.result);
  return `The host opens ${numbered('door', openedDoors(view))}. Stay with ${view.held}, or switch to ${view.others[0]}?`;
}

/** What the probabilities under the doors take into account. */
export function oddsCaption({ result }: View): string {
  const when = !result
    ? 'given what you have seen'
    : result.ending === 'spoiled'
      ? `now that the host has shown it behind door ${result.prizeDoors[0]}`
      : 'just before the last doors were opened';
  return `Each door's probability of hiding the car, ${when}.`;
}

/** What the host has done since the pick, as "opened door 3 and showed no car". */
export function hostsMove(view: View): string {
  const { result } = view;
  if (result?.ending === 'noOffer') return 'offered no switch';
  const doors = openedDoors(view);
  const where = doors.length > 1 ? ` behind door ${result?.prizeDoors[0]}` : '';
  const shown = result?.ending === 'spoiled' ? `the car${where}` : 'no car';
  return `opened ${numbered('door', doors)} and showed ${shown}`;
}

function openedDoors({ history }: View): number[] {
  return history.flatMap((move) => (move.type === 'open' ? move.doors : []));
}

function ending(view: View, { ending, firstPick, door, prizeDoors, won }: Result): string {
  if (ending === 'spoiled') {
    return `You picked door ${door}, but the host ${hostsMove(view)}. You get a goat.`;
  }
  const choice =
    ending === 'noOffer'
      ? `The host ${hostsMove(view)}, so you kept door ${door}`
      : door === firstPick
        ? `You stayed with door ${door}`
        : `You switched from door ${firstPick} to door ${door}`;
  return `${choice}, and ${won ? 'win the car!' : `get a goat. The car was behind door ${prizeDoors[0]}.`}`;
}
