import { Converter, IndexEvent, ReflectionKind } from 'typedoc';
import { optionsOf } from './guide-links.js';

/** Adjusts the search rank of single pages. TypeDoc's options boost only whole groups. */
export function rankSearchResults(app) {
  // TypeDoc favours the shortest matching name, but users look for the callback that they must write.
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (_, declaration) => {
    if (declaration.name.endsWith('Function')) declaration.relevanceBoost = 5;
  });
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
    const path = page.project.files.getReflectionPath(page);
    // These mention almost every topic, and explain none of them to a user.
    if (/(CHANGELOG|CONTRIBUTING|performance)\.md$/.test(path)) page.relevanceBoost = 0.3;
    // Questions about strategies are answered here, but many types have that word in their names.
    if (path.endsWith('simulation.md')) page.relevanceBoost = 3;
  });
}

/** Lets a union of strings be found by its members, and a type of options by the functions that take it. */
export function addSearchKeywords(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, (index) => {
    // A re-export only repeats the page that it points to. A boost of 0 would drop it too, but TypeDoc
    // would then give each later page the keywords of another.
    index.searchResults = index.searchResults.filter((api) => !api.isReference());
    const functions = index.searchResults.filter((api) => api.kindOf(ReflectionKind.Function));
    // The index penalises a field that is longer than average, and most pages have no keywords.
    index.searchFieldWeights.keywords = 100;
    index.searchFields = index.searchResults.map((api) => {
      const members = api.kindOf(ReflectionKind.TypeAlias) ? (api.type?.types ?? []) : [];
      const users = functions.filter((one) => optionsOf(one).includes(api));
      const keywords = [
        ...members.map(({ value }) => value ?? ''),
        ...users.map(({ name }) => name),
      ];
      return { keywords: keywords.join(' ') };
    });
  });
}
