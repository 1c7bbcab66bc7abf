import {
  createGame,
  type Door,
  type PlayerAction,
  posterior,
  type Rules,
} from 'door-or-deal/monty-hall';
import { create, element, showButton } from '../page';
import { focusFirst, focusMessage, say } from '../presses';
import { drawBayes } from './bayes';
import { narrate } from './story';

export function playMontyHall(rules: Rules): void {
  const game = createGame(rules);
  let state = game.start();
  const doors = game.view(state).doors.map(() => create('button', { className: 'door' }));
  const odds = doors.map(() => create('span', { className: 'odds' }));
  element('doors').replaceChildren(
    ...doors.map((door, index) => create('div', { className: 'doorway' }, door, odds[index]!)),
  );

  function move(action?: PlayerAction): void {
    state = action ? game.play(state, action) : game.start();
    draw();
    if (action) focusMessage(element('host-says'));
    else focusFirst(doors);
  }

  function draw(): void {
    const view = game.view(state);
    const chances = posterior({ ...rules, history: view.history });
    view.doors.forEach((door, index) => {
      const action = {
        type: view.phase === 'pick' ? 'pick' : 'switch',
        door: door.number,
      } as const;
      const { fraction } = chances.doors[index]!.probability;
      const button = doors[index]!;
      drawDoor(button, door, door.number === view.held, fraction);
      button.disabled = game.check(state, action) !== null;
      button.onclick = () => move(action);
      odds[index]!.textContent = fraction;
    });
    const when = view.result ? 'as it was before the reveal' : 'given what you have seen';
    element('odds-note').textContent = `Each door's exact chance of the car, ${when}.`;
    say('host-says', narrate(view), view.phase === 'over');
    drawBayes(view, chances);
    showButton('stay', view.phase === 'decide' && (() => move({ type: 'stay' })));
    showButton('switch', view.phase === 'decide' && (() => move({ type: 'switch' })));
    showButton('new-doors', view.phase === 'over' && (() => move()));
  }

  element('why').onclick = () => {
    const table = element('bayes');
    table.hidden = !table.hidden;
    element('why').ariaExpanded = `${!table.hidden}`;
    table.scrollIntoView({ block: 'nearest' });
  };
  draw();
}

function drawDoor(
  button: HTMLElement,
  { number, prize }: Door,
  held: boolean,
  chance: string,
): void {
  const behind = prize === null ? `chance ${chance}` : prize ? 'the car' : 'a goat';
  if (prize === null) button.replaceChildren(`${number}`);
  else button.replaceChildren(create('small', {}, `${number}`), prize ? '🚗' : '🐐');
  button.ariaLabel = `Door ${number}${held ? ', yours' : ''}: ${behind}`;
  button.classList.toggle('shown', prize !== null);
  button.classList.toggle('held', held);
}
