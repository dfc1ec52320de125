import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, call, open, press, see, settled, unfold } from './support.mjs';

async function runThree(page, lab) {
  for (let run = 0; run < 3; run++) {
    await page.getByLabel('そう思うわけ').fill(`わけ${run}`);
    await press(page, 'この予想でたしかめる');
    if (lab === 'dice' && !run)
      for (const name of ['36回まで', 'コンピューターで10,000回ふる']) await press(page, name);
    await see(page, 'レポートにする');
    await settled(page);
    const next = page.locator('.next a[href*=explore]');
    if (run < 2) await ((await next.count()) ? next.first() : page.locator('.topics a').nth(run + 1)).click();
  }
}

for (const lab of ['nim', 'parity', 'othello', 'dice']) {
  test(`three ${lab} experiments in a row print as one report of at most four pages`, async (t) => {
    const page = await open(t, `#/${lab}/explore`);
    await runThree(page, lab);
    await press(page, 'レポートにする');
    await page.getByLabel('題名').fill('わたしの研究');
    await page.reload();
    await assertAccessible(page);
    const paper = await page.innerText('.paper');
    assert.deepEqual(paper.match(/わけ\d/g), ['わけ0', 'わけ1', 'わけ2']);
    assert.doesNotMatch(paper, /カイ二乗|乱数|期待値/);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    assert(pdf.toString('latin1').match(/\/Type \/Page\b/g).length <= 4);
    await page.getByRole('link', { name: 'ノート' }).click();
    await page.getByRole('link', { name: 'わたしの研究' }).waitFor();
  });
}

test('odds that were only looked up join the report, where each chapter states rules that have changed', async (t) => {
  const page = await open(t, '#/dice/explore/many?roll=2D4');
  for (const next of ['many?roll=3D8', 'odds?roll=2D4', '']) {
    await press(page, '予想せずにたしかめる');
    await see(page, 'レポートにする');
    if (next) await page.evaluate((hash) => location.assign(hash), `#/dice/explore/${next}`);
  }
  await press(page, 'レポートにする');
  await settled(page);
  assert.deepEqual((await page.innerText('.paper')).match(/\d面(?=サイコロを)/g), ['4面', '8面', '4面']);
});

test('a report offers every entry, however old, and an unticked one stays on offer', async (t) => {
  const page = await open(t, '#/nim/explore/sweep');
  await press(page, '予想せずにたしかめる');
  for (let stones = 1; stones <= 32; stones++) {
    await page.evaluate((hash) => location.assign(hash), `#/nim/play?stones=${stones + 1}&moves=1`);
    await see(page, `のこり ${stones}個`);
  }
  const { lines } = await call(page, 'notebook', { action: 'list' });
  await page.evaluate((hash) => location.assign(hash), `${lines[0].link.address}&paper=report`);
  await unfold(page, 'レポートに入れる記録');
  await press(page, 'もっと見る');
  const boxes = page.locator('.chapters input');
  await boxes.last().check();
  await boxes.first().uncheck();
  assert.equal(await boxes.count(), 33);
  assert.equal(await page.locator('.paper .chapter').count(), 1);
});

test('furigana is remembered, follows each move, and stays out of copied text', async (t) => {
  const page = await open(t, '#/nim/play');
  await press(page, '1個取る');
  await press(page, 'ふりがな');
  await page.reload();
  await page.getByRole('button', { name: /^2 ?個 ?取る$/ }).click();
  await see(page, 'のこり 18個');
  assert.equal(await page.locator('.game rt').first().getAttribute('data-reading'), 'こ');
  const copied = await page.evaluate(() => {
    getSelection().selectAllChildren(document.querySelector('main'));
    return getSelection().toString();
  });
  assert.match(copied, /Bさんが2個取った。/);
  await press(page, 'ふりがな');
  assert.equal(await page.locator('ruby').count(), 0);
  await see(page, 'のこり 18個');
});
