import {
  createGame,
  type PlayerAction,
  posterior,
  type Rules,
  type View,
} from 'door-or-deal/monty-hall';
import { create, element, focusFirst, offer } from './page';

const list = new Intl.ListFormat('en-GB');

export function playMontyHall(rules: Rules): void {
  const game = createGame(rules);
  let state = game.start();
  const doors = game.view(state).doors.map(() => create('button', { className: 'door' }));
  const odds = doors.map(() => create('span', {}));
  element('doors').replaceChildren(
    ...doors.map((door, index) => create('div', { className: 'doorway' }, door, odds[index]!)),
  );

  function move(action?: PlayerAction): void {
    state = action ? game.play(state, action) : game.start();
    draw();
    focusFirst([element('switch'), element('new-doors'), ...doors]);
  }

  function draw(): void {
    const view = game.view(state);
    const chances = posterior({ ...rules, history: view.history }).doors;
    view.doors.forEach(({ number, prize }, index) => {
      const action = { type: view.phase === 'pick' ? 'pick' : 'switch', door: number } as const;
      const { fraction } = chances[index]!.probability;
      const door = doors[index]!;
      const behind = prize === null ? `chance ${fraction}` : prize ? 'the car' : 'a goat';
      door.textContent = prize === null ? `${number}` : prize ? '🚗' : '🐐';
      door.ariaLabel = `Door ${number}${number === view.held ? ', yours' : ''}: ${behind}`;
      door.classList.toggle('shown', prize !== null);
      door.classList.toggle('held', number === view.held);
      door.disabled = game.check(state, action) !== null;
      door.onclick = () => move(action);
      odds[index]!.textContent = fraction;
    });
    const when = view.result ? 'just before the reveal' : 'given what you have seen';
    element('odds-note').textContent = `Under each door: its exact chance of the car, ${when}.`;
    element('host-says').textContent = narrate(view);
    offer('stay', view.phase === 'decide' && (() => move({ type: 'stay' })));
    offer('switch', view.phase === 'decide' && (() => move({ type: 'switch' })));
    offer('new-doors', view.phase === 'over' && (() => move()));
  }

  draw();
}

function narrate({ phase, doors, held, others, result }: View): string {
  if (phase === 'pick') return 'One door hides a car, and the others goats. Pick a door.';
  if (!result) {
    const opened = doors.filter(({ open }) => open).map(({ number }) => `${number}`);
    const opens = `The host opens ${opened.length > 1 ? 'doors' : 'door'} ${list.format(opened)}.`;
    return `${opens} Stay with ${held}, or switch to ${others[0]}?`;
  }
  const why = {
    played: '',
    noOffer: 'The host offers no switch. ',
    spoiled: 'The host shows the car! ',
  };
  return why[result.ending] + (result.won ? 'You win the car!' : 'You get a goat.');
}
