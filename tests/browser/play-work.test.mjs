// Published games, in a frame that cannot scroll.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, call, open, press, see, serve, takeStones } from './support.mjs';

async function published(t, request, host, options) {
  const { html } = await call(await open(t), 'publish', { title: 'ためし', ...request });
  return open(t, '', { url: await serve(t, html, host), ...options });
}

const stored = (page) => page.evaluate(() => Object.keys(localStorage));

test('the table and every button lie inside a sandboxed frame, upright or sideways', async (t) => {
  const rules = [
    { family: 'stones', piles: [3, 5, 7, 9], take: 'odd', seats: 3 },
    { family: 'board', rows: Array(15).fill('.'.repeat(15)), line: 5, seats: 4 },
    { family: 'race', length: 200, dice: '2D6', seats: 6 },
  ];
  for (const rule of rules) {
    const page = await published(t, { game: 'custom', rule }, { sandbox: 'allow-scripts' });
    for (const [width, height] of [
      [640, 360],
      [360, 640],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      const frame = page.frames()[1];
      await frame.waitForFunction((wanted) => innerWidth === wanted && document.querySelector('.game'), width);
      const outside = await frame.locator('button, .felt, .player, .stone').evaluateAll((all) =>
        all
          .filter((one) => {
            const { left, top, right, bottom } = one.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          })
          .map((one) => one.outerHTML.slice(0, 80)),
      );
      assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight), height);
      assert.deepEqual(outside, [], `${rule.family} at ${width}`);
    }
  }
});

test("a game shows the author's words as text, and keeps its score, its table and a mute through a reload", async (t) => {
  const winLine = '<img src=x onerror=alert(1)>';
  const page = await published(t, { game: 'nim', stones: 2, seatCount: 2, last: 'wins', winLine, signs: '💎' });
  assert.equal(await page.locator('.stone').first().getAttribute('data-sign'), '💎');
  await takeStones(page, [2]);
  await see(page, winLine);
  await press(page, 'もう一回');
  assert.deepEqual(await page.locator('.player .wins').allTextContents(), ['★1']);
  await assertAccessible(page);
  await takeStones(page, [1]);
  await press(page, '音を消す');
  await page.reload();
  await see(page, 'のこり 1個');
  assert.deepEqual(await page.locator('.player .wins').allTextContents(), ['★1']);
  assert.equal(await page.getByRole('button', { name: '音を消す' }).getAttribute('aria-pressed'), 'true');
});

test('a stage is won by choosing the right side, and stays cleared', async (t) => {
  const page = await published(t, { game: 'nim', stones: 2, seatCount: 2, take: '1', last: 'wins' });
  await press(page, 'ひとりで');
  await press(page, 'ステージ 1');
  await see(page, 'どちらなら勝てる');
  const stones = await page.locator('dialog .stone').count();
  await press(page, stones % 2 ? '先手にする' : '後手にする');
  for (let turn = 0; turn < stones / 2; turn++) {
    await see(page, 'あなたの番');
    await takeStones(page, [1]);
  }
  await page.getByRole('button', { name: 'つぎのステージへ' }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'つぎのステージへ' }).waitFor();
  await press(page, 'ひとりで');
  await see(page, '★ ステージ 1');
  assert((await stored(page)).every((key) => key.startsWith('asobi-work/')));
});

test("a work's code opens its rule in the workshop", async (t) => {
  const work = await published(t, { game: 'custom', rule: { family: 'race', length: 37, dice: '1D6' } });
  await press(work, '遊び方');
  const code = await work.getByLabel('コード').first().inputValue();
  const lab = await open(t);
  await lab
    .getByRole('button', { name: /コード/ })
    .first()
    .click();
  await lab.locator('dialog textarea').fill(code);
  await lab.locator('dialog .primary').click();
  await lab.waitForURL(/#\/make/);
  await see(lab, '37');
});
