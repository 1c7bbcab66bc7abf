import { afterAll, beforeAll } from 'vitest';
import { startNode } from '../support/processes';
import { useChromium } from './browser';

export const phone = (width, height = 640) => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
});

/** Serves the docs site for the file's tests, and returns a way to open it at a path. */
export function useSite() {
  const newPage = useChromium();
  let server, origin;
  beforeAll(async () => {
    server = startNode(['docs/playground/build.js', '--serve'], { PORT: '0' });
    [origin] = await server.until('stdout', /http:\/\/[^/]+(?=\/)/);
  });
  afterAll(() => server.child.kill());

  return async function visit(path, options = {}) {
    const page = await newPage({ baseURL: origin, ...options });
    await page.addInitScript(dealTheSameGames);
    await page.goto(path);
    return page;
  };
}

/** Runs in the page, and takes the randomness out of its games and plots, so that a failure can be repeated. */
function dealTheSameGames() {
  let word = 1963;
  crypto.getRandomValues = (words) => {
    for (let index = 0; index < words.length; index++) {
      word ^= word << 13;
      word ^= word >>> 17;
      word ^= word << 5;
      words[index] = word;
    }
    return words;
  };
}

export function pageWidth(page) {
  return page.evaluate(() => document.documentElement.scrollWidth);
}
