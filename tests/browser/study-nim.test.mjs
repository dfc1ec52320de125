import assert from 'node:assert/strict';
import { test } from 'node:test';
import { downloaded, open, press, see, settled, takeStones } from './support.mjs';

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
  const headings = ['きっかけ', 'しらべたいこと', 'ルール', '実験', 'わかったこと', 'ふりかえり'];
  const printed = await page.locator('.paper h2:not(.title)').allInnerTexts();
  assert.deepEqual(
    printed.map((heading) => heading.split(' ')[0]),
    headings,
  );
  assert.match((await page.pdf({ preferCSSPageSize: true })).toString('latin1'), /MediaBox \[0 0 59\d[.\d]* 84\d/);

  await press(page, 'HTMLで保存');
  await page.setContent((await downloaded(page, () => press(page, 'ファイルに保存'))).toString());
  for (const text of ['<b>席1</b>だと思う', '席1がよく負けた', '席1（3回）']) await see(page, text);
  assert.equal(await page.locator('script, button').count(), 0);
});
