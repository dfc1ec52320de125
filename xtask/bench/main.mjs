// Times every feature in Chromium. `cargo xtask bench NAME` runs the cases whose name holds NAME.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { FUNCTIONS } from './functions.mjs';
import { SCREENS, watchForBlocks } from './screens.mjs';

/**
 * One thing to time, at its usual size (`scale` 1) and at ten times that.
 * @typedef {object} Case
 * @property {string} name
 * @property {(scale: number) => string} size
 * @property {(scale: number) => string} [address]
 * @property {(page: import('playwright-core').Page, scale: number) => Promise<number>} time in milliseconds
 */

const PAGE = pathToFileURL('dist/index.html').href;
const RESET_PEAK = '5';
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
});
const system = await browser.newBrowserCDPSession();

/** The most memory that the page's process has held since the last call, workers included. Only Linux tells. */
async function peakMegabytes() {
  if (process.platform !== 'linux') return Number.NaN;
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  const peak = (/** @type {{id: number}} */ { id }) => {
    const kilobytes = readFileSync(`/proc/${id}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1] ?? 0;
    writeFileSync(`/proc/${id}/clear_refs`, RESET_PEAK);
    return Number(kilobytes);
  };
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peak)) / 1024;
}

/** Each case gets a fresh profile and process, so that none is warmed by another. @param {Case} one @param {number} scale */
async function measure({ size, address, time }, scale) {
  const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(PAGE + (address?.(scale) ?? ''));
  await page.waitForSelector('main h1');
  await page.waitForTimeout(500);
  // Unpacking the core has a peak of its own, which would hide a small rise.
  await peakMegabytes();
  const idle = await peakMegabytes();
  await watchForBlocks(page);
  const ms = await time(page, scale);
  const longest = await page.evaluate('window.longest');
  const megabytes = (await peakMegabytes()) - idle;
  await context.close();
  return [size(scale), ms.toFixed(ms < 10 ? 1 : 0), longest ?? '-', Math.max(0, megabytes).toFixed(0)];
}

console.log('| Feature | Usual | ms | Block | MB | Tenfold | ms | Block | MB |\n|---|---|--:|--:|--:|---|--:|--:|--:|');
for (const one of [...FUNCTIONS, ...SCREENS].filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
  console.log(`| ${[one.name, ...(await measure(one, 1)), ...(await measure(one, 10))].join(' | ')} |`);
}
await browser.close();
