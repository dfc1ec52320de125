// The built files on each kind of host.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { call, downloaded, open, press, STRICT_POLICY, see, serve, takeStones } from './support.mjs';

const ZIP = readFileSync('dist/asobi-lab.zip');
const UPLOAD = Buffer.from(unzipSync(ZIP)['index.html']);
const RUN = { game: 'othello', games: 100_001, seed: 3 };

test('the ZIP is at most 1,300 KB', () => assert(ZIP.length <= 1_300_000, `${ZIP.length} bytes`));

test('one seed gives one answer on every host and any number of workers', async (t) => {
  const checkout = await open(t, '', { url: pathToFileURL('index.html').href });
  const expected = await call(checkout, 'simulate', RUN, { workers: 1 });
  assert.deepEqual(await call(checkout, 'simulate', RUN, { workers: 5 }), expected);
  const sandbox = 'allow-scripts';
  for (const host of [{}, { sandbox }, { policy: STRICT_POLICY }, { sandbox, policy: STRICT_POLICY }]) {
    const frame = (await open(t, '', { url: await serve(t, UPLOAD, host) })).frames().at(-1);
    await frame.getByRole('link', { name: '3人で石取りをあそぶ' }).click();
    await takeStones(frame, [3]);
    await see(frame, 'のこり 18個');
    assert.deepEqual(await call(frame, 'simulate', RUN), expected, JSON.stringify(host));
  }
});

test('with no workers a long run still shows partial results and stops', async (t) => {
  const url = await serve(t, UPLOAD, { policy: STRICT_POLICY });
  const page = await open(t, '#/nim/explore?games=100000000', { url });
  await press(page, '予想せずにたしかめる');
  await see(page, 'とちゅうまでの結果');
  await press(page, '止める');
  await see(page, 'とちゅうで止めました');
  assert.equal(page.workers().length, 0);
});

test('a host that refuses WebAssembly gets an explanation', async (t) => {
  const url = await serve(t, UPLOAD, { policy: STRICT_POLICY.replace(" 'wasm-unsafe-eval'", '') });
  await see(await open(t, '', { url }), 'This page needs WebAssembly');
});

test('a host that refuses inline scripts gets an explanation', async (t) => {
  const url = await serve(t, UPLOAD, { policy: "default-src 'self'" });
  await see(await open(t, '', { url }), 'JavaScript is blocked here');
});

test('where the policy forbids images, a chart saves as SVG', async (t) => {
  const page = await open(t, '#/nim/explore/sweep', { url: await serve(t, UPLOAD, { policy: STRICT_POLICY }) });
  await press(page, '予想せずにたしかめる');
  assert.match((await downloaded(page, () => press(page, '画像で保存'))).toString(), /^<svg.*負け率.*石の数/s);
});

test('an unbuilt checkout names the command to run', async (t) => {
  const copy = path.join(mkdtempSync(path.join(tmpdir(), 'asobi-')), 'index.html');
  copyFileSync('index.html', copy);
  await see(await open(t, '', { url: pathToFileURL(copy).href }), 'cargo xtask open');
});
