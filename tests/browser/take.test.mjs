import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, call, open, press } from './support.mjs';

const SCREEN = '#/parity/explore/piles';

test('keys build a take rule, which the box says in words', async (t) => {
  const page = await open(t, SCREEN);
  for (const [key, words] of [
    ['奇数', '奇数個（1、3、5、…）'],
    ['2', '2個か、奇数個'],
    ['その先も', '1〜3個か5個か7個か9個'],
    ['2', '1個か3個か5個か7個か9個'],
    ['その先も', '奇数個（1、3、5、…）'],
  ]) {
    await press(page, key);
    assert.equal(await page.getByLabel('取り方').inputValue(), words);
  }
});

test('typing is left alone, and two readings are a choice', async (t) => {
  const page = await open(t, SCREEN);
  const box = page.getByLabel('取り方');
  await box.clear();
  await box.pressSequentially('1,3,5まで', { delay: 50 });
  assert.equal(await box.inputValue(), '1,3,5まで');
  await assertAccessible(page);
  await press(page, '1〜5個');
  assert.equal(await box.inputValue(), '1〜5個');
});

test('a program gets the readings with the refusal', async (t) => {
  const page = await open(t);
  const request = { game: 'parity', take: '2個か4個まで', last: 'wins', upTo: 9 };
  const readings = await page.evaluate((request) => asobi.solve(request).catch((error) => error.readings), request);
  assert.deepEqual(readings, [
    { text: '1-4', label: '1〜4個' },
    { text: '2,4', label: '2個か4個' },
  ]);
  assert.equal((await call(page, 'solve', { ...request, take: readings[1].text })).wins, '0011110011');
});
