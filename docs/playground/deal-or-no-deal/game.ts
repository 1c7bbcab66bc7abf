import {
  type Case,
  createGame,
  type PlayerAction,
  type Rules,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import { percent } from '../../../src/front-end/format';
import { compact, money, roughMoney } from '../figures';
import { create, element, focusInStage, showButton, showFigures } from '../page';
import { resume, save } from '../saved-game';
import { drawCounterOffer } from './counter-offer';
import { hideHint, isHintShown, showHint, toggleHint } from './hint';
import { drawReview } from './review';
import { narrate, whoWon } from './story';

const NAME = 'deal-or-no-deal';

export function playDealOrNoDeal(rules: Rules): void {
  const game = createGame(rules);
  let state = resume(NAME, rules, game);
  /** Whether the player has pressed Swap. Until then, a tap on a case cannot give the held one away. */
  let isSwapping = false;
  const cases = game.view(state).cases.map(() => create('button', { className: 'case' }));
  // An opened case is disabled, so its slot takes the focus, and Tab goes on from there.
  const slots = cases.map((button) => create('div', { className: 'slot', tabIndex: -1 }, button));
  element('cases').replaceChildren(...slots);

  /** Plays an action, or starts a new game. */
  function move(action?: PlayerAction): void {
    state = action ? game.play(state, action) : game.start();
    isSwapping = false;
    draw();
    const { phase } = game.view(state);
    if (phase !== 'open' && phase !== 'pick') focusInStage('banker-says');
    else if (action?.type !== 'open') focusInStage('cases');
    else slots[action.caseNumber - 1]!.focus({ preventScroll: true });
  }

  function swap({ others }: View): void {
    if (others.length === 1) return move({ type: 'swap' });
    isSwapping = true;
    draw();
    focusInStage('cases');
  }

  function draw(): void {
    save(NAME, rules, state);
    const view = game.view(state);
    const { phase } = view;
    const type = phase === 'pick' ? 'pick' : isSwapping ? 'swap' : 'open';
    view.cases.forEach((shown, index) => {
      const action = { type, caseNumber: shown.number } as const;
      const button = cases[index]!;
      drawCase(button, shown, view);
      button.disabled = game.check(state, action) !== null;
      button.onclick = () => move(action);
    });
    drawBoard(view);
    drawStanding(view);
    element('banker-says').textContent = narrate(view, isSwapping);
    element('verdict').textContent = whoWon(view);

    showButton('hint', view.phase === 'decide' && (() => toggleHint(rules, view)));
    showButton('deal', phase === 'decide' && (() => move({ type: 'deal' })));
    showButton('no-deal', phase === 'decide' && (() => move({ type: 'noDeal' })));
    showButton('keep', phase === 'swap' && (() => move({ type: 'keep' })));
    showButton('swap', phase === 'swap' && !isSwapping && (() => swap(view)));
    showButton('new-cases', phase === 'over' && (() => move()));
    drawCounterOffer(view, (amount) => {
      const action = { type: 'counter', amount } as const;
      return game.check(state, action) === null && (() => move(action));
    });

    hideHint();
    drawReview(rules, view);
  }

  element('risk').onchange = () => {
    const view = game.view(state);
    if (view.phase === 'decide' && isHintShown()) showHint(rules, view);
    drawReview(rules, view);
  };
  draw();
}

function drawCase(
  button: HTMLElement,
  { number, open, amount }: Case,
  { held, currency }: View,
): void {
  const inside = amount === null ? '' : `: ${money(amount, currency)}`;
  if (amount === null) button.replaceChildren(`${number}`);
  else button.replaceChildren(create('small', {}, `${number}`), compact(amount, currency));
  button.ariaLabel = `Case ${number}${number === held ? ', yours' : ''}${inside}`;
  button.classList.toggle('shown', amount !== null);
  button.classList.toggle('opened', open);
  button.classList.toggle('held', number === held);
}

function drawBoard({ board, currency }: View): void {
  const items = board.map(({ amount, inPlay }) =>
    create(
      'li',
      { className: inPlay ? '' : 'gone', ariaHidden: `${!inPlay}` },
      money(amount, currency),
    ),
  );
  element('low').replaceChildren(...items.slice(0, items.length / 2));
  element('high').replaceChildren(...items.slice(items.length / 2));
}

function drawStanding({ round, roundCount, mean, offer, currency }: View): void {
  showFigures('standing', [
    ['Round', `${Math.max(round, 1)} of ${roundCount}`],
    ['Average left', roughMoney(mean, currency)],
    ['Offer ÷ average', offer === null ? '–' : percent(offer / mean)],
  ]);
}
