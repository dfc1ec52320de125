import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, press, see, takeStones } from './support.mjs';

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
  await see(page, 'ロボ2が1個取った');
  await page.keyboard.press('Space');
  await see(page, 'あなたの負け！');
  await page.keyboard.press('Enter');
  await see(page, 'ロボの番');
});

test('a double tap 280 ms apart plays one move', async (t) => {
  const page = await open(t, '#/nim/play', { hasTouch: true });
  const { x, y } = await page.getByRole('button', { name: '1個取る' }).boundingBox();
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  for (const timestamp of [began, began + 0.28]) {
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 20 }],
      timestamp,
    });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await see(page, 'Bさんの番');
  await page.waitForTimeout(300);
  await see(page, 'のこり 20個');
});

test('five-letter names fit six seats on a phone', async (t) => {
  const names = ['しんのすけ', 'ゆういちろ', 'Sarah', 'WILMA'];
  const page = await open(t, `#/nim/play?seatCount=6&${names.map((name, n) => `p${n + 1}.name=${name}`).join('&')}`);
  await see(page, 'Sarah');
  const cut = await page
    .locator('.player b')
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth));
  assert.equal(cut.length, 0);
});
