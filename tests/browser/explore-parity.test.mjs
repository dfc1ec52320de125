import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see } from './support.mjs';

test('a tapped guess is ringed where it differs, and a tapped count lights the takes that explain it', async (t) => {
  const page = await open(t, '#/parity/explore?rules=2&last=wins');
  const cells = page.locator('fieldset.marks button.cell');
  for (const stones of [0, 0, 1]) await cells.nth(stones).click();
  await press(page, 'このならびをくり返す');
  assert.equal(await page.locator('figure').count(), 0);
  await press(page, 'この予想でたしかめる');
  await see(page, '発見！');
  const counts = (kind) => page.locator(`.cell.${kind} small`).allTextContents();
  assert.deepEqual(await counts('ringed'), ['2', '3', '4', '8', '9', '10', '14', '15', '16']);
  await press(page, '9 ×');
  assert.deepEqual(await counts('lit'), ['7', '8']);
  await press(page, '8 ○');
  assert.deepEqual(await counts('lit'), ['6']);
  await see(page, '8個から2個取ると');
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
