// Which pages the site has beside the API, and what it calls them.

import { readdirSync, readFileSync } from 'node:fs';
import { Converter } from 'typedoc';

/** Every guide: first those that the README's Manual section links to, in its order, then any others. */
export function listGuides() {
  const sections = readFileSync('README.md', 'utf8').split(/^## /m);
  const manual = sections.find((section) => /^Manual\b/.test(section));
  const all = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const listed = manual.match(/(?<=]\()docs\/[\w-]+\.md/g);
  return [...new Set([...listed, ...all.sort().map((name) => `docs/${name}`)])];
}

/** Names a guide by its heading, and not by its file. The README's heading is the site's own name. */
export function titleGuides(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, guide) => {
    const text = guide.content.map((part) => part.text).join('');
    const heading = /^# (.+)/.exec(text)[1].replaceAll('`', '');
    guide.name = guide.name === 'README' ? 'Getting started' : heading;
  });
}
