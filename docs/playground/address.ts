// The choices live in the address, so that Back, a reload and a link all give the same page.

import { cryptoRng } from 'door-or-deal/monty-hall';
import { element } from './page';

const DEFAULT_SEED = '1';

const given = new URLSearchParams(location.search);
const menus = [...document.querySelectorAll('select')];
let seed = /^\d{1,9}$/.exec(given.get('seed') ?? '')?.[0] ?? DEFAULT_SEED;

// Only what a menu offers is taken from the address. Anything else leaves it at its default.
for (const menu of menus) {
  const option = [...menu.options].find(({ value }) => value === given.get(menu.name));
  menu.value = option?.value ?? defaultOf(menu);
  menu.addEventListener('change', writeAddress);
}
writeAddress();
// Back or Forward between two #fragments changes the address without loading the page again.
addEventListener('popstate', writeAddress);

function defaultOf({ options }: HTMLSelectElement): string {
  return ([...options].find(({ defaultSelected }) => defaultSelected) ?? options[0]!).value;
}

function writeAddress(): void {
  const changed = menus.filter((menu) => menu.value !== defaultOf(menu));
  const query = new URLSearchParams(changed.map(({ name, value }) => [name, value]));
  if (seed !== DEFAULT_SEED) query.set('seed', seed);
  const address = new URL(location.href);
  address.search = `${query}`;
  history.replaceState(null, '', address);
  // What "Copy link" said was about the address before.
  element('link-status').textContent = '';
}

export function chosen(menu: string): string {
  return element<HTMLSelectElement>(menu).value;
}

/** The seed of Monty Hall's plot. The games that a person plays are never seeded. */
export function convergenceSeed(): string {
  return seed;
}

export function renewConvergenceSeed(): void {
  seed = `${Math.floor(1e9 * cryptoRng())}`;
  writeAddress();
}
