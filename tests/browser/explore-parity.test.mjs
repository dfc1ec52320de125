import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see } from './support.mjs';

test('a tapped guess is ringed where it differs from the table', async (t) => {
  const page = await open(t, '#/parity/explore');
  const cells = page.locator('fieldset.marks').nth(2).locator('button.cell');
  for (const stones of [0, 0, 1]) await cells.nth(stones).click();
  await press(page, 'このならびをくり返す');
  assert.equal(await page.locator('figure').count(), 0);
  await press(page, 'この予想でたしかめる');
  await see(page, '決まるのは4枚');
  const ringed = await page.locator('.cell.ringed small').allTextContents();
  assert.deepEqual(ringed, ['2', '3', '4', '8', '9', '10', '14', '15', '16']);
  await assertAccessible(page);
});

for (const path of ['piles', 'check', 'map', 'tables?upTo=1000000&from=999881']) {
  test(`${path} fits a phone in English`, async (t) => {
    const page = await open(t, `#/parity/explore/${path}`, { locale: 'en-GB' });
    await press(page, 'Skip and find out');
    await page.waitForSelector('.finding');
    await assertAccessible(page);
  });
}
