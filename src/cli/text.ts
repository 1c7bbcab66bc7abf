// Cleaning a user's text, and fitting text to a terminal of 80 columns.

import widthOf from 'string-width';
import wrapAnsi from 'wrap-ansi';

export { default as truncate } from 'cli-truncate';
export { widthOf };

export const LINE_WIDTH = 79;

/** A user's text on one line, without the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\p{Bidi_C}]/gu, '');
}

/** Trimmed and in lower case, with each run of white space replaced by one space. */
export function normalise(text: string): string {
  return text
    .replace(/[\s\x85]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A user's text for a message: shortened, escaped and in quotes. */
export function quote(text: string): string {
  return printable(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text));
}

export function alignLeft(text: string, width: number): string {
  return text + ' '.repeat(Math.max(width - widthOf(text), 0));
}

export function alignRight(text: string, width: number): string {
  return ' '.repeat(Math.max(width - widthOf(text), 0)) + text;
}

export function centre(text: string, width: number): string {
  return alignLeft(alignRight(text, (width + widthOf(text)) >> 1), width);
}

export function wrap(paragraph: string): string {
  return wrapAnsi(paragraph, LINE_WIDTH);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
