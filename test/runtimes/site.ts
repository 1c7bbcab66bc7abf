import { inject } from 'vitest';
import { useChromium } from './browser';

export const phone = (width, height = 640) => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
});

/**
 * Returns a way to open the docs site at a path. To save work, the playground's plots run only with
 * `plots`, and the search index loads only with `search`.
 */
export function useSite() {
  const newPage = useChromium();
  return async function visit(path, { plots = false, search = false, ...options } = {}) {
    const page = await newPage({ baseURL: inject('site'), ...options });
    await page.addInitScript(dealTheSameGames);
    if (!plots) await page.addInitScript(stopThePlots);
    if (!search) await page.route('**/assets/search.js', (route) => route.fulfill({ body: '' }));
    await page.goto(path);
    return page;
  };
}

/** Runs in the page. Each plot stops after its first step, which saves simulating a million games. */
function stopThePlots() {
  const nextFrame = requestAnimationFrame;
  window.requestAnimationFrame = (step) => (`${step}`.includes('ariaBusy') ? 0 : nextFrame(step));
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
