// The examples in the API's pages run, and give what they say.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open } from './support.mjs';

for (const file of ['docs/api.md', 'docs/analysis.md']) {
  test(`every example in ${file} is right`, async (t) => {
    const page = await open(t);
    const examples = [...readFileSync(file, 'utf8').matchAll(/^(.*asobi\..*)\n\/\/ → (.*)$/gm)];
    assert(examples.length > 5);
    for (const [, code, promised] of examples) {
      const [reply, expected] = [await page.evaluate(`(async () => ${code})()`), JSON.parse(promised)];
      const isPart = typeof expected === 'object' && !Array.isArray(expected);
      assert.deepEqual(reply, isPart ? { ...reply, ...expected } : expected, code);
    }
  });
}
