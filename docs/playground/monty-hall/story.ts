import type { Result, View } from 'door-or-deal/monty-hall';

const list = new Intl.ListFormat('en-GB');

export function narrate(view: View): string {
  if (view.phase === 'pick') return 'One door hides a car, and the others goats. Pick a door.';
  if (view.result) return ending(view.result);
  return `The host opens ${openedDoors(view)}. Stay with ${view.held}, or switch to ${view.others[0]}?`;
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

/** The doors that the host has opened, as "doors 2 and 3"; `null` if there are none. */
export function openedDoors({ history }: View): string | null {
  const doors = history.flatMap((move) => (move.type === 'open' ? move.doors : []));
  if (doors.length === 0) return null;
  return `${doors.length > 1 ? 'doors' : 'door'} ${list.format(doors.map(String))}`;
}

function ending({ ending, firstPick, door, prizeDoors, won }: Result): string {
  const car = `door ${prizeDoors[0]}`;
  if (ending === 'spoiled') {
    return `You picked door ${door}, but the host opened ${car} and showed the car. You get a goat.`;
  }
  const choice =
    ending === 'noOffer'
      ? `The host offered no switch, so you kept door ${door}`
      : door === firstPick
        ? `You stayed with door ${door}`
        : `You switched from door ${firstPick} to door ${door}`;
  return `${choice}, and ${won ? 'win the car!' : `get a goat. The car was behind ${car}.`}`;
}
