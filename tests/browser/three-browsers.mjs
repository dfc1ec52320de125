// The main paths in Chromium, Firefox and WebKit, by touch and with an input method.
// WebKitGTK's driver turns a touch into a click. `cargo xtask test --all` installs the browsers and runs this.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { By, until } from 'selenium-webdriver';
import { BROWSERS, WAIT_MS } from './drivers.mjs';
import { STRICT_POLICY, serve } from './server.mjs';

const PAGE = pathToFileURL('dist/index.html').href;
const DROP_FOUR = { family: 'board', rows: Array(6).fill('.......'), place: 'drop', line: 4 };
const SEEDED = [
  [
    'simulate',
    { game: 'nim', stones: 21, take: '1-3', seats: ['mod4', 'slip:0.2', 'random'], games: 300_001, seed: 7 },
  ],
  ['simulate', { game: 'othello', rule: { doubleMove: { side: 'black', turn: 10 } }, games: 50_001, seed: 7 }],
  ['simulate', { game: 'othello', black: 3, white: 2, games: 10, seed: 7 }],
  ['solve', { game: 'othello', moves: 'f5d6c3', level: 7, seed: 7 }],
  ['solve', { game: 'parity', take: '1,8,31,38,39', last: 'wins', upTo: 100 }],
  ['simulate', { game: 'dice', expression: '4d6!kh3', games: 100_001, seed: 7 }],
  ['solve', { game: 'dice', expression: '10d10!!kh5' }],
  ['simulate', { game: 'custom', rule: DROP_FOUR, players: ['random', 'random'], games: 20_001, seed: 7 }],
  ['roll', { expression: '10d20', seed: 7 }],
];
let firstAnswers;

function user({ driver, tap, compose }) {
  const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), WAIT_MS, xpath);
  const self = {
    driver,
    see: (text) => find(`//main//*[not(*) or text()][contains(., "${text}")]`),
    async touch(xpath) {
      await find(xpath);
      // A person's taps are further apart than the two halves of a double tap.
      await driver.sleep(500);
      const element = await find(xpath);
      await driver.executeScript('arguments[0].scrollIntoView({ block: "center", behavior: "instant" })', element);
      await tap(element);
      return element;
    },
    press: (name) =>
      self.touch(
        `//*[self::button[not(@disabled)] or self::a or self::summary][normalize-space(.)="${name}" or @aria-label="${name}"]`,
      ),
    /** Replaces a box's text as a Japanese input method does: full-width, and unconfirmed until the end. */
    async write(label, text) {
      const box = await self.touch(`//input[@id=//label[.="${label}"]/@for or parent::label[contains(., "${label}")]]`);
      await driver.wait(
        () => driver.executeScript('arguments[0].select(); return arguments[0].matches(":focus")', box),
        WAIT_MS,
      );
      await compose([...text].map((_, index) => text.slice(0, index + 1)));
      await driver.wait(async () => (await box.getProperty('value')) === text, WAIT_MS, `${label} should hold ${text}`);
    },
    go: (hash) => driver.executeScript('location.hash = arguments[0]', hash),
    call: (name, request) =>
      driver
        .executeAsyncScript(
          'asobi[arguments[0]](arguments[1]).then(JSON.stringify, String).then(arguments[2])',
          name,
          request,
        )
        .then(JSON.parse),
    async speakJapanese() {
      await find('//main//h1');
      if ((await driver.executeScript('return document.documentElement.lang')) !== 'ja') await self.press('日本語');
    },
  };
  return self;
}

const PATHS = {
  async 'a game survives a reload'({ driver, go, press, see }) {
    await go('#/nim/play?stones=6');
    await press('3個取る');
    await see('Bさんの番');
    await driver.navigate().refresh();
    await press('3個取る');
    await see('Bさんの負け');
    await go('#/notebook');
    await see('三人ニム・あそぶ');
  },

  async 'each lab explores, and a report is made'({ go, press, see, touch }) {
    for (const [lab, finding] of [
      ['nim', 'いちばん負けやすいのは'],
      ['parity', '○'],
      ['othello', '3,000'],
      ['dice', '16.7%'],
    ]) {
      await go(`#/${lab}/explore`);
      await press('予想せずにたしかめる');
      await touch(`//*[contains(@class, "report")]//*[text()[contains(., "${finding}")]]`);
    }
    await press('レポートにする');
    await see('しらべ方');
  },

  async 'numbers and notation are composed'({ driver, go, press, see, write }) {
    await go('#/dice/play?new');
    await write('サイコロの式', '３ｄ１＋４０');
    await press('ふる');
    await see('43');
    await go('#/nim/play?new');
    await see('Aさんの番');
    // A wide window shows the set-up already.
    if (await driver.executeScript('return innerWidth < 860')) await press('相手・名前・ルールを変える');
    await write('石の数', '１７');
    await write('取り方', '２、５');
    await press('5個取る');
    await see('12');
  },

  async 'a game is made, repaired, played and reviewed'({ go, press, see, touch }) {
    await go('#/make/edit?rule=race_dice-1D6_length-20_seats-3');
    await press('公平にする');
    await press('こうする');
    await see('のマスからスタートします');
    await go('#/make');
    await press('変える (○×ゲーム)');
    await press('b2');
    await press('あそぶ');
    for (const square of ['a1', 'a2', 'b1', 'a3', 'c1']) await press(`${square} 空き`);
    await see('Aさんの勝ち');
    await press('ふりかえる');
    await touch('//input[@type="range"]');
  },

  async 'the guided path has readings'({ go, touch }) {
    await go('#/start?lab=nim&step=1');
    await touch('//button[contains(., "取る")][.//ruby]');
  },

  async 'a lesson goes out and comes back'({ driver, press, see, speakJapanese, touch, write }, t) {
    await driver.get(`${await serve(t, readFileSync('dist/index.html'))}#/class`);
    await speakJapanese();
    await touch('//a[contains(., "サイコロ2個の合計")]');
    await press('クラスに配る');
    const textIn = async (box) => (await touch(box)).getProperty('value');
    const teacher = await driver.getCurrentUrl();
    await driver.get(await textIn('//textarea[@readonly]'));
    await press('予想せずに始める');
    await write('名前か番号', 'はると');
    await press('20回ふる');
    await press('のこりを全部ふる');
    await press('コードやファイルで出す');
    const code = await textIn('//dialog//textarea');
    await driver.get('about:blank');
    await driver.get(`${teacher.split('#')[0]}#/class?in=${code.match(/ASOBI-\S+/)[0]}`);
    await see('はると：受けとりました');
  },

  async 'a seed gives the same answers'({ driver, call, speakJapanese }) {
    await driver.get(PAGE);
    await speakJapanese();
    const answers = [];
    for (const [name, request] of SEEDED) answers.push(await call(name, request));
    firstAnswers ??= answers;
    assert.deepEqual(answers, firstAnswers);
  },

  async 'a work and the lab run in a locked frame'({ driver, call, press, see, speakJapanese }, t) {
    const { html } = await call('publish', { title: 't', game: 'nim', stones: 3 });
    const locked = { sandbox: 'allow-scripts', policy: STRICT_POLICY };
    await driver.get(await serve(t, html, locked));
    await driver.switchTo().frame(0);
    await press('3個取る');
    await see('Aさんの負け');

    await driver.get(await serve(t, readFileSync('dist/index.html'), locked));
    await driver.switchTo().frame(0);
    await speakJapanese();
    assert.deepEqual(await call(...SEEDED[0]), firstAnswers[0]);
  },
};

for (const [name, start] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const afterwards = [];
    t.after(async () => {
      for (const step of afterwards) await step();
    });
    const person = user(await start((step) => afterwards.unshift(step)));
    await person.driver.manage().setTimeouts({ script: WAIT_MS });
    await person.driver.get(PAGE);
    await person.speakJapanese();
    for (const [path, follow] of Object.entries(PATHS)) await t.test(path, (t) => follow(person, t));
  });
}
