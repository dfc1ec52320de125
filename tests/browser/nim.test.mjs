// The Nim lab, used as a family would.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { downloaded, open, press, see, settled, takeStones, unfold } from './support.mjs';

const SEVEN_THREES = Array(7).fill(3);

test('three people play one tap from home, undo, and play again in rotated seats', async (t) => {
  const page = await open(t);
  await page.getByRole('link', { name: '3人で石取りをあそぶ' }).click();
  await takeStones(page, [1]);
  await see(page, 'Bさんの番');
  await press(page, '一手もどす');
  await takeStones(page, SEVEN_THREES);
  await see(page, 'Aさんの負け！');
  await press(page, 'もう一回');
  assert.deepEqual(await page.locator('.player b').allInnerTexts(), ['Cさん', 'Aさん', 'Bさん']);
  const { y, height } = await page.getByRole('button', { name: '3個取る' }).boundingBox();
  assert(y + height < 740 && height >= 44);
});

test('the stones that were tapped are the ones that lift away', async (t) => {
  const page = await open(t, '#/nim/play');
  for (const index of [0, 9]) await page.locator('.stone').nth(index).click();
  await takeStones(page, [2]);
  const gone = await page
    .locator('.stone')
    .evaluateAll((all) => all.flatMap((one, n) => (one.matches('.gone') ? [n] : [])));
  assert.deepEqual(gone, [0, 9]);
});

test('a whole game against computers can be played by keyboard', async (t) => {
  const page = await open(t, '#/nim/play?stones=4&p2.seat2=fewest&p3.seat3=fewest');
  await page.getByRole('button', { name: '1個取る' }).focus();
  await page.keyboard.press('Enter');
  await see(page, 'Cさんが1個取った');
  await page.keyboard.press('Space');
  await see(page, 'Aさんの負け！');
  await page.keyboard.press('Enter');
  await see(page, 'Cさんの番');
});

test('answers stay hidden until the prediction is saved, and a next step fills in its set-up', async (t) => {
  const page = await open(t, '#/nim/explore');
  await page.getByRole('group', { name: 'いちばん負けやすい席' }).nth(2).getByLabel('席2').check();
  assert.equal(await page.getByText('50.2%').count(), 0);
  await press(page, 'この予想でたしかめる');
  await see(page, '○ 当たり');
  await page.getByRole('link', { name: 'mod4 をほかの席に置く' }).click();
  await see(page, '石21個：ランダム、ランダム、mod4');
  await page.goBack();
  await see(page, '○ 当たり');
});

test('bad input gets a message beside its field and stays as typed', async (t) => {
  const page = await open(t, '#/nim/explore/forcing');
  const stones = page.getByLabel('石の数');
  for (const typed of ['0', '-1', '21.5', '1000000000000000']) {
    await stones.fill(typed);
    await see(page, '1から100,000までの整数にしてください。');
    assert.equal(await stones.inputValue(), typed);
  }
  await stones.fill('２１');
  await press(page, '予想せずにたしかめる');
  await see(page, '石21個では');
});

test('Japanese input survives the redraws that happen while it is composed', async (t) => {
  const page = await open(t, '#/nim/play');
  await unfold(page, '名前・ルール');
  const name = page.getByLabel('名前').first();
  await name.focus();
  const input = await page.context().newCDPSession(page);
  for (const text of ['s', 'せ', 'せk', 'せき', 'せき１']) {
    await input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await input.send('Input.insertText', { text: '席１' });
  assert.equal(await name.inputValue(), '席１');
  await see(page, '席１の番');
});

test('a study ends in a report that prints on A4, saves as HTML, and saves its chart', async (t) => {
  const page = await open(t, '#/nim/study?plan=3&stones=3');
  await page.getByLabel('そう思うわけ').fill('<b>席1</b>だと思う');
  await press(page, 'この予想で始める');
  for (let game = 0; game < 3; game++) {
    await takeStones(page, [3]);
    await press(page, 'つぎへ');
  }
  await see(page, '全部終わりました');
  const image = await downloaded(page, () => press(page, '画像で保存'));
  assert(image.subarray(1, 4).toString() === 'PNG' && image.length > 5000);
  await press(page, 'レポートにする');
  await page.getByLabel('わかったこと').fill('席1がよく負けた');
  await page.waitForURL(/paper=report/);
  await page.reload();
  await settled(page);
  const headings = ['しらべたいこと', '予想', 'しらべ方', '結果', 'わかったこと', 'ふりかえり'];
  assert.deepEqual(await page.locator('.paper h2').allInnerTexts(), headings);
  assert.match((await page.pdf({ preferCSSPageSize: true })).toString('latin1'), /MediaBox \[0 0 59\d[.\d]* 84\d/);

  await press(page, 'HTMLで保存');
  await page.setContent((await downloaded(page, () => press(page, 'ファイルに保存'))).toString());
  for (const text of ['<b>席1</b>だと思う', '席1がよく負けた', '席1（3回）']) await see(page, text);
  assert.equal(await page.locator('script, button').count(), 0);
});
