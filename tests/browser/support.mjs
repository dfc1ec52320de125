// Opens the built page in Chromium, the way a user would.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export { STRICT_POLICY, serve } from './server.mjs';

export const PAGE = pathToFileURL('dist/index.html').href;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
});
after(() => browser.close());

/** A page in a clean profile. The test fails if the page throws, logs a panic or asks the network for anything. */
export async function open(t, hash = '', { url = PAGE, before, allowFaults, ...options } = {}) {
  const context = await browser.newContext({ locale: 'ja-JP', viewport: { width: 360, height: 740 }, ...options });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  // In a release a panic is a bare trap. One in a worker shows when every retry has failed too.
  const isPanic = (text) => /panicked|RuntimeError|workers kept failing/.test(text);
  context.on('console', (message) => isPanic(message.text()) && faults.push(message.text()));
  await context.route(
    (address) => address.protocol.startsWith('http') && !['localhost', '127.0.0.1'].includes(address.hostname),
    (route) => faults.push(`asked for ${route.request().url()}`) && route.abort(),
  );
  t.after(async () => {
    await context.close();
    if (!allowFaults) assert.deepEqual(faults, []);
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(url + hash);
  return page;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
export const unfold = (page, text) => page.locator('summary', { hasText: text }).first().click();
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const call = (page, name, request, options) =>
  page.evaluate(([name, request, options]) => asobi[name](request, options), [name, request, options]);

/** Waits until every report on the page has arrived. */
export async function settled(page) {
  await page.waitForSelector('main h1');
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"], .running progress'));
}

export async function unfoldAll(page) {
  const closed = page.locator('details:not([open]) > summary');
  for (let opened = 0; opened < 14 && (await closed.count()); opened++) {
    await closed.first().dispatchEvent('click');
    await settled(page);
  }
}

export async function takeStones(page, takes) {
  for (const count of takes) await press(page, `${count}個取る`);
}

/** The bytes of the file that `act` downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFileSync(await download.path());
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Fails on any axe violation, and on a page that scrolls sideways. */
export async function assertAccessible(page) {
  await settled(page);
  await page.evaluate(AXE);
  const found = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const { violations } = await axe.run();
    const sideways = document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways'] : [];
    return [...sideways, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`)];
  });
  assert.deepEqual(found, [], page.url());
}
