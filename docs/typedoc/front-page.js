import { JSX, RendererEvent, MarkdownEvent } from 'typedoc';
import { GAMES } from './games.js';

const PLAYGROUND = 'playground/index.html';

/** Links the playground from every sidebar, and with each game's API from under the front page's title. */
export function linkFrontPage(app) {
  // The menu has the modules above the guides. TypeDoc's own sort would also reorder the modules.
  app.renderer.on(RendererEvent.BEGIN, ({ project }) => {
    project.childrenIncludingDocuments = [...project.children, ...project.documents];
  });

  // `sidebarLinks` takes only a fixed address, and the site may be opened from anywhere.
  app.renderer.hooks.on('sidebar.begin', (context) => {
    const link = JSX.createElement('a', { href: context.relativeURL(PLAYGROUND) }, 'Playground');
    return JSX.createElement('nav', { class: 'tsd-navigation' }, link);
  });

  app.renderer.on(MarkdownEvent.PARSE, (event) => {
    if (event.page.url !== 'index.html') return;
    const { project } = event.page;
    const links = GAMES.map(({ title, entry }) => [
      app.renderer.router.getFullUrl(project.getChildByName([`door-or-deal/${entry}`])),
      `${title} API`,
    ]);
    const html = [...links, [PLAYGROUND, 'Play both games in the playground']].map(
      ([url, text]) => `<a href="${url}">${text}</a>`,
    );
    event.parsedText = event.parsedText.replace(
      '</h1>',
      `</h1><p class="invitations">${html.join('')}</p>`,
    );
  });
}
