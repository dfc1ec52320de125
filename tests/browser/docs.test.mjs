// The examples in docs/api.md run, and give what they say.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open } from './support.mjs';

test('every example in the API page is right', async (t) => {
  const page = await open(t);
  const examples = [...readFileSync('docs/api.md', 'utf8').matchAll(/^(.*asobi\..*)\n\/\/ → (.*)$/gm)];
  assert(examples.length > 10);
  for (const [, code, promised] of examples) {
    const [reply, expected] = [await page.evaluate(`(async () => ${code})()`), JSON.parse(promised)];
    assert.deepEqual(reply, typeof expected === 'object' ? { ...reply, ...expected } : expected, code);
  }
});
