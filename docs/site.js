// Corrections to TypeDoc's search box.

const field = document.getElementById('tsd-search-input');
const typed = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');

// The search reads punctuation as its own query syntax, and finds no `owner.member`. So it is given
// just the words of what was typed, without the common ones of a question, which match inside any name.
Object.defineProperty(field, 'value', {
  ...typed,
  get: () =>
    typed.get
      .call(field)
      .replace(/\b(game|machine)\./gi, '')
      .replace(/\b(which|what|how|is|do|i|an?|the|to|in) (?=\S)/gi, '')
      .replace(/[^\p{L}\p{N}_]+/gu, ' '),
});

// What is typed while the index loads is not looked up. TypeDoc clears its status line once it is ready.
const status = document.getElementById('tsd-search-status');
const loading = new MutationObserver(() => {
  loading.disconnect();
  field.dispatchEvent(new Event('input'));
});
if (status.hasChildNodes()) loading.observe(status, { childList: true });

// A result on the same page loads nothing, so nothing else would close the box.
document.getElementById('tsd-search-results').addEventListener('click', ({ target }) => {
  if (target.closest('a')) field.closest('dialog').dispatchEvent(new Event('cancel'));
});
