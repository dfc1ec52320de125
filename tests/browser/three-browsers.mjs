// The main paths in Chromium, Firefox and WebKit, which must give the same answer for the same seed.
// `cargo xtask test --all` installs the browsers and runs this.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Builder, By, until } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome.js';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { STRICT_POLICY, serve } from './server.mjs';

const PAGE = pathToFileURL('dist/index.html').href;
const WAIT_MS = 60_000;
const which = (name) => execFileSync('which', [name], { encoding: 'utf8' }).trim();

const BROWSERS = {
  Chromium() {
    const flags = ['--headless', '--disable-background-networking', '--disable-component-update', '--disable-quic'];
    const options = new chrome.Options().setChromeBinaryPath(which('chromium'));
    options.addArguments(...flags, ...(process.getuid() === 0 ? ['--no-sandbox'] : []));
    const service = new chrome.ServiceBuilder(which('chromedriver'));
    return new Builder().forBrowser('chrome').setChromeOptions(options).setChromeService(service).build();
  },
  Firefox() {
    const options = new firefox.Options().setBinary(which('firefox-esr')).addArguments('--headless');
    // The driver's default would let pages on disk do what they cannot do for a user.
    options.setPreference('security.fileuri.strict_origin_policy', true);
    const service = new firefox.ServiceBuilder(which('geckodriver'));
    return new Builder().forBrowser('firefox').setFirefoxOptions(options).setFirefoxService(service).build();
  },
  async WebKit(cleanUp) {
    const port = await findFreePort('127.0.0.1');
    const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
    cleanUp(() => process.kill(-driver.pid));
    await waitForServer(`http://127.0.0.1:${port}`, WAIT_MS);
    return new Builder()
      .usingServer(`http://127.0.0.1:${port}`)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
  },
};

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
  ['roll', { expression: '10d20', seed: 7 }],
];
let firstAnswers;

function user(driver) {
  const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), WAIT_MS, xpath);
  const self = {
    see: (text) => find(`//main//*[text()[contains(., "${text}")]]`),
    async click(xpath) {
      const element = await find(xpath);
      // A person's taps are further apart than the two halves of a double tap.
      await driver.sleep(300);
      await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', element);
      await element.click();
    },
    press: (name) => self.click(`//button[normalize-space(.)="${name}"]`),
    go: (hash) => driver.executeScript('location.hash = arguments[0]', hash),
    call: (name, request) =>
      driver.executeAsyncScript(
        'asobi[arguments[0]](arguments[1]).then(JSON.stringify, String).then(arguments[2])',
        name,
        request,
      ),
    async speakJapanese() {
      await find('//main//h1');
      if ((await driver.executeScript('return document.documentElement.lang')) !== 'ja') await self.press('日本語');
    },
  };
  return self;
}

for (const [name, start] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const afterwards = [];
    t.after(async () => {
      for (const step of afterwards) await step();
    });
    const driver = await start((step) => afterwards.push(step));
    afterwards.unshift(() => driver.quit());
    await driver.manage().setTimeouts({ script: WAIT_MS });
    const { see, click, press, go, call, speakJapanese } = user(driver);

    await driver.get(`${PAGE}#/nim/play?stones=6`);
    await speakJapanese();
    await press('3個取る');
    await driver.navigate().refresh();
    await press('3個取る');
    await see('Bさんの負け！');
    for (const [lab, finding] of [
      ['nim', 'いちばん負けやすいのは'],
      ['parity', '○'],
      ['othello', '3,000'],
      ['dice', '16.7%'],
    ]) {
      await go(`#/${lab}/explore`);
      await see('予想せずにたしかめる');
      await press('予想せずにたしかめる');
      await click(`//*[contains(@class, "report")]//*[text()[contains(., "${finding}")]]`);
    }
    await press('レポートにする');
    await see('しらべ方');
    await go('#/notebook');
    await see('三人ニム・あそぶ');

    const answers = [];
    for (const [name, request] of SEEDED) answers.push(JSON.parse(await call(name, request)));
    firstAnswers ??= answers;
    assert.deepEqual(answers, firstAnswers);

    const { html } = JSON.parse(await call('publish', { title: 't', game: 'nim', stones: 3 }));
    const locked = { sandbox: 'allow-scripts', policy: STRICT_POLICY };
    await driver.get(await serve(t, html, locked));
    await driver.switchTo().frame(0);
    await press('3個取る');
    await see('Aさんの負け！');

    await driver.get(await serve(t, readFileSync('dist/index.html'), locked));
    await driver.switchTo().frame(0);
    await speakJapanese();
    assert.deepEqual(JSON.parse(await call(...SEEDED[0])), firstAnswers[0]);
  });
}
