// The page as a user meets it: from a tap to the frame that shows its result.

import { GAME } from './functions.mjs';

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

/** @param {string} path @param {number} usual */
const dice = (path, usual) => ({
  size: (/** @type {number} */ scale) => `${usual * scale}d8`,
  address: (/** @type {number} */ scale) => `#/${path}?roll=${usual * scale}d8`,
});

/** @param {string} path @param {string} key @param {number} usual @returns {Case} */
const experiment = (path, key, usual) => ({
  name: `page: ${path.split('?')[0]}`,
  ...sized(path, key, usual),
  time: (page) => skip(page),
});

/** Fills the notebook with copies of its one entry, then starts again at `hash`. @param {Page} page @param {number} count @param {string} hash */
async function fillNotebook(page, count, hash) {
  await page.evaluate(
    async ({ count, hash }) => {
      const { notebook } = Reflect.get(window, 'asobi');
      const saved = JSON.parse((await notebook({ action: 'export' })).text);
      saved.entries = Array.from({ length: count - 1 }, (_, n) => ({ ...saved.entries[0], id: `n${n}` }));
      await notebook({ action: 'import', text: JSON.stringify(saved) });
      location.hash = hash;
    },
    { count, hash },
  );
  await page.reload();
  await page.waitForSelector('main h1');
  await page.waitForTimeout(500);
  await watchForBlocks(page);
}

/** @param {Page} page @param {number} scale */
async function poolSheets(page, scale) {
  await skip(page, '.take');
  for (let game = 0; game < 6; game++) {
    for (let turn = 0; turn < 7; turn++) await tap(page, '.take', 'Take 3', '.game');
    await tap(page, 'button', 'Next', '.stage');
  }
  await fillNotebook(page, 30 * scale, '#/notebook');
  return tap(page, 'a', 'sheets', '.closing');
}

/** Keeps the longest task of 50 ms or more on the page's thread in `window.longest`. @param {Page} page */
export const watchForBlocks = (page) =>
  page.evaluate(() => {
    let longest = 0;
    new PerformanceObserver((tasks) => {
      longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
      Object.assign(window, { longest });
    }).observe({ type: 'longtask' });
  });

/** @param {string} name @param {(page: Page) => Promise<number>} time @returns {Case} */
const withNotebook = (name, time) => ({
  name: `page: ${name}`,
  size: (scale) => `${(200 * scale).toLocaleString('en')} entries`,
  address: () => '#/nim/explore',
  time: async (page, scale) => {
    await skip(page);
    await fillNotebook(page, 200 * scale, '#/nim/play');
    return time(page);
  },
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
  experiment('parity/explore/tables?rules=1-2&rules.1.take=primes&rules.2.take=2,7,19', 'upTo', 100_000),
  {
    name: 'page: parity/explore/piles',
    size: (scale) => `three piles of ${20 * scale}`,
    address: (scale) => `#/parity/explore/piles?last=loses&take=1,3,4&piles=${Array(3).fill(20 * scale)}`,
    time: (page) => skip(page),
  },
  experiment('parity/explore/check?take=1,4&pileCount=2', 'each', 6),
  experiment('othello/explore/conditions', 'games', 3000),
  experiment('othello/explore/luck', 'runs', 100),
  experiment('othello/explore/turns', 'games', 20_000),
  experiment('othello/explore/worth', 'games', 80),
  {
    name: 'page: place a disc',
    size: (scale) => (scale > 1 ? 'move 51' : 'move 6'),
    address: (scale) =>
      `#/othello/play?moves=${GAME.match(/../g)
        ?.slice(0, 5 * scale)
        .join('+')}`,
    time: (page) => tap(page, '.legal button', '', '.placed'),
  },
  { name: 'page: roll', ...dice('dice/play', 10), time: (page) => tap(page, '.rolling > .primary', '', '.rolled') },
  {
    name: 'page: dice odds redraw',
    ...dice('dice/explore/odds', 10),
    time: (page, scale) => skip(page).then(() => tap(page, '#setup-roll', '', RESULTS, `${10 * scale}d8kh5`)),
  },
  experiment('dice/explore/many', 'games', 1_000_000),
  experiment('dice/explore/streak', 'games', 1000),
  {
    name: 'page: pool a class',
    size: (scale) => `${30 * scale} sheets`,
    address: () => '#/nim/study',
    time: poolSheets,
  },
  {
    name: 'page: publish',
    ...sized('publish', 'stones', 21),
    time: (page) => tap(page, 'button', 'Save as ZIP', '.cover'),
  },
  {
    name: 'page: Stop',
    ...sized('nim/explore', 'games', 10_000_000),
    time: (page) => skip(page, '.running').then(() => tap(page, 'button', 'Stop', '.running p')),
  },
  withNotebook('open the notebook', (page) => tap(page, 'a', 'Notebook', '.entries')),
  withNotebook('save a move', (page) => tap(page, '.take', 'Take 2', '.gone')),
];
