// A record sheet out to a spreadsheet and back, and on a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see, takeStones } from './support.mjs';

const losers = (page) => page.locator('.sheet tbody td:nth-of-type(6)').allTextContents();

async function playedStudy(t, options) {
  const page = await open(t, '#/nim/study?stones=3&person1=はると', options);
  await press(page, '予想せずに始める');
  for (const takes of [[3], [2, 1], [3]]) {
    await takeStones(page, takes);
    await press(page, 'つぎへ');
  }
  return page;
}

async function choose(page, buffer) {
  await press(page, '表から読みこむ');
  await page.getByLabel('ファイルを選ぶ').setInputFiles({ name: 'sheet.csv', mimeType: 'text/csv', buffer });
}

test('an export that was edited corrects the same study, and that can be undone after a reload', async (t) => {
  const page = await playedStudy(t);
  await press(page, '表を書き出す');
  const text = await page.getByLabel('文字としてコピーする').inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'ファイルに保存')]);
  assert.match(download.suggestedFilename(), /^asobi-.+\.csv$/);
  await press(page, 'とじる');

  const [headings, first, second] = text.split('\n');
  await choose(page, Buffer.from([`${headings}\t天気`, second, first.replace('\t3\t', '\t1 1 1\t')].join('\n')));
  for (const words of ['変わる行', 'この表にない行', '負けた人 はると → C', '読まなかった列：天気'])
    await see(page, words);
  await assertAccessible(page);
  assert.deepEqual(await losers(page), ['はると', 'はると', 'B']);
  await press(page, 'この表に入れかえる');
  assert.deepEqual(await losers(page), ['C', 'はると']);
  await page.reload();
  await press(page, 'もとにもどす');
  assert.deepEqual(await losers(page), ['はると', 'はると', 'B']);
});

test("another group's sheet is asked about, in any of Excel's encodings, and a bad one keeps its text", async (t) => {
  const page = await playedStudy(t);
  const text = 'Game,Seat 1,Seat 2,Seat 3,Loser\r\n1,A,B,あ,あ\r\n';
  for (const buffer of [Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text.replaceAll(',', '\t')}`, 'utf16le')]) {
    await choose(page, buffer);
    await press(page, '別の班として足す');
  }
  await choose(page, Buffer.from(text.replaceAll('あ', '\x82\xa0'), 'latin1'));
  await press(page, 'Shift_JIS として読む');
  await press(page, '別の班として足す');
  assert.deepEqual(await losers(page), ['はると', 'はると', 'B', 'あ', 'あ', 'あ']);

  await press(page, '表から読みこむ');
  await page.getByLabel('ここにはりつける').fill(text.replace('あ,あ', 'C,D'));
  await press(page, '読みこむ');
  await see(page, '2行目：負けた人');
  assert.match(await page.getByLabel('ここにはりつける').inputValue(), /C,D/);
});

test("on a phone each row's loser and buttons need no swipe, and Edit opens in view", async (t) => {
  for (const locale of ['ja-JP', 'en-US']) {
    const page = await playedStudy(t);
    if (locale === 'en-US') await press(page, 'English');
    assert(await page.locator('.sheet').evaluate((sheet) => sheet.scrollWidth <= sheet.clientWidth));
    assert(await page.locator('.sheet tbody td:nth-of-type(6)').first().isVisible());
    await page.locator('.row-tools button').nth(1).click();
    const { y } = await page.locator('.row-form input').first().boundingBox();
    assert(y > 0 && y < 400, `${y}`);
    await assertAccessible(page);
  }
});

test('"copied" is said only when the text was copied', async (t) => {
  const page = await open(t, '#/nim/study', { before: () => Object.assign(document, { execCommand: () => false }) });
  await press(page, '条件をおくる');
  await press(page, 'コピー');
  await see(page, 'コピーできませんでした');
});
