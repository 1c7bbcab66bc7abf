// Asks the worker one question at a time. A new question terminates the previous worker, so that a
// stale answer, for an earlier offer or attitude to risk, can never reach the page.

import type { Rules, View } from 'door-or-deal/deal-or-no-deal';
import { moneyOf } from '../../../src/front-end/money';
import type { Player } from '../../../src/front-end/review';
import { chosen } from '../address';
import type { Answer, Job, Question } from './worker';

/** The bundle of worker.ts, inlined by build.js: a page opened as a file cannot fetch a worker. */
declare const WORKER_SOURCE: string;

const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
let worker: Worker | undefined;

/** Until the answer comes, `status` is marked busy, and says so. */
export function ask<Name extends Job>(
  job: Name,
  question: Question<Name>,
  status: HTMLElement,
  show: (answer: Answer<Name>) => void,
): void {
  dropQuestion();
  status.ariaBusy = 'true';
  status.textContent = 'Working it out…';
  const finish = (): void => {
    status.ariaBusy = 'false';
    dropQuestion();
  };
  worker = new Worker(script);
  worker.onmessage = ({ data }: MessageEvent<Answer<Name>>) => {
    finish();
    show(data);
  };
  worker.onerror = () => {
    finish();
    status.textContent = 'This browser could not work it out.';
  };
  const [player, input] = question;
  worker.postMessage([job, { ...player, money: { currency: player.money.currency } }, input]);
}

export function dropQuestion(): void {
  if (!worker) return;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}

/** The player has the risk aversion chosen in the menu and, as in the command, the board's mean as wealth. */
export function chosenPlayer(rules: Rules, { board, currency }: View): Player {
  const wealth = board.reduce((sum, { amount }) => sum + amount, 0) / board.length;
  const utility = { riskAversion: Number(chosen('risk')), wealth };
  return { rules, utility, money: moneyOf(currency) };
}
