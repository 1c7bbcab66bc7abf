// Deal or No Deal as a React component. Render it as <DealOrNoDeal />.
// The state, with its secrets, lives in the browser. For real prizes, see server.js.

import { createGame, type PlayerAction, type State } from 'door-or-deal/deal-or-no-deal';
import { type MouseEvent, useReducer } from 'react';

const game = createGame({ edition: 'us' });
const dollars = (amount: number) => `$${amount.toLocaleString('en-US')}`;

// `play` draws no random numbers, so StrictMode may run it twice. `start` does, so a new game is
// started outside the reducer and passed in.
function reducer(state: State, action: PlayerAction | { type: 'restart'; state: State }): State {
  if (action.type === 'restart') return action.state;
  // A move that is dispatched twice before React renders again is illegal the second time.
  return game.check(state, action) ? state : game.play(state, action);
}

// React renders between the two clicks of a double click, so the second would land on whatever
// button has replaced the first.
function dropSecondClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

export function DealOrNoDeal() {
  const [state, dispatch] = useReducer(reducer, undefined, () => game.start());
  const view = game.view(state);
  const onCase = view.phase === 'pick' ? 'pick' : 'open';

  return (
    <main onClickCapture={dropSecondClick}>
      {/* First on the page, so that it never moves to where the player has just tapped. */}
      <p>
        <button onClick={() => dispatch({ type: 'restart', state: game.start() })}>New game</button>
      </p>
      {view.cases.map(({ number, amount }) => (
        <button
          key={number}
          style={{ width: '7em' }}
          disabled={game.check(state, { type: onCase, caseNumber: number }) !== null}
          onClick={() => dispatch({ type: onCase, caseNumber: number })}
        >
          {amount === null ? `Case ${number}` : dollars(amount)}
        </button>
      ))}
      <p role="status">
        {view.phase === 'pick' && 'Pick your case.'}
        {view.phase === 'open' && `Open ${view.toOpen} more.`}
        {view.phase === 'decide' && `The banker offers ${dollars(view.offer)}.`}
        {view.phase === 'swap' && 'Swap your case?'}
        {view.phase === 'over' && `You win ${dollars(view.result.winnings)}.`}
      </p>
      {view.phase === 'decide' && (
        <>
          <button onClick={() => dispatch({ type: 'deal' })}>Deal</button>
          <button onClick={() => dispatch({ type: 'noDeal' })}>No deal</button>
        </>
      )}
      {view.phase === 'swap' && (
        <>
          <button onClick={() => dispatch({ type: 'swap' })}>Swap</button>
          <button onClick={() => dispatch({ type: 'keep' })}>Keep</button>
        </>
      )}
    </main>
  );
}
