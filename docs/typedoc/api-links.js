// Links the names that a guide writes in backticks to their API pages. It works on the finished HTML,
// so that the guides stay plain Markdown.

import { MarkdownEvent } from 'typedoc';
import { exportOf, GAMES, gamesOfGuide } from './games.js';
import { nameOfGuide } from './guide-links.js';

/** Code blocks, links and headings, which stay as they are; or else `name`, `name(…)` or `game.name`. */
const CODE = /<(pre|a|h\d)\b.*?<\/\1>|<code>(?:game\.)?(\w+)(?:\([^<]*\))?<\/code>/gs;
const BLOCK_EDGE = /<\/?(?:p|li|tr)>/;

export function linkApiNames(app) {
  app.renderer.on(MarkdownEvent.PARSE, (event) => {
    const { model, project, url } = event.page;
    if (!model.isDocument() && url !== 'index.html') return;
    const guide = nameOfGuide(model);
    const html = event.parsedText;
    event.parsedText = html.replace(CODE, (code, _, name, offset) => {
      if (!name || isCommand(name, event.originalText)) return code;
      const games = possibleGames(guide, html, offset);
      const targets = new Set(
        games.map((game) => lookUp(project, game, name, guide)).filter(Boolean),
      );
      if (targets.size !== 1) return code;
      return `<a href="${app.renderer.router.relativeUrl(model, [...targets][0])}">${code}</a>`;
    });
  });
}

/** A game's export of that name, or else its machine's method or, in the guide to simulation, a run's option. */
function lookUp(project, game, name, guide) {
  // In a guide, `rules` is more often a field than the method.
  if (name === 'rules') return undefined;
  const owner = exportOf(project, game, guide === 'simulation' ? 'RunOptions' : 'Machine');
  return exportOf(project, game, name) ?? owner.getChildByName([name]);
}

/** Where a guide shows `door-or-deal simulate`, its `simulate` is the command. */
function isCommand(name, markdown) {
  return markdown.includes(`door-or-deal ${name} `);
}

/**
 * The games that a name at this offset could belong to. Just one is certain after "Monty Hall's", and in
 * that game's own guides, unless the paragraph, item or row mentions the other game.
 */
function possibleGames(guide, html, offset) {
  const [before, after] = [
    html.slice(0, offset).split(BLOCK_EDGE).at(-1),
    html.slice(offset).split(BLOCK_EDGE)[0],
  ].map((text) => text.replace(/\s+/g, ' '));
  const owner = GAMES.find(({ title }) => before.endsWith(`${title}'s `));
  if (owner) return [owner];
  return GAMES.filter(
    (game) => gamesOfGuide(guide).includes(game) || (before + after).includes(game.title),
  );
}
