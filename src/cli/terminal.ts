// All of the command's output goes through here.

import picocolors from 'picocolors';
import { printable } from '../front-end/text';

const COLOURS = picocolors.createColors(true);

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== 'dumb';
}

/** Follows Node's variables. The test in picocolors would colour a pipe on Windows, and in CI. */
function hasColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, NODE_DISABLE_COLORS } = process.env;
  if (FORCE_COLOR !== undefined) return ['', '1', '2', '3', 'true'].includes(FORCE_COLOR);
  return isTerminal(process.stdout) && !NO_COLOR && !NODE_DISABLE_COLORS;
}

export function paint(style: Style, text: string): string {
  return hasColour() ? COLOURS[style](text) : text;
}

export function say(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line.trimEnd()}\n`).join(''));
}

/** Also escapes the control characters that `JSON.stringify` lets through, which a seed may have. */
export function sayJson(result: unknown): void {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  say(JSON.stringify(result, null, 2).replace(/[\x7f-\x9f\p{Bidi_C}]/gu, escape));
}

/**
 * Writes a part of a long output, with backpressure. After a write error it never resolves, because
 * the `error` listener in main.ts ends the process.
 */
export function stream(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, (error) => error ?? resolve()));
}

/** Writes a question, and leaves the cursor after it. */
export function prompt(question: string): void {
  process.stdout.write(`${question} `);
}

/** One line on stderr. */
export function warn(message: string): void {
  process.stderr.write(`door-or-deal: ${printable(message)}\n`);
}

/** Does nothing unless stdout is a terminal. */
export function clearScreen(): void {
  if (isTerminal(process.stdout)) process.stdout.write('\x1b[H\x1b[J');
}

/** Rewrites one line of a terminal, on stderr so that stdout can go to a file. */
export function showStatus(status: string): void {
  if (isTerminal(process.stderr)) process.stderr.write(`\r\x1b[K${status}`);
}
