import { readdirSync, readFileSync } from 'node:fs';

const urlOf = (path) => new URL(`../fixtures/${path}`, import.meta.url);

export const fixture = (path) => JSON.parse(readFileSync(urlOf(path), 'utf8'));

/** Each file of a folder of fixtures, as its name and its content. */
export const fixturesIn = (folder) =>
  readdirSync(urlOf(folder)).map((file) => [file, fixture(`${folder}/${file}`)]);
