// The round trip: publish, unzip, open in a sandboxed frame, play to the end.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { call, downloaded, open, press, STRICT_POLICY, see, serve, takeStones } from './support.mjs';

const TITLE = '石取り</title></script><img src=x onerror="document.title=1">';

test('a rule becomes a ZIP that plays in a sandboxed frame and holds nothing of the notebook', async (t) => {
  const lab = await open(t, '#/nim/play?stones=6&p1.name=ひみつの名前');
  await takeStones(lab, [1]);
  await lab.getByRole('main').getByRole('link', { name: '作品にする' }).click();
  await lab.getByLabel('タイトル').first().fill(TITLE);
  await lab.locator('.verdict').first().waitFor();
  const files = unzipSync(await downloaded(lab, () => press(lab, 'ZIPで保存')));
  assert.deepEqual(Object.keys(files), ['index.html']);
  const html = strFromU8(files['index.html']);
  assert(!html.includes('ひみつの名前') && !html.includes(encodeURIComponent('ひみつ')));
  const cover = await downloaded(lab, () => press(lab, '画像で保存'));
  assert.equal(cover.readUInt32BE(16), 1200);

  const url = await serve(t, html, { sandbox: 'allow-scripts', policy: STRICT_POLICY });
  const work = (await open(t, '', { url })).frames()[1];
  await takeStones(work, [3, 3]);
  await see(work, 'Bさんの負け！');
  assert.equal(await work.title(), TITLE);
  assert.equal(await work.getByRole('link').count(), 0);
  await press(work, 'もう一回');
  await see(work, 'のこり 6個');
  await press(work, '遊び方');
  await press(work, 'ライセンス');
  await see(work, 'lit-html');
});

test('the checkout, the single file and a hosted copy publish the same page', async (t) => {
  const hosted = await serve(t, readFileSync('dist/index.html'));
  const pages = new Set();
  for (const options of [{ url: pathToFileURL('index.html').href }, {}, { url: hosted }]) {
    pages.add((await call(await open(t, '', options), 'publish', { title: 't', game: 'nim' })).html);
  }
  assert.equal(pages.size, 1);
});
