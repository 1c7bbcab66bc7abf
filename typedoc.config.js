import { linkApiNames, linkTwins } from './docs/typedoc/api-links.js';
import { listGuides, titleGuides } from './docs/typedoc/guides.js';
import { linkPlayground } from './docs/typedoc/playground-links.js';

export default {
  entryPoints: ['src/monty-hall/index.ts', 'src/deal-or-no-deal/index.ts', 'src/index.ts'],
  // The front page is never searched, so the README is a guide as well.
  projectDocuments: ['README.md', ...listGuides(), 'CHANGELOG.md'],
  searchInDocuments: true,
  headings: { readme: false },
  out: 'docs/site',
  plugin: [titleGuides, linkPlayground, linkApiNames, linkTwins],
  sortEntryPoints: false,
  kindSortOrder: ['Document', 'Module', 'Function', 'Variable', 'Class'],
  sort: ['kind', 'alphabetical-ignoring-documents'],
  groupOrder: ['Documents', 'Functions', 'Variables', 'Classes', '*'],
  navigation: { includeFolders: false, includeGroups: false },
  useFirstParagraphOfCommentAsSummary: true,
  highlightLanguages: ['typescript', 'json', 'shellscript', 'console'],
  customCss: 'docs/site.css',
  jsDocCompatibility: { defaultTag: false },
  excludeExternals: true,
  disableSources: true,
  validation: { notDocumented: true, notExported: true, invalidLink: true },
  treatWarningsAsErrors: true,
};
