import {
  type Case,
  createGame,
  type PlayerAction,
  type Rules,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import { money, percent } from '../figures';
import { create, element, showButton, showFigures } from '../page';
import { focusFirst, focusMessage, say } from '../presses';
import { dropQuestion } from './adviser';
import { drawCounterOffer } from './counter-offer';
import { hideHint, showHint } from './hint';
import { drawReview } from './review';
import { narrate, verdict } from './story';

export function playDealOrNoDeal(rules: Rules): void {
  const game = createGame(rules);
  let state = game.start();
  const cases = game.view(state).cases.map(() => create('button', { className: 'case' }));
  element('cases').replaceChildren(...cases);

  function move(action?: PlayerAction): void {
    state = action ? game.play(state, action) : game.start();
    draw();
    const { phase } = game.view(state);
    const last = action?.type === 'open' || action?.type === 'pick' ? action.caseNumber : 0;
    const routine = (phase === 'pick' || phase === 'open') && action?.type !== 'counter';
    if (routine) focusFirst([...cases.slice(last), ...cases]);
    else focusMessage(element('banker-says'));
  }

  function draw(): void {
    const view = game.view(state);
    const { phase } = view;
    view.cases.forEach((shown, index) => {
      const type = phase === 'pick' || phase === 'swap' ? phase : 'open';
      const action = { type, caseNumber: shown.number } as const;
      const button = cases[index]!;
      drawCase(button, shown, view);
      button.disabled = game.check(state, action) !== null;
      button.onclick = () => move(action);
    });
    drawBoard(view);
    drawStanding(view);
    say('banker-says', narrate(view), phase === 'over');
    element('verdict').textContent = verdict(view);

    showButton('hint', phase === 'decide' && (() => showHint(rules, view)));
    showButton('deal', phase === 'decide' && (() => move({ type: 'deal' })));
    showButton('no-deal', phase === 'decide' && (() => move({ type: 'noDeal' })));
    showButton('keep', phase === 'swap' && (() => move({ type: 'keep' })));
    showButton(
      'swap',
      phase === 'swap' && view.others.length === 1 && (() => move({ type: 'swap' })),
    );
    showButton('new-cases', phase === 'over' && (() => move()));
    drawCounterOffer(view, (amount) => move({ type: 'counter', amount }));

    dropQuestion();
    hideHint();
    drawReview(rules, view);
  }

  element('risk').onchange = () => {
    const view = game.view(state);
    if (!element('advice').hidden) showHint(rules, view);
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
  else button.replaceChildren(create('small', {}, `${number}`), money(amount, currency, 'compact'));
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
    ['Mean left', money(mean, currency)],
    ['Offer ÷ mean', offer === null ? '–' : percent(offer / mean)],
  ]);
}
