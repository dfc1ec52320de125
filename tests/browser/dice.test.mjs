// The dice lab, as a visitor uses it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see } from './support.mjs';

const history = (page) => page.locator('.rolls span').allInnerTexts();

test('the fields, the tray and the button fit a phone, and the pips add up', async (t) => {
  const page = await open(t, '#/dice/play?roll=2D6%2B3');
  const roll = page.getByRole('button', { name: 'ふる', exact: true });
  const before = await roll.boundingBox();
  await roll.dblclick();
  assert.deepEqual(await page.evaluate(() => scrollY), 0);
  assert.ok(before.y + before.height <= 740);
  const pips = await page.locator('.die .face').evaluateAll((faces) => faces.map((face) => face.getAttribute('d')));
  const total = `${pips.join('').split('M').length - 1 + 3}`;
  assert.equal(await page.locator('.total strong').innerText(), total);
  const totals = await history(page);
  assert.deepEqual([totals.length, totals[0]], [2, total]);
  assert.match(await page.locator('.rolling [role=status]').innerText(), new RegExp(`^2回目、合計 ${total}。`));
  await see(page, `${total}になる確率は`);
  await assertAccessible(page);
});

test('typing keeps the fields in step, and Enter rolls unless it confirms a word', async (t) => {
  const page = await open(t, '#/dice/play');
  const box = page.getByLabel('サイコロの式');
  await box.clear();
  await box.pressSequentially('３ｄ８－２');
  assert.equal(await box.inputValue(), '３ｄ８－２');
  assert.equal(await page.getByLabel('修正値').inputValue(), '-2');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  assert.equal((await history(page)).length, 0);
  await box.press('Enter');
  assert.equal((await history(page)).length, 1);
  await page.getByLabel('面数').fill('20');
  assert.equal(await box.inputValue(), '3D20-2');
  await box.fill('3d1!');
  await see(page, '終わりません');
  assert.ok(await page.getByRole('button', { name: 'ふる', exact: true }).isDisabled());
  await assertAccessible(page);
});

test('dice tumble, unless motion is reduced', async (t) => {
  for (const [reducedMotion, name] of [
    ['no-preference', 'tumble'],
    ['reduce', 'none'],
  ]) {
    const page = await open(t, '#/dice/play', { reducedMotion });
    await press(page, 'ふる');
    assert.equal(
      await page
        .locator('.die')
        .first()
        .evaluate((die) => getComputedStyle(die).animationName),
      name,
    );
  }
});

test('the odds redraw as the notation is typed', async (t) => {
  const page = await open(t, '#/dice/explore', { colorScheme: 'dark' });
  await press(page, '予想せずにたしかめる');
  await see(page, '2D6 でいちばん出やすいのは7で');
  await page.getByLabel('サイコロの式').fill('4d6');
  await see(page, '4D6 でいちばん出やすいのは14で');
  await press(page, '最低値除外');
  await see(page, '4D6DL1 でいちばん出やすいのは13で');
  await assertAccessible(page);
});

test('a million rolls close in on the exact mean', async (t) => {
  const page = await open(t, '#/dice/explore/many?seed=1');
  await press(page, '予想せずにたしかめる');
  await see(page, /1,000,000回の平均は(6\.99\d?|7|7\.00\d)でした/);
  await assertAccessible(page);
});

test('a work shows only the dice, the button, the result and the history', async (t) => {
  const page = await open(t, '#/publish?kind=dice%2Fplay&roll=3D1%2B2');
  await press(page, 'ふる');
  assert.deepEqual(await history(page), ['5']);
  assert.equal(await page.locator('.roller :is(input, a, figure)').count(), 0);
});
