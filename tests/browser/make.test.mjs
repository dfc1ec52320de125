// The workshop on a phone, by taps alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, open, see } from './support.mjs';

// A settled address leaves out the rule that the workshop opens on.
const ruleOf = (page) => new URLSearchParams(page.url().split('?')[1]).get('rule') ?? 'board_line-3_rows-3.3.3';
const tap = (within, name) => within.getByRole('button', { name, exact: true }).first().tap();
const playLink = (page) => page.locator('.make-bar').getByRole('link', { name: 'あそぶ' });

async function change(page, game) {
  await page.getByRole('link', { name: `変える (${game})` }).tap();
  await page.locator('.make-bar').waitFor();
}

/** A step is a button's name, or a knob's label, a button's name and how many times to tap it. */
async function follow(page, steps) {
  for (const step of steps) {
    const [knob, name, times = 1] = Array.isArray(step) ? step : [undefined, step];
    const within = knob ? page.getByRole('group', { name: knob, exact: true }) : page;
    for (let tapped = 0; tapped < times; tapped++) await tap(within, name);
  }
}

const IDEAS = [
  [
    'a die that sets the take',
    '2倍まで石取り',
    ['前の人の2倍まで', 'サイコロ1個'],
    'stones_dice-1D6_piles-13_take-any',
  ],
  [
    'several piles for three',
    'サイコロ石取り',
    ['なし', ['山の数', '＋'], ['山2の石', '−10'], '3人'],
    'stones_goal-loses_piles-15.5_seats-3_take-1-6',
  ],
  [
    'Reversi for three',
    '○×ゲーム',
    ['3人', 'はさんで返す'],
    'board_place-flank_rows-7.7.2abc2.2cab2.2bca2.7.7_seats-3',
  ],
  ['Reversi with holes', '○×ゲーム', ['はさんで返す', 'b2', 'e5'], 'board_place-flank_rows-6.1x4.2ba2.2ab2.4x1.6'],
  [
    'Reversi from another start',
    '○×ゲーム',
    ['はさんで返す', ['どうぐ', '先手'], 'c3 後手', ['どうぐ', '後手'], 'c4 先手'],
    'board_place-flank_rows-6.6.2aa2.2bb2.6.6',
  ],
  ['noughts and crosses', '四目落とし', ['どこでも', ['よこ', '−', 4], ['たて', '−', 3]], 'board_line-3_rows-3.3.3'],
  [
    'gomoku with a double move',
    'ならべたら負け',
    ['勝ち', ['よこ', '＋', 3], ['たて', '＋', 3], ['ならべる数', '＋', 2], '最初だけ2回'],
    'board_line-5_order.cycle-1.0_order.opening-0.0_rows-7.7.7.7.7.7.7',
  ],
  [
    'Connect Four with a double move',
    '四目落とし',
    ['最初だけ2回'],
    'board_line-4_order.cycle-1.0_order.opening-0.0_place-drop_rows-7.7.7.7.7.7',
  ],
  [
    'sugoroku',
    'ピッグ',
    ['1回ふる', ['ゴールまでのマス', '−10', 7], 'マス4', 'マス15', ['どうぐ', '休み'], 'マス20'],
    'race_dice-1D6_jumps.4-15_length-30_rests-20',
  ],
  [
    'Pig',
    'すごろく',
    [
      ['どうぐ', 'けす'],
      'マス3 →9',
      'マス13 →1',
      'マス7 休み',
      '2人',
      '何回でもふれる',
      ['ゴールまでのマス', '＋10', 8],
    ],
    'race_bust-1_choice-push_dice-1D6_length-100',
  ],
];

for (const [idea, game, steps, rule] of IDEAS) {
  test(`${idea} is made and played`, async (t) => {
    const page = await open(t, '#/make', { hasTouch: true, reducedMotion: 'reduce' });
    await change(page, game);
    await follow(page, steps);
    await playLink(page).tap();
    await page.locator('.game').waitFor();
    assert.equal(ruleOf(page), rule);
  });
}

test('a game is named, undone, left and found again', async (t) => {
  const page = await open(t, '#/make', { hasTouch: true });
  await assertAccessible(page);
  await change(page, '○×ゲーム');
  await page.getByLabel('ゲームの名前').fill('あなあき');
  await follow(page, ['b2', '負け']);
  await playLink(page).tap();
  await page.getByRole('heading', { name: 'あなあき' }).waitFor();
  await page.goBack();
  await page.reload();
  await see(page, 'ならべた人の負けです');
  await tap(page, '元にもどす');
  await see(page, 'ならべた人の勝ちです');
  await assertAccessible(page);
  await page.getByRole('banner').getByRole('link', { name: 'つくる' }).tap();
  await page.reload();
  await change(page, 'あなあき');
  assert.equal(ruleOf(page), 'board_line-3_rows-3.1x1.3');
  await page.getByRole('link', { name: 'ノート', exact: true }).tap();
  await page.getByRole('heading', { name: 'ノート', exact: true }).waitFor();
  assert.equal(await page.getByRole('link', { name: 'あなあき', exact: true }).count(), 1);
});

test('a rule that cannot be played says why, and shows no verdict', async (t) => {
  const page = await open(t, '#/make/edit?rule=board_place-flank_rows-4.1ba1.4', { hasTouch: true });
  await page.locator('#make-verdict').getByText('%').first().waitFor();
  await tap(page, 'b2 後手');
  await see(page, 'だれもコマをはさめません');
  assert.equal(await playLink(page).count(), 0);
  assert.doesNotMatch(await page.locator('#make-verdict').innerText(), /%/);
  await tap(page, '元にもどす');
  await playLink(page).waitFor();
});

test('a suggestion for making it fair is applied with one tap', async (t) => {
  const rule = 'race_dice-1D6_length-20_seats-3';
  const page = await open(t, `#/make/edit?rule=${rule}`, { hasTouch: true });
  await tap(page, '公平にする');
  await tap(page, 'こうする');
  await see(page, 'のマスからスタートします');
  assert.equal(await page.getByRole('button', { name: 'こうする' }).count(), 0);
});
