import { JSX, MarkdownEvent } from 'typedoc';

const PLAYGROUND = 'playground/index.html';

/** Links the playground from every sidebar, and from under the front page's title. */
export function linkPlayground(app) {
  // `sidebarLinks` takes only a fixed address, and the site may be opened from anywhere.
  app.renderer.hooks.on('sidebar.begin', (context) => {
    const link = JSX.createElement('a', { href: context.relativeURL(PLAYGROUND) }, 'Playground');
    return JSX.createElement('nav', { class: 'tsd-navigation' }, link);
  });

  app.renderer.on(MarkdownEvent.PARSE, (event) => {
    if (event.page.url !== 'index.html') return;
    const link = `<p><a class="invitation" href="${PLAYGROUND}">Play both games in the playground</a></p>`;
    event.parsedText = event.parsedText.replace('</h1>', `</h1>${link}`);
  });
}
