import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PATHS } from '../../www/pages/start-steps.js';
import { assertAccessible, call, open, PAGE, see, settled } from './support.mjs';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const stepOf = (lab, name) => `#/start?lab=${lab}&step=${PATHS[lab].steps.findIndex((step) => step.name === name) + 1}`;

for (const [lab, { steps, changes }] of Object.entries(PATHS)) {
  test(`every step and change of the ${lab} path opens, in English on a phone`, async (t) => {
    const page = await open(t, '#/start', { locale: 'en-GB' });
    for (const [index, { name, kind, at }] of steps.entries()) {
      const tried = Object.keys(changes).slice(0, !at && ['guess', 'result'].includes(kind) ? undefined : 1);
      for (const change of tried) {
        await page.goto(`${PAGE}${stepOf(lab, name)}&change=${change}`);
        await page.waitForSelector(`.path.to-${kind} progress[value="${index + 1}"]`);
        if (kind === 'result') await page.waitForSelector('.finding figure');
        await settled(page);
        assert.equal(await page.locator('.problem, .notice p').count(), 0, page.url());
        assert.equal(await page.locator('h1').count(), 1, page.url());
        assert.doesNotMatch(await page.innerText('main'), /start-/, page.url());
      }
      await assertAccessible(page);
    }
  });
}

test('a game survives a reload, and stays out of the notebook', async (t) => {
  const page = await open(t, stepOf('nim', 'lose'));
  await page.getByRole('button', { name: /2\s*個\s*取る/ }).click();
  await page
    .getByText(/のこり\s*9/)
    .first()
    .waitFor();
  await page.reload();
  await page
    .getByText(/のこり\s*9/)
    .first()
    .waitFor();
  assert.deepEqual((await call(page, 'notebook', { action: 'list' })).lines, []);
});

test('a guess survives Back and a reload, is marked once, and reaches the report', async (t) => {
  const page = await open(t, stepOf('nim', 'guess'));
  await page.getByLabel('席3').check();
  await page.getByRole('textbox').fill('さいごだから');
  await follow(page, 'つぎへ');
  await page.goBack();
  await page.reload();
  assert(await page.getByLabel('席3').isChecked());
  await follow(page, 'つぎへ');
  await follow(page, 'とばす');
  await see(page, '発見！');
  const rates = await page.locator('text.value').allTextContents();
  await follow(page, 'つぎへ');
  await follow(page, '4人にふやす');
  await page.waitForSelector('text.value');
  assert.deepEqual(await page.locator('text.value').allTextContents(), rates);
  await page.getByLabel('席4').check();
  await follow(page, 'つぎへ');
  await page.waitForSelector('.marks');
  await page.goto(`${PAGE}#/start`);
  await follow(page, 'つづきから');
  await follow(page, 'つぎへ');
  await settled(page);
  const paper = await page.innerText('.paper');
  assert(paper.includes('さいごだから') && paper.includes('席4'), paper);
});

test('a refused guess can be skipped, and its reason stays', async (t) => {
  const page = await open(t, stepOf('dice', 'guess'));
  await page.locator('#guess-mode').fill('７、８');
  await page.locator('textarea').fill('まんなかだから');
  await see(page, '2から12までの');
  await follow(page, 'とばす');
  await page.waitForSelector('.counting');
  await page.goto(PAGE + stepOf('dice', 'write'));
  await see(page, 'まんなかだから');
});
