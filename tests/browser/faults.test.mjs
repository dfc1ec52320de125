// Things that go wrong in use. Nothing is lost and no stale result is shown.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, open, press, see, settled, takeStones } from './support.mjs';

const RUN = { game: 'othello', games: 1_000_000, seed: 5 };
const ENDLESS = '#/nim/explore?games=100000000';

for (const [how, kill] of Object.entries({
  crashes: "worker.dispatchEvent(new ErrorEvent('error'))",
  'dies silently': '',
})) {
  test(`a run gives the same answer when a worker ${how}`, async (t) => {
    const page = await open(t);
    const expected = await call(page, 'simulate', RUN);
    await page.evaluate(`{
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function () {
        const worker = this;
        Worker.prototype.postMessage = post;
        worker.terminate();
        ${kill};
      };
    }`);
    assert.deepEqual(await call(page, 'simulate', RUN), expected);
  });
}

test('a trap in the core loses nothing and the page goes on', async (t) => {
  const page = await open(t, '#/nim/play', { allowFaults: true });
  await takeStones(page, [3]);
  await page.evaluate(() => {
    const { now } = Date;
    // The core reads the clock in the middle of a call, so this abandons it just as a panic would.
    Date.now = () => {
      Date.now = now;
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await takeStones(page, [1]);
  await see(page, '記録は消えていません');
  await takeStones(page, [2]);
  await see(page, 'のこり 16個');
});

test('a call reports progress, stops when asked, and refuses with a code', async (t) => {
  const outcome = await (await open(t)).evaluate(async () => {
    const stop = new AbortController();
    let partial;
    const onProgress = (progress) => {
      partial = progress.partial;
      if (partial) stop.abort();
    };
    const code = (promise) => promise.catch((error) => error.code);
    const stopped = await code(asobi.simulate({ game: 'othello', games: 1e9 }, { signal: stop.signal, onProgress }));
    const cycle = {};
    cycle.self = cycle;
    const bad = [undefined, cycle, { game: 'othello', games: 1, seed: Number.NaN }];
    return [stopped, partial.games > 0, ...(await Promise.all(bad.map((request) => code(asobi.simulate(request)))))];
  });
  assert.deepEqual(outcome, ['stopped', true, 'not-an-object', 'not-an-object', 'out-of-range']);
});

test('changing the set-up during a run drops that run and its partial results', async (t) => {
  const page = await open(t, ENDLESS);
  await press(page, '予想せずにたしかめる');
  await see(page, 'とちゅうまでの結果');
  await page.locator('#step-setup > details > summary').click();
  await page.getByLabel('1セットのゲーム数').fill('10');
  await page.waitForSelector('#step-results', { state: 'detached' });
  await press(page, '予想せずにたしかめる');
  await see(page, '30回のうち');
  assert.equal(await page.getByText('とちゅうまでの結果').count(), 0);
});

test('a reload during a run keeps the prediction and runs on', async (t) => {
  const page = await open(t, ENDLESS);
  await page.getByLabel('そう思うわけ').fill('席2');
  await press(page, 'この予想でたしかめる');
  await page.reload();
  await page.locator('.written', { hasText: '席2' }).waitFor();
  await see(page, 'とちゅうまでの結果');
});

test('a double tap acts once', async (t) => {
  const page = await open(t, '#/nim/play');
  await page.getByRole('button', { name: '3個取る' }).dblclick();
  await see(page, 'のこり 18個');
  await page.getByRole('link', { name: 'しらべる' }).dblclick();
  await page.getByRole('button', { name: '予想せずに' }).dblclick();
  await settled(page);
  assert.equal((await call(page, 'notebook', { action: 'list' })).total, 2);
});

test('every cut of a link opens a screen or says what is wrong', async (t) => {
  const page = await open(t);
  const link = '#/nim/play?take=1%2C%EF%BC%94&p2.seat2=aim%3A0&moves=1+4&entry=abc';
  for (let length = 1; length <= link.length; length++) {
    await page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          // The page may have tidied the last address into this one, and then no event follows.
          if (location.hash === hash) resolve();
          addEventListener('hashchange', resolve, { once: true });
          location.hash = hash;
        }),
      link.slice(0, length + 1).padEnd(length + 1, '&'),
    );
    assert.doesNotMatch(await page.innerText('main'), /^\s*$|問題が起きました/);
  }
});

test('a report cannot be printed or saved without its results', async (t) => {
  const page = await open(t, '#/nim/play?stones=3');
  await takeStones(page, [3]);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const released = new Promise((release) => Object.assign(window, { release }));
    Worker.prototype.postMessage = function (message) {
      released.then(() => post.call(this, message));
    };
  });
  await page.getByRole('button', { name: 'レポート' }).click();
  const print = page.getByRole('button', { name: '印刷' });
  assert.equal(await print.isDisabled(), true);
  await page.evaluate('release()');
  await settled(page);
  assert.equal(await print.isDisabled(), false);
});
