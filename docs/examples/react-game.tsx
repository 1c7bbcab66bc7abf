// Deal or No Deal as a React component. Render it as <DealOrNoDeal />.
// The state, secrets and all, is in the browser: where prizes are real, see server.js.

import { createGame, type PlayerAction, type State } from 'door-or-deal/deal-or-no-deal';
import { type MouseEvent, useReducer } from 'react';

const game = createGame({ edition: 'us' });
const dollars = (amount: number) => `$${amount.toLocaleString('en-US')}`;

// `play` draws no random numbers, so StrictMode may run it twice. `start` does, so a new game is
// dealt outside the reducer, and handed in.
function reducer(state: State, action: PlayerAction | { type: 'restart'; state: State }): State {
  if (action.type === 'restart') return action.state;
  // A move that was sent twice before React drew again is illegal the second time.
  return game.check(state, action) ? state : game.play(state, action);
}

// React draws between the two clicks of a double click, so the second lands on whatever button has
// taken the place of the first.
function dropSecondClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

export function DealOrNoDeal() {
  const [state, dispatch] = useReducer(reducer, undefined, () => game.start());
  const view = game.view(state);
  const onCase = view.phase === 'pick' ? 'pick' : 'open';

  return (
    <main onClickCapture={dropSecondClick}>
      {/* Above all that changes, so that it never slides under a finger that has just dealt. */}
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
