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
