import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see } from './support.mjs';

const tapStones = async (page, pile, count) => {
  const stones = page.locator('.game .pile').nth(pile).locator('.stone:not(.gone, .picked)');
  for (let tapped = 0; tapped < count; tapped++) await stones.first().click();
};

test('two people take stones by tapping, and then learn why one of them won', async (t) => {
  const page = await open(t, '#/parity/play?piles=3,1,1');
  await tapStones(page, 0, 2);
  assert.equal(await page.locator('button.take').getAttribute('aria-disabled'), 'true');
  await tapStones(page, 0, 1);
  await press(page, '3個取る');
  for (const pile of [1, 2]) {
    await tapStones(page, pile, 1);
    await press(page, '1個取る');
  }
  await see(page, 'Aさんの勝ち！');
  await press(page, 'ふりかえる');
  await see(page, 'どう取ってもAさんの勝ちでした');
  await assertAccessible(page);
});
