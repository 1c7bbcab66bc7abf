// Measuring and fitting text for a terminal of 80 columns.

import { stripVTControlCharacters } from 'node:util';

const LINE_WIDTH = 79;

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{EPres}\ufe0f\uff01-\uff60]/u;

/** A user's text, without the characters that would steer a terminal. */
export function plain(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\p{Bidi_C}]/gu, '');
}

/** A user's text as a message shows it. */
export function quote(text: string): string {
  return plain(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text));
}

function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The columns that a text takes. Colour takes none. */
export function widthOf(text: string): number {
  const shown = stripVTControlCharacters(text);
  if (/^[ -\u02ff]*$/.test(shown)) return shown.length;
  return characters(shown).reduce((width, character) => width + (WIDE.test(character) ? 2 : 1), 0);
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

/** Cuts an uncoloured text down to `width` columns. */
export function cut(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const kept = characters(text).slice(0, width);
  while (widthOf(kept.join('')) >= width) kept.pop();
  return `${kept.join('')}…`;
}

/** Breaks a paragraph into lines, between words. */
export function wrap(paragraph: string): string {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const longer = lines.length > 0 ? `${lines.at(-1)} ${word}` : null;
    if (longer !== null && widthOf(longer) <= LINE_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.join('\n');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
