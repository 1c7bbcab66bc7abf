import { Converter, JSX } from 'typedoc';

const GUIDES = [
  'monty-hall',
  'deal-or-no-deal',
  'bankers',
  'best-play',
  'simulation',
  'command',
  'examples',
  'servers',
  'randomness',
  'performance',
  'CONTRIBUTING',
];

/** `sidebarLinks` takes only a fixed address, and the site may be opened from anywhere. */
function linkPlayground(app) {
  app.renderer.hooks.on('sidebar.begin', (context) => {
    const href = context.relativeURL('playground/index.html');
    const link = JSX.createElement('a', { href }, 'Playground');
    return JSX.createElement('nav', { class: 'tsd-navigation' }, link);
  });
}

/** Names a guide by its heading, and not by its file. */
function titleGuides(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, guide) => {
    guide.name = /^# (.+)/.exec(guide.content[0].text)[1];
  });
}

export default {
  entryPoints: ['src/monty-hall/index.ts', 'src/deal-or-no-deal/index.ts', 'src/index.ts'],
  projectDocuments: [...GUIDES.map((name) => `docs/${name}.md`), 'CHANGELOG.md'],
  out: 'docs/site',
  plugin: [linkPlayground, titleGuides],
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
