import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Converter, DocumentReflection, normalizePath } from 'typedoc';

const FOLDER = 'docs/examples';

/**
 * Gives each example a page under the Examples guide. The page is registered under the example's own
 * path, so a guide's link to the file opens the page on the site, and the file in the repository.
 */
export function showExamples(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, guide) => {
    const { project } = guide;
    if (!project.files.getReflectionPath(guide).endsWith(`${FOLDER}.md`)) return;
    for (const name of readdirSync(FOLDER).sort()) {
      const content = [
        { kind: 'text', text: `# ${name}\n\n` },
        { kind: 'inline-tag', tag: '@includeCode', text: name },
      ];
      const page = new DocumentReflection(name, guide, content, {});
      page.relevanceBoost = 0.1; // In a search, the guides come before their examples.
      guide.addChild(page);
      project.registerReflection(page, undefined, normalizePath(resolve(FOLDER, name)));
      app.converter.trigger(Converter.EVENT_CREATE_DOCUMENT, undefined, page);
    }
  });
}
