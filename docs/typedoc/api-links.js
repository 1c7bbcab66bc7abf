// Links the names that a guide writes in backticks to their API pages. It works on the finished HTML,
// so that the guides stay plain Markdown.

import { JSX, MarkdownEvent, ReflectionKind } from 'typedoc';

const GAMES = { 'monty-hall': 'Monty Hall', 'deal-or-no-deal': 'Deal or No Deal' };
const ENTRIES = Object.keys(GAMES);

/** Code blocks, links and headings, which stay as they are; or else `name`, `name(…)` or `game.name`. */
const CODE = /<(pre|a|h\d)\b.*?<\/\1>|<code>(?:game\.)?(\w+)(?:\([^<]*\))?<\/code>/gs;
const IMPORT = new RegExp(`door-or-deal/(${ENTRIES.join('|')})`, 'g');

export function linkApiNames(app) {
  app.renderer.on(MarkdownEvent.PARSE, (event) => {
    const { model, project, url } = event.page;
    if (!model.isDocument() && url !== 'index.html') return;
    const html = event.parsedText;
    event.parsedText = html.replace(CODE, (code, _, name, place) => {
      if (!name || isCommand(name, event.originalText)) return code;
      const targets = likeliestFirst(html, place).map((entry) => lookUp(project, entry, name));
      const target = targets.find(Boolean);
      if (!target) return code;
      return `<a href="${app.renderer.router.relativeUrl(model, target)}">${code}</a>`;
    });
  });
}

/** A guide may mean both games by one name, so its page in each game leads to that in the other. */
export function linkTwins(app) {
  app.renderer.hooks.on('content.begin', (context) => {
    const { model, project } = context.page;
    if (!model.parent?.kindOf(ReflectionKind.Module) || model.isDocument()) return null;
    const twins = ENTRIES.map((entry) => lookUp(project, entry, model.name));
    const other = twins.findIndex((twin) => twin !== model);
    if (!twins.includes(model) || !twins[other]) return null;
    const text = `${model.name} in ${GAMES[ENTRIES[other]]}`;
    const link = JSX.createElement('a', { href: context.urlTo(twins[other]) }, text);
    return JSX.createElement('p', { class: 'twin' }, 'See also ', link);
  });
}

/** A game's export of that name, or else its machine's method. */
function lookUp(project, entry, name) {
  const exported = (name) => {
    const found = project.getChildByName([`door-or-deal/${entry}`, name]);
    return found?.isReference() ? found.getTargetReflectionDeep() : found;
  };
  // In a guide, `rules` is more often a field than the method.
  return exported(name) ?? (name === 'rules' ? null : exported('Machine').getChildByName([name]));
}

/** Where a guide shows `door-or-deal simulate`, its `simulate` is the command. */
function isCommand(name, markdown) {
  return markdown.includes(`door-or-deal ${name} `);
}

/**
 * The games in the order to try them, at a place in a guide. The nearest clue comes first: the game
 * that the sentence has just named, then those that the section's examples import, then the guide's.
 */
function likeliestFirst(html, place) {
  const [above, below] = [html.slice(0, place), html.slice(place)];
  const sentence = above
    .split(/[.;]\s|<(?:p|li|tr)>/)
    .at(-1)
    .replace(/\s+/g, ' ');
  const named = ENTRIES.filter((entry) => sentence.includes(GAMES[entry]));
  const inSection = importsAround(above.split('<h2').at(-1), below.split('<h2')[0]);
  return [...new Set([...named, ...inSection, ...importsAround(above, below), ...ENTRIES])];
}

function importsAround(above, below) {
  const imports = (html) => [...html.matchAll(IMPORT)].map(([, entry]) => entry);
  return [...imports(above).reverse(), ...imports(below)];
}
