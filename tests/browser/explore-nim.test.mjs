import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, press, see, unfold } from './support.mjs';

test('answers stay hidden until the guess is saved, details are a tap away, and a next step fills in its set-up', async (t) => {
  const page = await open(t, '#/nim/explore?rows=3');
  await page.getByRole('group', { name: 'いちばん負けやすい席は？' }).getByLabel('席3').check();
  assert.equal(await page.locator('figure').count(), 0);
  await press(page, 'この予想でたしかめる');
  await see(page, '発見！');
  assert.deepEqual([await page.locator('figure path.bars').count(), await page.locator('table').count()], [3, 0]);
  await unfold(page, 'くわしく見る');
  await page.getByRole('row', { name: '計算した答え 24.2% 50.2% 25.7%' }).waitFor();
  await page.getByRole('link', { name: /をほかの席に置く/ }).click();
  await see(page, '条件3');
  await page.goBack();
  await see(page, '発見！');
});

test("the article's four line-ups are one tap from the opening one, and survive a reload", async (t) => {
  const page = await open(t, '#/nim/explore');
  await press(page, '4つの条件をまとめてくらべる');
  await page.waitForURL(/rows=1-2-3-4/);
  await page.reload();
  await see(page, '条件4');
  assert.equal(await page.locator('#step-predict fieldset').count(), 1);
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
