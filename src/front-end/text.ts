// Cleans a user's text.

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

/** In lower case, without stray spaces or the closing punctuation of "No deal!". */
export function tidyAnswer(typed: string): string {
  return normalise(printable(typed)).replace(/(?<=[^ .!]) ?[.!]+$/, '');
}

/** The name that was typed, in whatever letter case; or else the text as it is. */
export function spelling(typed: string, names: readonly string[]): string {
  if (names.includes(typed)) return typed;
  return names.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? typed;
}

/** A user's text for a message: shortened, escaped and in quotes. */
export function quote(text: string): string {
  return printable(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text));
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
