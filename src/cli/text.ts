// Measuring and fitting text for a terminal of 80 columns.

import { stripVTControlCharacters } from 'node:util';

export const LINE_WIDTH = 79;

/** The blocks that Unicode's East Asian Width calls wide or full-width. */
const WIDE =
  /[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3041-\u3247\u3250-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f2ff}\u{20000}-\u{3fffd}]/u;
const EMOJI = /\p{EPres}|\p{Emoji}\ufe0f/u;
/** Accents, invisible marks, and the parts of a Korean syllable that join its first. */
const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu;

/** A user's text, without the characters that would steer a terminal. */
export function plain(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\p{Bidi_C}]/gu, '');
}

/** In lower case, with one plain space wherever there was any kind of space. */
export function tidy(text: string): string {
  return text
    .replace(/[\s\x85]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A user's text as a message shows it. */
export function quote(text: string): string {
  return plain(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text));
}

/** Where a character of a file is, as an editor counts. */
export function placeIn(text: string, index: number): string {
  const lines = text.slice(0, index).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}

function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The columns that a text takes. Colour takes none. */
export function widthOf(text: string): number {
  const shown = stripVTControlCharacters(text);
  if (/^[ -\u02ff]*$/.test(shown)) return shown.length;
  return characters(shown).reduce((width, character) => width + columnsOf(character), 0);
}

function columnsOf(character: string): number {
  if (EMOJI.test(character)) return 2;
  const points = [...character.replace(NO_WIDTH, '')];
  return points.length + points.filter((point) => WIDE.test(point)).length;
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
