// Made games on the three kinds of table.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see } from './support.mjs';

const made = (t, rule, options) => open(t, `#/make/play?rule=${rule}`, options);
const square = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });

test('a piece drops from anywhere in its column, and the winning line lights', async (t) => {
  const page = await made(t, 'board_line-3_place-drop_rows-4.4.4');
  for (const name of ['a1', 'a1', 'b2', 'b1', 'c1']) await square(page, name).click();
  await see(page, 'Aさんの勝ち！');
  const lit = await page
    .locator('.square.lit')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.column + dataset.row));
  assert.deepEqual(lit, ['a3', 'b3', 'c3']);
  await assertAccessible(page);
});

test('on a board of small squares a finger aims first and then plays', async (t) => {
  const page = await made(t, `board_line-5_rows-${Array(15).fill(15).join('.')}`, { hasTouch: true });
  await square(page, 'h8').tap();
  assert.deepEqual([await page.locator('.aimed').count(), await page.locator('.placed').count()], [1, 0]);
  await square(page, 'h8').tap();
  await see(page, '黒がh8に置いた');
});

test('stones are taken from two piles at once', async (t) => {
  const page = await made(t, 'stones_piles-2.2_take-1-9_twoPiles-true');
  for (const pile of [1, 1, 2, 2]) await page.getByRole('button', { name: `取る数をふやす 山${pile}` }).click();
  await press(page, '2個ずつ取る');
  await see(page, 'Aさんの勝ち！');
});

test('a race is played by keyboard, and its pieces hop unless motion is reduced', async (t) => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await made(t, 'race_dice-1D1*2B1_length-4_rests-2', { reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        window.hops = (frames.length - 1) / 2;
        return animate.call(this, frames, timing);
      };
    });
    await page.getByRole('button', { name: 'サイコロをふる' }).focus();
    await page.keyboard.press('Enter');
    await see(page, 'つぎは1回休み');
    assert.equal(await page.evaluate('window.hops'), reducedMotion === 'reduce' ? undefined : 2);
    for (let roll = 0; roll < 2; roll++) await page.keyboard.press('Enter');
    await see(page, 'Aさんの勝ち！');
    await assertAccessible(page);
  }
});
