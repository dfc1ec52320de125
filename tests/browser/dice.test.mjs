// The dice lab, as a visitor uses it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see } from './support.mjs';

const history = (page) => page.locator('.rolls b').allInnerTexts();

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
  assert.equal(await page.getByText('になる確率は').count(), 0);
  await page.getByText('いまの結果はめずらしい？').click();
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
  await page.getByText('くわしい設定').click();
  await press(page, '最低値除外');
  await see(page, '4D6DL1 でいちばん出やすいのは13で');
  await assertAccessible(page);
});

test('a doubtful tail is mended with one tap', async (t) => {
  const page = await open(t, '#/dice/play');
  await page.getByLabel('サイコロの式').fill('4d6 kh3');
  await press(page, '4D6KH3');
  await page.getByText('くわしい設定').click();
  assert.equal(await page.getByRole('button', { name: '最低値除外' }).getAttribute('aria-pressed'), 'true');
});

test('a long history turns its pages, and comes back after clearing and a reload', async (t) => {
  const page = await open(t, '#/dice/play');
  await press(page, '1,000回ふる');
  await press(page, '10回ふる');
  await press(page, '前の記録');
  await page.waitForFunction(() => document.querySelectorAll('.rolls li').length === 410);
  await press(page, '記録を消す');
  await page.reload();
  await press(page, 'もとにもどす');
  await see(page, '1,010回のうち');
});

test('a child guesses, rolls 36 times and then 10,000, and prints it all', async (t) => {
  const page = await open(t, '#/dice/explore');
  await page.getByLabel('いちばん出やすい合計は？').fill('6');
  await press(page, 'この予想でたしかめる');
  await press(page, 'ふる');
  await press(page, '36回まで');
  assert.equal(await page.getByText('計算すると').count(), 0);
  await assertAccessible(page);
  await press(page, 'コンピューターで10,000回ふる');
  await page.getByRole('button', { name: '1と3' }).click();
  assert.deepEqual(await page.locator('.cell.lit small').allInnerTexts(), ['1と3', '2と2', '3と1']);
  await press(page, 'レポートにする');
  for (const words of ['36回のうち', '10,000回のうち', 'いちばん出やすいのは7']) {
    await page.locator('.paper').getByText(words).first().waitFor();
  }
});

test('a real die is tapped in as it falls, however fast, and is there after a restart', async (t) => {
  const page = await open(t, '#/dice/explore/fairness');
  await press(page, '予想せずにたしかめる');
  await page.locator('.pad button').last().click({ clickCount: 12 });
  await assertAccessible(page);
  await page.goto(`${page.url().split('#')[0]}#/dice/explore/fairness`);
  await page.reload();
  await press(page, 'かたよりをしらべる');
  await see(page, '6が出すぎです（12回のうち12回）');
});

test('two pupils roll, on the screen and by hand, and their charts add up', async (t) => {
  const page = await open(t, '#/dice/study');
  await press(page, '予想せずに始める');
  await page.locator('#answer-pupil').fill('あおい');
  await press(page, '20回ふる');
  await page.getByRole('button', { name: 'ふる', exact: true }).dblclick();
  await see(page, 'あおい：2 / 20回');
  for (const name of ['のこりを全部ふる', '次の人へ']) await press(page, name);
  await page.locator('#answer-pupil').fill('れん');
  await page.getByLabel('本物のサイコロ').check();
  await press(page, '20回ふる');
  await page.getByRole('button', { name: '+1' }).first().click({ clickCount: 3 });
  await assertAccessible(page);
  await page.reload();
  await press(page, '記録する');
  await see(page, '23回のうち');
});

test('a million rolls close in on the exact mean', async (t) => {
  const page = await open(t, '#/dice/explore/many?seed=1');
  await press(page, '予想せずにたしかめる');
  await page.getByText('平均はどうなる？').click();
  await see(page, /1,000,000回の平均は(6\.99\d?|7|7\.00\d)でした/);
  await assertAccessible(page);
});

test('a work shows only the dice, the button, the result and the history', async (t) => {
  const page = await open(t, '#/publish?kind=dice%2Fplay&roll=3D1%2B2');
  await press(page, 'ふる');
  assert.deepEqual(await history(page), ['5']);
  assert.equal(await page.locator('.roller :is(input, a, figure)').count(), 0);
});
