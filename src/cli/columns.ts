// Fits text to a terminal of 80 columns.

import widthOf from 'string-width';
import wrapAnsi from 'wrap-ansi';

export { default as truncate } from 'cli-truncate';
export { widthOf };

export const LINE_WIDTH = 79;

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
