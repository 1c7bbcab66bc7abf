import {
  advise,
  createGame,
  type EditionName,
  type PlayerAction,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import { money } from './figures';
import { create, element, focusFirst, offer } from './page';

const VERDICTS = {
  player: 'You beat the banker!',
  banker: 'The banker got the best deal.',
  tie: 'It is a tie.',
};

export function playDealOrNoDeal(edition: EditionName): void {
  const game = createGame({ edition });
  let state = game.start();
  const cases = game.view(state).cases.map(() => create('button', { className: 'case' }));
  element('cases').replaceChildren(...cases);

  function move(action?: PlayerAction): void {
    state = action ? game.play(state, action) : game.start();
    draw();
    const last = action && 'caseNumber' in action ? action.caseNumber : 0;
    focusFirst([...['hint', 'keep', 'new-cases'].map(element), ...cases.slice(last), ...cases]);
  }

  function hint({ remaining, offer, currency }: View): void {
    const { action, breakEven } = advise({ ...game.rules(state), remaining, offer });
    element('banker-says').textContent =
      `${action.type === 'deal' ? 'Deal' : 'No deal'} is best on average: the offer is ` +
      `${money(offer!, currency)}, and playing on is worth ${money(breakEven, currency)}.`;
  }

  function draw(): void {
    const view = game.view(state);
    const { phase, held, currency } = view;
    view.cases.forEach(({ number, amount }, index) => {
      const action = { type: phase === 'pick' ? 'pick' : 'open', caseNumber: number } as const;
      const button = cases[index]!;
      const inside = amount === null ? '' : `: ${money(amount, currency)}`;
      button.textContent = amount === null ? `${number}` : money(amount, currency, 'compact');
      button.ariaLabel = `Case ${number}${number === held ? ', yours' : ''}${inside}`;
      button.classList.toggle('shown', amount !== null);
      button.classList.toggle('held', number === held);
      button.disabled = game.check(state, action) !== null;
      button.onclick = () => move(action);
    });
    drawBoard(view);
    element('banker-says').textContent = narrate(view);
    offer('hint', phase === 'decide' && (() => hint(view)));
    offer('deal', phase === 'decide' && (() => move({ type: 'deal' })));
    offer('no-deal', phase === 'decide' && (() => move({ type: 'noDeal' })));
    offer('keep', phase === 'swap' && (() => move({ type: 'keep' })));
    offer('swap', phase === 'swap' && (() => move({ type: 'swap' })));
    offer('new-cases', phase === 'over' && (() => move()));
  }

  draw();
}

function drawBoard({ board, currency }: View): void {
  const items = board.map(({ amount, inPlay }) =>
    create('li', {
      textContent: money(amount, currency),
      className: inPlay ? '' : 'gone',
      ariaHidden: `${!inPlay}`,
    }),
  );
  element('low').replaceChildren(...items.slice(0, items.length / 2));
  element('high').replaceChildren(...items.slice(items.length / 2));
}

function narrate(view: View): string {
  const text = (amount: number): string => money(amount, view.currency);
  const opened = view.history.findLast(({ type }) => type !== 'offer');
  const found =
    opened?.type === 'open'
      ? `Case ${opened.caseNumber} had ${text(view.cases[opened.caseNumber - 1]!.amount!)}. `
      : '';
  if (view.phase === 'pick') return 'Pick a case to keep.';
  if (view.phase === 'decide') return `${found}The banker offers ${text(view.offer)}.`;
  if (view.phase === 'swap')
    return `Keep case ${view.held}, or swap it for case ${view.others[0]}?`;
  if (!view.result) return `${found}Open ${view.toOpen} more before the banker rings.`;
  const { winnings, caseAmount, winner } = view.result;
  const inCase = view.deal ? `Your case had ${text(caseAmount)}. ` : '';
  return `You win ${text(winnings)}. ${inCase}${winner ? VERDICTS[winner] : ''}`;
}
