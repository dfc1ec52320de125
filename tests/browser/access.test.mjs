// Every screen, with results showing and every disclosure open: no axe violation and no sideways scroll.
import { test } from 'node:test';
import { assertAccessible, open, settled, unfoldAll } from './support.mjs';

const hashes = (page, selector) =>
  page.locator(selector).evaluateAll((links) => links.map((link) => link.hash.split('?')[0]));

async function go(page, hash) {
  await page.evaluate((next) => location.assign(next), hash);
  await page.reload();
  await settled(page);
}

// 640 px is a 1280 px window at 200% zoom.
for (const [locale, colorScheme, width] of [
  ['ja-JP', 'light', 360],
  ['en-US', 'dark', 640],
]) {
  test(`every screen in ${locale}, ${colorScheme}, ${width} px`, async (t) => {
    const page = await open(t, '', { locale, colorScheme, viewport: { width, height: 740 }, reducedMotion: 'reduce' });
    await settled(page);
    const screens = await hashes(page, '.lab a');
    for (const screen of screens) {
      await go(page, `${screen}?games=8`);
      screens.push(...(await hashes(page, '.topics a:not([aria-current])')).filter(() => screen.endsWith('explore')));
      const skip = page.getByRole('button', { name: /^(予想せずに|Skip and)/ });
      if (await skip.count()) {
        await assertAccessible(page);
        await skip.click();
      }
      await settled(page);
      await unfoldAll(page);
      await assertAccessible(page);
    }
    for (const screen of [
      '#/',
      '#/notebook',
      '#/publish',
      '#/start',
      '#/make',
      '#/class',
      '#/nim/explore?resume&paper=report',
      '#/nim/study?paper=blank',
    ]) {
      await go(page, screen);
      await assertAccessible(page);
    }
  });
}
