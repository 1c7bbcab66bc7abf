import {
  createGame,
  type Door,
  type HostName,
  type PlayerAction,
  posterior,
  type Rules,
} from 'door-or-deal/monty-hall';
import { create, element, focusInStage, showButton } from '../page';
import { resume, save } from '../saved-game';
import { drawBayes } from './bayes';
import { narrate, oddsCaption } from './story';

export type HostRules = Rules & { host: HostName };

const NAME = 'monty-hall';

export function playMontyHall(rules: HostRules): void {
  const game = createGame(rules);
  let state = resume(NAME, rules, game);
  const doors = game.view(state).doors.map(() => create('button', { className: 'door' }));
  const odds = doors.map(() => create('span', { className: 'odds' }));
  element('doors').replaceChildren(
    ...doors.map((door, index) => create('div', { className: 'doorway' }, door, odds[index]!)),
  );

  /** Plays an action, or starts a new game. */
  function move(action?: PlayerAction): void {
    state = action ? game.play(state, action) : game.start();
    draw();
    focusInStage(action ? 'host-says' : 'doors');
  }

  function draw(): void {
    save(NAME, rules, state);
    const view = game.view(state);
    const bayes = posterior({ ...rules, history: view.history });
    view.doors.forEach((door, index) => {
      const type = view.phase === 'pick' ? 'pick' : door.number === view.held ? 'stay' : 'switch';
      const action = { type, door: door.number } as const;
      const { fraction } = bayes.doors[index]!.probability;
      const button = doors[index]!;
      drawDoor(button, door, door.number === view.held, fraction);
      button.disabled = game.check(state, action) !== null;
      button.onclick = () => move(action);
      odds[index]!.textContent = fraction;
    });
    element('odds-note').textContent = oddsCaption(view);
    element('host-says').textContent = narrate(view);
    drawBayes(rules.host, view, bayes);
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
  probability: string,
): void {
  const behind = prize === null ? `probability ${probability}` : prize ? 'the car' : 'a goat';
  if (prize === null) button.replaceChildren(`${number}`);
  else button.replaceChildren(create('small', {}, `${number}`), prize ? '🚗' : '🐐');
  button.ariaLabel = `Door ${number}${held ? ', yours' : ''}: ${behind}`;
  button.classList.toggle('shown', prize !== null);
  button.classList.toggle('held', held);
}
