import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, press } from './support.mjs';

test('typing into a number box replaces its number, and a second tap places the caret', async (t) => {
  const page = await open(t, '#/nim/study');
  const box = page.getByLabel('石の数');
  await box.click({ position: { x: 4, y: 20 } });
  await page.keyboard.type('+3');
  assert.equal(await box.inputValue(), '+3');
  await box.click({ position: { x: 70, y: 20 } });
  await page.keyboard.type('1');
  assert.equal(await box.inputValue(), '+31');
});

test('an added row opens', async (t) => {
  const page = await open(t, '#/parity/explore');
  const boxes = page.locator('.folded input:visible');
  assert.equal(await boxes.count(), 0);
  await press(page, '＋ ふやす');
  await boxes.first().waitFor();
});
