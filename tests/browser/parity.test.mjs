// The parity lab, used as a newcomer would.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see, settled, unfold } from './support.mjs';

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
  await unfold(page, 'ふりかえる');
  await see(page, 'どう取ってもAさんの勝ちでした');
  await assertAccessible(page);
});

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
