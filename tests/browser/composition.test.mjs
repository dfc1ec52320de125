// A redraw that writes into a box, or replaces it, breaks what a Japanese input method is composing there.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, settled, unfoldAll } from './support.mjs';

const LABS = ['nim', 'parity', 'othello', 'dice'];
const SCREENS = [
  ...LABS.flatMap((lab) => ['play', 'explore', 'study'].map((tab) => `#/${lab}/${tab}`)),
  ...['stones_piles-9_take-1-3', 'race_dice-1D6_length-20'].map((rule) => `#/make/edit?rule=${rule}`),
  '#/publish',
  '#/class?kind=dice/study',
];

for (const screen of SCREENS) {
  test(`every box of ${screen} takes composed text`, async (t) => {
    const page = await open(t, screen, { reducedMotion: 'reduce' });
    const input = await page.context().newCDPSession(page);
    await settled(page);
    await unfoldAll(page);
    const boxes = page.locator('input[type=text]:visible, textarea:not([readonly]):visible');
    assert(await boxes.count());
    for (let index = 0; index < (await boxes.count()); index++) {
      const box = await boxes.nth(index).elementHandle();
      const before = await box.inputValue();
      await box.selectText();
      for (const text of ['ｓ', 'さ', 'さん', '３']) {
        await input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      }
      await input.send('Input.insertText', { text: '３' });
      const after = await box.evaluate((box) => [box.value, box === document.activeElement]);
      assert.deepEqual(after, ['３', true], await box.evaluate((box) => box.id || box.outerHTML));
      await box.fill(before);
    }
  });
}
