import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see, settled } from './support.mjs';

const square = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
const squares = (page, state) =>
  page
    .locator(`.board .${state}`)
    .evaluateAll((all) => all.filter((one) => one.dataset.row).map((one) => one.dataset.column + one.dataset.row));

async function place(page, moves) {
  for (const name of moves.split(' ')) await square(page, name).click();
}

test('a whole game by mouse, with its preview, its review and another try', async (t) => {
  const page = await open(t, '#/othello/play');
  await square(page, 'e6').hover();
  assert.deepEqual(await squares(page, 'legal'), ['d3', 'c4', 'f5', 'e6']);
  assert.deepEqual(await squares(page, 'doomed'), ['e5']);
  await place(page, 'e6 f4 e3 f6 g5 d6 e7 f5');
  await assertAccessible(page);
  await place(page, 'c5');
  await see(page, '黒の勝ち！');
  await press(page, 'ふりかえる');
  await press(page, '見る');
  await page.locator('.square .worth.best').first().waitFor();
  await assertAccessible(page);
  await page.getByLabel('相手', { exact: true }).selectOption('easy');
  await press(page, 'ここからやり直す');
  await see(page, 'あなたの番');
});

test('the keyboard has one stop on the board and moves by arrows', async (t) => {
  const page = await open(t, '#/othello/play');
  await settled(page);
  await page.locator('.board [tabindex="0"]').focus();
  for (const key of ['ArrowDown', 'Home', 'ArrowLeft', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  assert.deepEqual(await squares(page, 'doomed'), ['d4']);
  await page.keyboard.press('Enter');
  assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'c4 黒、いま打った石');
  await page.keyboard.press('Tab');
  assert.equal(await page.locator(':focus').textContent(), '一手もどす');
});

test('a held finger only looks, and a tap plays', async (t) => {
  const page = await open(t, '#/othello/play', { hasTouch: true });
  const { x, y } = await square(page, 'f5').boundingBox();
  const device = await page.context().newCDPSession(page);
  await device.send('Input.synthesizeTapGesture', { x: x + 20, y: y + 20, duration: 550, gestureSourceType: 'touch' });
  assert.deepEqual([await squares(page, 'doomed'), await squares(page, 'placed')], [['e5'], []]);
  await square(page, 'f5').tap();
  await see(page, '白の番');
});

test('a chosen double move, a hint and the counts all fit one screen', async (t) => {
  for (const width of [360, 1280]) {
    const hash = '#/othello/play?double=black&turn=choice&p2.player=1&moves=f5+d6';
    const page = await open(t, hash, { viewport: { width, height: 740 } });
    await press(page, '空きマスを数える');
    assert.deepEqual(await page.locator('.square b').allTextContents(), ['58']);
    const [game, cell] = [await page.locator('.game').boundingBox(), await square(page, 'a1').boundingBox()];
    assert.ok(game.y + game.height <= 740 && cell.width >= 44, JSON.stringify([game, cell]));
    await press(page, '2回打ちを使う');
    await place(page, 'c3');
    await see(page, 'あなた、もう1手！');
    await press(page, 'ヒント');
    await page.locator('.board .advised.legal').waitFor();
    await assertAccessible(page);
  }
});

test('a pass is called over the board, which then plays on', async (t) => {
  const page = await open(t, '#/othello/play?moves=d3+c3+b3+b2+f5+a3+a1', { reducedMotion: 'reduce' });
  await place(page, 'c1');
  assert.equal(await page.locator('.call').textContent(), '黒はパス');
  await place(page, 'e3');
  await see(page, '白がe3で');
});

test('discs stay black and white in the dark theme', async (t) => {
  const page = await open(t, '#/othello/play', { colorScheme: 'dark' });
  await settled(page);
  const isLight = (all) =>
    all.map((one) => Number.parseInt(getComputedStyle(one, '::before').backgroundColor.slice(4), 10) > 200);
  assert.deepEqual(await page.locator('.badge .piece').evaluateAll(isLight), [false, true]);
  assert.deepEqual(await page.locator('.square:not(.legal) .piece').evaluateAll(isLight), [true, false, false, true]);
});
