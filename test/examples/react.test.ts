// @vitest-environment jsdom

import { act, createElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, test } from 'vitest';
import { DealOrNoDeal } from '../../docs/examples/react-game';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

test('a whole game is right under StrictMode, with every click a double click', () => {
  const page = document.body.appendChild(document.createElement('div'));
  act(() => createRoot(page).render(createElement(StrictMode, null, createElement(DealOrNoDeal))));
  const labels = () => [...page.querySelectorAll('button')].map((button) => button.textContent);
  const amounts = () => labels().filter((label) => label.startsWith('$'));
  const status = () => page.querySelector('[role=status]').textContent;
  // Both clicks come before React draws again, so the button is still live for the second.
  function doubleClick(label) {
    const button = page.querySelectorAll('button')[labels().indexOf(label)];
    act(() => {
      button.click();
      button.click();
    });
  }

  doubleClick('Case 26');
  expect(status()).toBe('Open 6 more.');
  let calls = 0;
  for (let number = 1; number <= 24; number++) {
    const before = amounts();
    doubleClick(`Case ${number}`);
    expect(amounts()).toEqual([...before, expect.any(String)]);
    if (!status().startsWith('The banker offers $')) continue;
    calls++;
    doubleClick('No deal');
  }
  expect(calls).toBe(9);
  doubleClick('Swap');
  expect(status()).toBe(`You win ${amounts()[24]}.`);
  expect(new Set(amounts()).size).toBe(26);

  doubleClick('New game');
  expect(status()).toBe('Pick your case.');
});
