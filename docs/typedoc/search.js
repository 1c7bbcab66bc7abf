import { Converter } from 'typedoc';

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
