import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see, settled } from './support.mjs';

test('a participant sees no hint from admission to handing back', async (t) => {
  const page = await open(t, '#/parity/study?counts=3,3,4,4');
  const assertNoHint = async () => assert.doesNotMatch(await page.locator('body').innerText(), /奇|偶|合計|[AB]組/);
  await press(page, '予想せずに始める');
  await page.getByLabel('まだどちらの組でも').check();
  await press(page, '始めて、画面をわたす');
  await see(page, 'かわりばんこ');
  await assertNoHint();
  await press(page, 'つぎへ');
  for (const answer of ['わからない', '先に取る', '偶数をわたす', '同じ']) {
    await page.waitForSelector('.game');
    while (!(await page.locator('.status.finished').count())) {
      await assertNoHint();
      if (await page.getByText('あなたの番').count()) {
        await page.locator('.game .stone:not(.gone)').first().click();
        await press(page, '1個取る');
      }
      await page.locator('.status', { hasText: /あなたの番|の勝ち/ }).waitFor();
    }
    await press(page, 'つぎへ');
    await page.getByLabel('次に勝つための方法').fill(answer);
    await press(page, 'つぎへ');
  }
  for (const question of [1, 2, 3]) {
    await see(page, `問${question}`);
    await assertNoHint();
    await page.getByRole('radio', { name: '勝てる' }).check();
    await press(page, 'つぎへ');
  }
  await assertAccessible(page);
  await page.getByLabel('どうして').fill('なんとなく');
  await press(page, 'つぎへ');
  await page.getByLabel('係の人が受け取った').check();
  await press(page, 'つぎへ');
  await see(page, '3：偶数をわたす ★');
  await press(page, 'この判定で記録する');
  await settled(page);
  await see(page, '気づいた人はいません');
  await assertAccessible(page);
});

test('Back, the address and the status line give nothing away, and a participant can leave in mid-game', async (t) => {
  const page = await open(t, '#/parity/explore');
  await page.getByRole('link', { name: 'みんなで実験' }).click();
  await press(page, '予想せずに始める');
  await page.getByLabel('まだどちらの組でも').check();
  await press(page, '始めて、画面をわたす');
  await press(page, 'つぎへ');
  const back = () => page.evaluate(() => new Promise((done) => addEventListener('hashchange', done, history.back())));
  for (const move of [back, () => page.reload(), back]) {
    await move();
    await see(page, 'ゲーム 1 / 10');
    const seen = await page.evaluate(() => location.hash + document.title + document.body.textContent);
    assert.doesNotMatch(seen, /parity|奇|偶|[AB]組/);
  }
  await press(page, 'とちゅうでやめる');
  await press(page, 'やめる');
  await page.getByLabel('係の人が受け取った').check();
  await press(page, 'つぎへ');
  await see(page, '係の人の画面');
  assert.match(page.url(), /parity\/study.*entry=/);
});
