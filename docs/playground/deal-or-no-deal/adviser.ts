// Asks the worker one question at a time. A new question ends the old one's worker, so that an answer
// can never arrive for an offer, or an attitude to risk, that is no longer on the page.

import type { RiskAversion, View } from 'door-or-deal/deal-or-no-deal';
import { chosen } from '../address';
import type { Answer, Job, Question } from './worker';

/** The bundle of worker.ts, which build.js writes in: a page opened as a file cannot load a worker. */
declare const WORKER_SOURCE: string;

const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
let worker: Worker | undefined;

/** Until the answer comes, `status` is marked busy, and says so. */
export function ask<Name extends Job>(
  job: Name,
  question: Question,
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
  worker.postMessage([job, question]);
}

export function dropQuestion(): void {
  if (!worker) return;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}

/** The risk aversion of the menu, for a player who already has as much as the mean of the board. */
export function chosenUtility({ board }: View): RiskAversion {
  const mean = board.reduce((sum, { amount }) => sum + amount, 0) / board.length;
  return { riskAversion: Number(chosen('risk')), wealth: Math.round(mean) };
}
