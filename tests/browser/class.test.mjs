// Whole lessons, with a profile for each device and every QR code read from a screenshot.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { assertAccessible, downloaded, open, press, see, serve, settled, takeStones, unfold } from './support.mjs';

const TABLET = { viewport: { width: 1024, height: 700 }, reducedMotion: 'reduce' };
/** Four in each group are the fewest that can show a difference. `PUPILS=30` runs a whole class. */
const PUPILS = Number(process.env.PUPILS ?? 8);
const AT_ONCE = 4;
const HINTS = /parity|偶|奇|[AB]組/;

const follow = (page, name) => page.getByRole('link', { name }).first().click();

/** What a camera pointed at the screen would read. */
async function scan(page) {
  await page.locator('.qr').waitFor();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const code = jsQR(data, width, height);
  assert(code, 'no whole QR code is on screen');
  return code.data;
}

async function handOut(t, lesson, title) {
  const url = await serve(t, readFileSync('dist/index.html', 'utf8'));
  const countTaps = () =>
    addEventListener('pointerdown', () => sessionStorage.setItem('taps', +(sessionStorage.taps ?? 0) + 1));
  const teacher = await open(t, '', { url, before: countTaps, ...TABLET });
  await follow(teacher, '授業で使う');
  await follow(teacher, lesson);
  await teacher.getByLabel('題名').click();
  await teacher.keyboard.insertText(title);
  await press(teacher, 'クラスに配る');
  return { teacher, link: await scan(teacher) };
}

/** A camera app opens each link in a new tab. */
async function collect(teacher, link, message) {
  const tab = await teacher.context().newPage();
  await tab.goto(link);
  await see(tab, message);
  await tab.close();
}

/** The text of every slide. */
async function project(teacher) {
  await teacher.setViewportSize({ width: 1920, height: 1080 });
  await follow(teacher, '大きくうつす');
  await teacher.locator('.projector .chart').first().waitFor();
  await assertAccessible(teacher);
  const slides = [];
  for (let last = false; !last; await teacher.keyboard.press('ArrowRight')) {
    const chart = await teacher.locator('.projector figure').boundingBox();
    assert(chart.width > 800 && chart.height > 600 && chart.y + chart.height < 1080, JSON.stringify(chart));
    slides.push(await teacher.locator('body').innerText());
    last = await teacher.getByRole('button', { name: 'つぎへ' }).isDisabled();
  }
  return slides;
}

async function playParity(pupil, number, answers) {
  const assertBlind = async () =>
    assert.doesNotMatch(pupil.url() + (await pupil.evaluate(() => document.title + document.body.textContent)), HINTS);
  await pupil.getByLabel('出席番号').fill(String(number));
  await pupil.getByRole('radio', { name: String(2 + (number % 2)), exact: true }).check();
  await press(pupil, 'つぎへ');
  for (const answer of answers) {
    await assertBlind();
    await pupil.getByRole('radio', { name: '先手' }).check();
    await press(pupil, 'つぎへ');
    const turnOrEnd = pupil.locator('.status', { hasText: /あなたの番|の勝ち/ });
    while (/あなたの番/.test(await turnOrEnd.innerText())) {
      await pupil.locator('.game .stone:not(.gone)').first().click();
      await press(pupil, '1個取る');
    }
    await press(pupil, 'つぎへ');
    await pupil.getByLabel('次に勝つための方法').fill(answer);
    await press(pupil, 'つぎへ');
  }
  for (let question = 0; question < 3; question++) {
    const stones = await pupil.locator('.stone').count();
    await pupil.getByRole('radio', { name: stones % 2 ? '勝てる' : '勝てない' }).check();
    await press(pupil, 'つぎへ');
  }
  await pupil.getByLabel('どうして').fill(answers.at(-1));
  await press(pupil, 'つぎへ');
  await assertBlind();
  await see(pupil, /予想は[23]勝、結果は3勝/);
}

test('a blind lesson goes out and comes back by QR code, and is judged on one list', async (t) => {
  const { teacher, link } = await handOut(t, '石取りゲーム', '5年2組の石取り');
  assert.doesNotMatch(await teacher.locator('body').innerText(), HINTS);
  await assertAccessible(teacher);
  await follow(teacher, '集める');

  const hunches = [
    'わからない',
    '先手のほうが強いと思ったけど、ちがった',
    'ロボットのまねをする',
    '運だと思う',
    '少しずつ取る',
  ];
  const noticingIn = (game) => [
    ...hunches.slice(0, game - 1),
    ...Array(7 - game).fill('のこりを偶数にして相手にわたす'),
  ];
  const handIn = async (number) => {
    const pupil = await open(t, '', { url: link, ...TABLET });
    await playParity(pupil, number, noticingIn(number % 2 ? 3 : 6));
    await pupil.getByLabel('名前か班の名前').fill(`${number}番 さくら`);
    if (number === 1) await assertAccessible(await pupil.reload().then(() => pupil));
    const scanned = await scan(pupil);
    await pupil.close();
    return scanned;
  };
  const numbers = Array.from({ length: PUPILS }, (_, place) => place + 1);
  const links = [];
  while (links.length < PUPILS) links.push(...(await Promise.all(numbers.splice(0, AT_ONCE).map(handIn))));
  for (const [place, link] of links.slice(0, -1).entries())
    await collect(teacher, link, `${place + 1}番 さくら：受けとりました`);
  await collect(teacher, links[0], '1番 さくら：もう受けとっています');
  await teacher.getByLabel('提出のコード').fill(links.at(-1));
  await see(teacher, `${PUPILS}番 さくら：受けとりました`);
  assert.equal(await teacher.locator('.tally').innerText(), `提出 ${PUPILS}件`);
  await assertAccessible(teacher);

  await follow(teacher, '結果');
  await see(teacher, new RegExp(`${PUPILS}人（.*）は、言葉だけから出した仮の判定`));
  for (const judged of ['A組、3問中3問正解、3回目', 'B組、3問中3問正解、6回目']) {
    assert.equal(await teacher.getByText(judged).count(), PUPILS / 2);
  }
  await assertAccessible(teacher);
  await teacher.getByRole('group', { name: '2番 さくら', exact: true }).getByRole('checkbox').uncheck();
  await press(teacher, 'この判定でよい');
  await teacher.reload();
  await settled(teacher);
  await see(teacher, 'B組、3問中3問正解、気づかず');
  assert.equal(await teacher.locator('.tag, .finding .warning').count(), 0);
  const slides = (await project(teacher)).join();
  assert.match(slides, new RegExp(`B組.*${PUPILS}人のうち、予想どおりの回数だけ勝った人は${PUPILS / 2}人`, 's'));
  assert.doesNotMatch(slides, /さくら/);
  const taps = Number(await teacher.evaluate(() => sessionStorage.taps));
  t.diagnostic(
    `${PUPILS} pupils, ${taps} taps. The link has ${link.length} characters, and a hand-in ${links[0].length}.`,
  );
  assert(taps <= 10, `${taps} taps besides the scans`);
});

test('a dice lesson adds up, and shows the predictions against the result', async (t) => {
  const { teacher, link } = await handOut(t, 'サイコロ2個の合計', '6年1組');
  for (const [name, guess, sevens] of [
    ['はると', '7', '12'],
    ['さくら', '12', '8'],
  ]) {
    const pupil = await open(t, '', { url: link, ...TABLET });
    await pupil.locator('#guess-mode').fill(guess);
    await pupil.locator('button.primary').click();
    await pupil.getByLabel('名前か番号').fill(name);
    await pupil.getByRole('radio', { name: '本物' }).check();
    await press(pupil, '20回ふる');
    await pupil.locator('#answer-times7').fill(sevens);
    await unfold(pupil, '提出する');
    await see(pupil, '記録してから');
    await press(pupil, '記録する');
    assert.doesNotMatch(await pupil.locator('main').innerText(), /計算/);
    await collect(teacher, await scan(pupil), `${name}：受けとりました`);
  }
  await follow(teacher, '授業で使う');
  await follow(teacher, /6年1組 提出 2件/);
  await follow(teacher, '結果');
  const slides = (await project(teacher)).join();
  assert.match(slides, /はじめの1人.*2人分の記録.*予想した2件のうち、1件が当たりました.*計算すると/s);
  assert.doesNotMatch(slides, /はると|さくら/);
  await teacher.reload();
  await see(teacher, '計算すると');
});

test('totals are typed with the keyboard alone, corrected, and projected at once in another tab', async (t) => {
  const { teacher } = await handOut(t, '3人で石取り', '4年1組');
  await follow(teacher, '集める');
  const wall = await teacher.context().newPage();
  await wall.goto(teacher.url().replace('collect', 'show'));
  await unfold(teacher, '本物であそんだ結果');
  await teacher.getByLabel('1 席1の負け').focus();
  await teacher.keyboard.type('1\n2\n3\n\n0\n1\n55');
  await see(teacher, '予定の6回より多く');
  await see(wall, '6回のうち');
  await teacher.keyboard.press('Backspace');
  await see(wall, '12回のうち、いちばん多く負けた席は席3（8回）');
  await teacher.keyboard.press('ArrowUp');
  await teacher.keyboard.type('2');
  await see(wall, '11回のうち、いちばん多く負けた席は席3（7回）');
  await assertAccessible(teacher);
  await teacher.setViewportSize({ width: 360, height: 740 });
  await teacher.reload();
  await assertAccessible(teacher);
  await press(teacher, '1回ずつ入れる');
  await teacher.getByRole('button', { name: 'シートに書く' }).waitFor();
  await follow(teacher, '授業のページへ');
  await see(teacher, '提出 0件、手入力 2件');
});

test('from disk, a hand-out is a file whose hand-ins join the same pool', async (t) => {
  const teacher = await open(t, '#/class?kind=nim/study&stones=3&plan=3');
  await see(teacher, '45分の授業の条件のときに使えます');
  await assertAccessible(teacher);
  await press(teacher, 'クラスに配る');
  await see(teacher, 'リンクとQRコードは作れません');
  await press(teacher, 'パソコン用のファイル');
  const file = await downloaded(teacher, () => press(teacher, 'ファイルに保存'));
  await press(teacher, 'とじる');
  const pupil = await open(t, '', { url: await serve(t, file) });
  await pupil.getByLabel('1人目の名前').fill('はると');
  await press(pupil, '予想せずに始める');
  await takeStones(pupil, [3]);
  await unfold(pupil, '提出する');
  await pupil.getByLabel('名前か班の名前').fill('1班');
  await press(pupil, 'コードやファイルで出す');
  const buffer = await downloaded(pupil, () => press(pupil, 'ファイルに保存'));
  await follow(teacher, '集める');
  await press(teacher, 'ファイルから読む');
  await teacher.getByLabel('ファイルを選ぶ').setInputFiles({ name: '1.json', mimeType: 'application/json', buffer });
  await see(teacher, '1班：受けとりました');
  await follow(teacher, '結果');
  assert.doesNotMatch((await project(teacher)).join(), /はると|1班/);
});

test('Back does not take a pupil to the lab, and a broken link says what to do', async (t) => {
  const { teacher, link } = await handOut(t, '石取りゲーム', '石取り');
  const pupil = await open(t, '', { url: new URL('/', link).href });
  await settled(pupil);
  await pupil.goto(link);
  await pupil.getByLabel('出席番号').waitFor();
  const address = pupil.url();
  await pupil.evaluate(() => new Promise((done) => addEventListener('hashchange', done, history.back())));
  assert.equal(pupil.url(), address);
  assert.doesNotMatch(await pupil.locator('body').innerText(), HINTS);
  await teacher.goto(link.slice(0, -3));
  await see(teacher, '先生に、もう一度');
});
