// Nothing is lost: reloads, two tabs, damage, and storage that is refused or full.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { call, downloaded, open, PAGE, press, see, serve, takeStones, unfold } from './support.mjs';

const entries = async (page) => JSON.parse((await call(page, 'notebook', { action: 'export' })).text).entries;
const moves = async (page) => (await entries(page)).map((entry) => entry.record.body.game.moves.join('')).sort();

async function secondTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(PAGE + hash);
  return tab;
}

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

test('a game and a half-written prediction survive closing the tab', async (t) => {
  const page = await open(t, '#/nim/play');
  await takeStones(page, [3, 1]);
  await page.getByRole('link', { name: 'しらべる' }).click();
  await page.getByLabel('そう思うわけ').fill('たぶん席');
  const tomorrow = await secondTab(page, '#/nim/play');
  await page.close();
  await see(tomorrow, 'のこり 17個');
  await tomorrow.getByRole('link', { name: 'しらべる' }).click();
  assert.equal(await tomorrow.getByLabel('そう思うわけ').inputValue(), 'たぶん席');
});

test('two tabs follow each other, and keep both lines when they cannot', async (t) => {
  const page = await open(t, '#/nim/play');
  await takeStones(page, [1]);
  const other = await secondTab(page, '#/nim/play');
  await takeStones(other, [2]);
  await see(page, 'のこり 18個');
  await page.context().addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await page.reload();
  await see(page, 'のこり 18個');
  await takeStones(other, [3]);
  await takeStones(page, [1]);
  assert.deepEqual(await moves(page), ['121', '123']);
});

test('an entry is renamed, deleted and brought back', async (t) => {
  const page = await open(t, '#/nim/play');
  await takeStones(page, [1]);
  await page.getByRole('link', { name: 'ノート' }).click();
  await press(page, '名前・書き出し・けす');
  await page.getByLabel('タイトル').fill('<i>決勝</i>');
  await page.keyboard.press('Enter');
  for (const name of ['名前・書き出し・けす', 'けす']) await press(page, name);
  await see(page, 'まだ何もありません');
  await press(page, 'もとにもどす');
  for (const name of ['名前・書き出し・けす', 'けす']) await press(page, name);
  await page.reload();
  await unfold(page, 'ごみ箱');
  await press(page, 'もとにもどす');
  await page.getByRole('link', { name: '<i>決勝</i>' }).click();
  await see(page, 'のこり 20個');
});

test('damaged and newer entries are reported and kept while the rest opens', async (t) => {
  const page = await open(t, '#/nim/play');
  await takeStones(page, [1]);
  await page.evaluate(() => {
    localStorage.setItem('asobi-lab/broken 9999999999999 nim/play 0', '{"format":1,"id":"bro');
    localStorage.setItem('asobi-lab/later 1 go/play 0', '{"format":9}');
  });
  const tab = await secondTab(page, '#/notebook');
  for (const text of ['こわれている記録', '新しいあそびラボで作られた記録', '三人ニム・あそぶ']) await see(tab, text);
  await see(await secondTab(page, '#/nim/play'), 'のこり 20個');
  assert.equal((await entries(tab)).length, 3);
});

test('where storage is refused the page works on, says so, and exports as text', async (t) => {
  const url = await serve(t, readFileSync('dist/index.html'), { sandbox: 'allow-scripts' });
  const frame = (await open(t, '', { url })).frames()[1];
  await frame.getByRole('link', { name: '3人で石取りをあそぶ' }).click();
  await takeStones(frame, [3, 2]);
  await see(frame, 'この場所では記録を保存できません');
  await press(frame, '書き出す');
  const text = await frame.getByLabel('文字としてコピーする').inputValue();

  const home = await open(t, '#/notebook');
  await press(home, 'ノートを読みこむ');
  await home.getByLabel('ここにはりつける').fill(text);
  await press(home, '読みこむ');
  assert.deepEqual(await moves(home), ['32']);
});

test('when storage is full the last saved move stays, the rest is exported, and freed room is used', async (t) => {
  const page = await open(t, '#/nim/play');
  await takeStones(page, [1]);
  await fillStorage(page);
  await takeStones(page, [2, 3]);
  await see(page, 'ブラウザの保存場所がいっぱいで');
  await press(page, '書き出す');
  const saved = JSON.parse(await downloaded(page, () => press(page, 'ファイルに保存')));
  assert.deepEqual(saved.entries[0].record.body.game.moves, ['1', '2', '3']);
  assert.deepEqual(await moves(await secondTab(page, '')), ['1']);

  await press(page, 'とじる');
  await page.evaluate(() => localStorage.removeItem('filler0'));
  await takeStones(page, [1]);
  assert.equal(await page.getByText('いっぱい').count(), 0);
  assert.deepEqual(await moves(await secondTab(page, '')), ['1231']);
});

test('what found no room is named, guarded against leaving, and stored once another tab makes room', async (t) => {
  const page = await open(t, '#/nim/study');
  await press(page, '予想せずに始める');
  const other = await secondTab(page, '#/notebook');
  await fillStorage(other);
  await press(page, '表から読みこむ');
  await page.getByLabel('ここにはりつける').fill('席1,席2,席3,負けた人,気づき\nA,B,C,A,のこる行');
  await press(page, '読みこむ');
  await press(page, 'シートに足す');
  const text = readFileSync('tests/data/notebook-1.json', 'utf8');
  assert.equal((await call(page, 'notebook', { action: 'import', text })).unsaved, 24);
  const mayLeave = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  assert.equal(await mayLeave(), false);

  await other.evaluate(() => localStorage.removeItem('filler0'));
  await page.getByText('いっぱい').waitFor({ state: 'detached' });
  assert.equal(await mayLeave(), true);
  await page.reload();
  await page.getByText('のこる行').waitFor({ state: 'attached' });
});

test('persistent storage is asked for, and Safari without it is offered the file at the end', async (t) => {
  const before = () => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    const persist = async () => !Object.assign(window, { asked: true });
    Object.defineProperty(navigator, 'storage', { value: { persist } });
  };
  const page = await open(t, '#/nim/play?stones=4', { before });
  await takeStones(page, [3]);
  assert.deepEqual([await page.evaluate('window.asked'), await page.locator('.keep').count()], [true, 0]);
  await takeStones(page, [1]);
  await see(page, '記録を消すことがあります');
});

test('a code opens the same set-up elsewhere, and Back returns', async (t) => {
  const page = await open(t, '#/nim/play');
  await unfold(page, '名前・ルール');
  await page.getByLabel('石の数').fill('12');
  await press(page, '条件をおくる');
  const code = await page.getByLabel('コード').inputValue();
  const friend = await open(t);
  await press(friend, 'コードで開く');
  await friend.getByLabel('ここにはりつける').fill(code);
  await press(friend, '読みこむ');
  await see(friend, 'のこり 12個');
  await friend.goBack();
  await see(friend, 'ルールを変えたら');
});
