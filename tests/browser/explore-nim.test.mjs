import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, press, see, unfold } from './support.mjs';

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
