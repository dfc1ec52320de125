import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, press, see, settled } from './support.mjs';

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
