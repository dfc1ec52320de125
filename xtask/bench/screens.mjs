// The page as a user meets it: from a tap to the frame that shows its result.

/** @import { Page } from 'playwright-core' */
/** @import { Case } from './main.mjs' */

/**
 * Clicks the first match of `selector` whose text holds `text`, and waits for the frame after `until` matches.
 * @param {Page} page
 * @param {string} selector
 * @param {string} text
 * @param {string} until
 * @param {string} [typed] for a field, what to type in place of the click
 */
const tap = (page, selector, text, until, typed) =>
  page.evaluate(
    async ({ selector, text, until, typed }) => {
      const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const target = /** @type {HTMLInputElement} */ (
        [...document.querySelectorAll(selector)].find((one) => one.textContent?.includes(text))
      );
      const start = performance.now();
      if (typed) Object.assign(target, { value: typed }).dispatchEvent(new Event('input'));
      else target.click();
      while (!document.querySelector(until) || document.querySelector('[aria-busy="true"]'))
        await new Promise((resolve) => setTimeout(resolve));
      await frame();
      return performance.now() - start;
    },
    { selector, text, until, typed },
  );

const RESULTS = '#step-results .closing';
const skip = (/** @type {Page} */ page, until = RESULTS) => tap(page, 'button', 'Skip and', until);

/** A setting at its usual value or ten times that. @param {string} path @param {string} key @param {number} usual */
const sized = (path, key, usual) => ({
  size: (/** @type {number} */ scale) => `${key} ${(usual * scale).toLocaleString('en')}`,
  address: (/** @type {number} */ scale) => `#/${path}${path.includes('?') ? '&' : '?'}${key}=${usual * scale}`,
});

/** @param {string} path @param {string} key @param {number} usual @returns {Case} */
const experiment = (path, key, usual) => ({
  name: `page: ${path.split('?')[0]}`,
  ...sized(path, key, usual),
  time: (page) => skip(page),
});

/** Fills the notebook with copies of a finished experiment, then starts again. @param {Page} page @param {number} count */
async function fillNotebook(page, count) {
  await skip(page);
  await page.evaluate(async (count) => {
    const { notebook } = Reflect.get(window, 'asobi');
    const saved = JSON.parse((await notebook({ action: 'export' })).text);
    saved.entries = Array.from({ length: count - 1 }, (_, n) => ({ ...saved.entries[0], id: `n${n}` }));
    await notebook({ action: 'import', text: JSON.stringify(saved) });
    location.hash = '#/nim/play';
  }, count);
  await page.reload();
  await page.waitForSelector('.take');
  await page.waitForTimeout(500);
}

/** @param {string} name @param {(page: Page) => Promise<number>} time @returns {Case} */
const withNotebook = (name, time) => ({
  name: `page: ${name}`,
  size: (scale) => `${(200 * scale).toLocaleString('en')} entries`,
  address: () => '#/nim/explore',
  time: async (page, scale) => fillNotebook(page, 200 * scale).then(() => time(page)),
});

/** @type {Case[]} */
export const SCREENS = [
  {
    name: 'page: Nim is playable',
    size: (scale) => (scale > 1 ? 'a quarter of CPU speed' : 'full speed'),
    address: () => '#/nim/play',
    async time(page, scale) {
      const fresh = await page.context().newPage();
      await (await page.context().newCDPSession(fresh)).send('Emulation.setCPUThrottlingRate', {
        rate: scale > 1 ? 4 : 1,
      });
      await fresh.goto(page.url());
      await fresh.waitForSelector('.take');
      return fresh.evaluate(() => performance.now());
    },
  },
  {
    name: 'page: take stones',
    ...sized('nim/play', 'stones', 21),
    time: (page) => tap(page, '.take', 'Take 2', '.gone'),
  },
  experiment('nim/explore/seats', 'games', 20_000),
  {
    name: 'page: Nim sweep redraws',
    ...sized('nim/explore/sweep', 'stones', 1000),
    time: (page, scale) => skip(page).then(() => tap(page, '#setup-stones', '', RESULTS, `${1000 * scale + 1}`)),
  },
  experiment('nim/explore/seatings?seatCount=5', 'stones', 21),
  experiment('nim/explore/forcing', 'stones', 21),
  {
    name: 'page: Stop',
    ...sized('nim/explore', 'games', 10_000_000),
    time: (page) => skip(page, '.running').then(() => tap(page, 'button', 'Stop', '.running p')),
  },
  withNotebook('open the notebook', (page) => tap(page, 'a', 'Notebook', '.entries')),
  withNotebook('save a move', (page) => tap(page, '.take', 'Take 2', '.gone')),
];
