import { linkApiNames } from './docs/typedoc/api-links.js';
import { showExamples } from './docs/typedoc/example-pages.js';
import { linkFrontPage } from './docs/typedoc/front-page.js';
import {
  linkNamesakes,
  linkTypeParameters,
  simplifyStrategies,
} from './docs/typedoc/game-links.js';
import { linkToGuides, listApiInGuides } from './docs/typedoc/guide-links.js';
import { listGuides, titleGuides } from './docs/typedoc/guides.js';
import { addSearchKeywords, rankSearchResults } from './docs/typedoc/search.js';

export default {
  entryPoints: [
    'src/monty-hall/index.ts',
    'src/deal-or-no-deal/index.ts',
    'docs/typedoc/shared.ts',
    'src/index.ts',
  ],
  tsconfig: 'docs/typedoc/tsconfig.json',
  // The front page is never searched, so the README is a guide as well.
  projectDocuments: ['README.md', ...listGuides(), 'CHANGELOG.md'],
  searchInDocuments: true,
  searchInComments: true,
  // Dozens of options share a few names.
  searchGroupBoosts: { Documents: 8, Functions: 2, Properties: 0.02 },
  headings: { readme: false },
  out: 'docs/site',
  plugin: [
    titleGuides,
    linkFrontPage,
    showExamples,
    linkApiNames,
    linkNamesakes,
    linkTypeParameters,
    simplifyStrategies,
    listApiInGuides,
    linkToGuides,
    rankSearchResults,
    addSearchKeywords,
  ],
  sortEntryPoints: false,
  kindSortOrder: ['Document', 'Module', 'Function', 'Variable', 'Class'],
  sort: ['kind', 'alphabetical-ignoring-documents'],
  groupOrder: ['Modules', 'Documents', 'Functions', 'Variables', 'Classes', '*'],
  navigation: { includeFolders: false, includeGroups: false },
  useFirstParagraphOfCommentAsSummary: true,
  highlightLanguages: ['typescript', 'tsx', 'javascript', 'json', 'shellscript', 'console'],
  customCss: 'docs/site.css',
  customJs: 'docs/site.js',
  jsDocCompatibility: { defaultTag: false },
  excludeExternals: true,
  disableSources: true,
  validation: { notDocumented: true, notExported: true, invalidLink: true },
  treatWarningsAsErrors: true,
};
