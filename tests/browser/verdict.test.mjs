// The verdict card, and long analyses with and without workers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, call, open, STRICT_POLICY, serve, settled } from './support.mjs';

const PIG = { family: 'race', length: 100, dice: '1D6', choice: 'push', bust: [1] };
const headline = (page) => page.locator('.verdict-headline').textContent();

test('the card refines its first answer, and never shows the last rule’s', async (t) => {
  const page = await open(t, '#/make/edit?rule=race_length-60_dice-1D6_choice-push_bust-1', { locale: 'en-US' });
  assert.match(await headline(page), /between robots/);
  await settled(page);
  assert.equal(await headline(page), 'First has a small advantage');
  await assertAccessible(page);
  const meanwhile = await page.evaluate(async () => {
    location.hash = '#/make/edit?rule=stones_piles-5_take-2*2c3';
    await new Promise((resolve) => addEventListener('hashchange', resolve));
    return document.querySelector('.verdict').textContent;
  });
  assert.doesNotMatch(meanwhile, /small advantage/);
  assert.equal(await headline(page), 'Second wins, whatever anyone does');
});

test('balancing gives one answer on any number of workers, from robots where it must', async (t) => {
  const page = await open(t);
  const sugoroku = { game: 'custom', rule: { family: 'race', length: 20, dice: '1D6', seats: 3 } };
  assert.deepEqual(
    await call(page, 'balance', sugoroku, { workers: 1 }),
    await call(page, 'balance', sugoroku, { workers: 3 }),
  );
  const { suggestions } = await call(page, 'balance', { game: 'othello', rule: { size: 6, komi: 20 } });
  assert(Math.abs(suggestions[0].rule.komi ?? 0) <= 6, suggestions[0].change);
});

test('a long analysis shows progress and stops, with or without workers', async (t) => {
  for (const host of [{}, { policy: STRICT_POLICY }]) {
    const page = await open(t, '', { url: await serve(t, readFileSync('dist/index.html'), host) });
    for (const [name, fields] of [
      ['solve', { players: ['best', 'best'] }],
      ['check', {}],
      ['balance', {}],
    ]) {
      const code = await page.evaluate(
        ([name, request]) => {
          const stop = new AbortController();
          const onProgress = ({ share }) => share > 0 && stop.abort();
          return asobi[name](request, { signal: stop.signal, onProgress }).catch(({ code }) => code);
        },
        [name, { game: 'custom', rule: PIG, ...fields }],
      );
      assert.equal(code, 'stopped', name);
    }
  }
});
