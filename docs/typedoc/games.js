/** The two games, each with the guides that are about it alone. */
export const GAMES = [
  { title: 'Monty Hall', entry: 'monty-hall', guides: ['monty-hall', 'monty-hall-exact'] },
  {
    title: 'Deal or No Deal',
    entry: 'deal-or-no-deal',
    guides: [
      'deal-or-no-deal',
      'whole-show',
      'bankers',
      'best-play',
      'outcomes',
      'payouts',
      'episodes',
      'fitting',
    ],
  },
];

/** The declaration that a game exports under this name, if there is one. */
export function exportOf(project, { entry }, name) {
  const found = project.getChildByName([`door-or-deal/${entry}`, name]);
  return found?.isReference() ? found.getTargetReflectionDeep() : found;
}

/** The games that a guide covers. */
export function gamesOfGuide(guide) {
  const subject = GAMES.find(({ guides }) => guides.includes(guide));
  return subject ? [subject] : GAMES;
}

/** The parts of a comment: plain text, and a link to a page. */
export const words = (text) => ({ kind: 'text', text });
export const linkTo = (target, text = target.name) => ({
  kind: 'inline-tag',
  tag: '@link',
  text,
  target,
});
