// The round trip: publish, unzip, open in a sandboxed frame, play to the end.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { assertAccessible, call, downloaded, open, press, STRICT_POLICY, see, serve, takeStones } from './support.mjs';

const TITLE = '石取り</title></script><img src=x onerror="document.title=1">';

test('a rule becomes a ZIP that plays in a sandboxed frame and holds nothing of the notebook', async (t) => {
  const lab = await open(t, '#/nim/play?stones=6&p1.name=ひみつの名前');
  await takeStones(lab, [1]);
  await lab.getByRole('main').getByRole('link', { name: '作品にする' }).click();
  await lab.getByLabel('タイトル').first().fill(TITLE);
  await see(lab, '石6個では');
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

test('a published game never touches storage', async (t) => {
  const { html } = await call(await open(t), 'publish', { title: 't', game: 'nim' });
  const before = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        window.touched = true;
      },
    });
  const work = await open(t, '', { url: await serve(t, html), before });
  await takeStones(work, [1, 2]);
  await assertAccessible(work);
  assert.equal(await work.evaluate('window.touched'), undefined);
});

test("pupils play a locked study and the teacher's notebook pools what they hand in", async (t) => {
  const teacher = await open(t, '#/notebook');
  const { html } = await call(teacher, 'publish', {
    title: '実験',
    game: 'nim',
    study: true,
    setup: { stones: 3, plan: 3 },
  });
  const url = await serve(t, html);
  const files = [];
  for (const name of ['1班', '2班']) {
    const pupil = await open(t, '', { url });
    await press(pupil, '予想せずに始める');
    assert.equal(await pupil.getByLabel('石の数').count(), 0);
    await takeStones(pupil, [3]);
    await pupil.reload();
    await see(pupil, '2局目');
    await pupil.getByLabel('名前か班の名前').fill(name);
    await press(pupil, '提出するものを作る');
    files.push({
      name,
      mimeType: 'application/json',
      buffer: await downloaded(pupil, () => press(pupil, 'ファイルに保存')),
    });
    assert.deepEqual(
      await pupil.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('asobi-lab'))),
      [],
    );
  }
  await press(teacher, 'ノートを読みこむ');
  await teacher.getByLabel('ファイルを選ぶ').setInputFiles(files);
  await teacher.getByRole('link', { name: '2件、2行' }).click();
  await see(teacher, '2局のうち');
  await see(teacher, '2 2班');
});
