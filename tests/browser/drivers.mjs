// Starts Chromium, Firefox or WebKit under WebDriver, each with its own way to tap and to compose text.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome.js';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { Pointer } from 'selenium-webdriver/lib/input.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

export const WAIT_MS = 60_000;
const which = (name) => execFileSync('which', [name], { encoding: 'utf8' }).trim();

const touchWith = (driver) => (element) => {
  const finger = new Pointer('finger', 'touch');
  const steps = [finger.move({ origin: element, duration: 0 }), finger.press(), finger.release()];
  return driver
    .actions({ async: true })
    .insert(finger, ...steps)
    .perform();
};

/** `compose` shows each text in turn as unconfirmed input in the focused box, and confirms the last. */
export const BROWSERS = {
  async Chromium(cleanUp) {
    const flags = ['--headless', '--disable-background-networking', '--disable-component-update', '--disable-quic'];
    const options = new chrome.Options().setChromeBinaryPath(which('chromium'));
    options.addArguments(...flags, ...(process.getuid() === 0 ? ['--no-sandbox'] : []));
    const service = new chrome.ServiceBuilder(which('chromedriver'));
    const driver = await new Builder().forBrowser('chrome').setChromeOptions(options).setChromeService(service).build();
    cleanUp(() => driver.quit());
    async function compose(texts) {
      for (const text of texts) {
        const caret = { selectionStart: text.length, selectionEnd: text.length };
        await driver.sendDevToolsCommand('Input.imeSetComposition', { text, ...caret });
      }
      await driver.sendDevToolsCommand('Input.insertText', { text: texts.at(-1) });
    }
    return { driver, tap: touchWith(driver), compose };
  },

  async Firefox(cleanUp) {
    const options = new firefox.Options().setBinary(which('firefox-esr')).addArguments('--headless');
    // The driver's default would let pages on disk do what they cannot do for a user.
    options.setPreference('security.fileuri.strict_origin_policy', true);
    options.setPreference('dom.w3c_touch_events.enabled', 1);
    // Only the browser's own window can act as an input method.
    const service = new firefox.ServiceBuilder(which('geckodriver')).addArguments('--allow-system-access');
    const driver = await new Builder()
      .forBrowser('firefox')
      .setFirefoxOptions(options)
      .setFirefoxService(service)
      .build();
    cleanUp(() => driver.quit());
    async function compose(texts) {
      await driver.setContext('chrome');
      await driver.executeScript(async (texts) => {
        const input = Cc['@mozilla.org/text-input-processor;1'].createInstance(Ci.nsITextInputProcessor);
        gBrowser.selectedBrowser.focus();
        input.beginInputTransactionForTests(window);
        for (const text of texts) {
          input.setPendingCompositionString(text);
          input.appendClauseToPendingComposition(text.length, input.ATTR_RAW_CLAUSE);
          input.flushPendingComposition();
          await new Promise((resolve) => setTimeout(resolve, 100));
        }
        input.commitComposition();
      }, texts);
      await driver.setContext('content');
    }
    return { driver, tap: touchWith(driver), compose };
  },

  async WebKit(cleanUp) {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24']);
    cleanUp(() => screen.kill());
    const env = { ...process.env, DISPLAY: `:${Number(await once(screen.stdout, 'data'))}`, GTK_IM_MODULE: 'simple' };
    const port = await findFreePort('127.0.0.1');
    const server = spawn('WebKitWebDriver', [`--port=${port}`], { env, detached: true, stdio: 'ignore' });
    cleanUp(() => process.kill(-server.pid));
    await waitForServer(`http://127.0.0.1:${port}`, WAIT_MS);
    const builder = new Builder().usingServer(`http://127.0.0.1:${port}`);
    const driver = await builder.withCapabilities({ browserName: 'MiniBrowser' }).build();
    cleanUp(() => driver.quit());
    // GTK's own input method composes a letter from its code point, showing the digits until they are confirmed.
    function compose(texts) {
      const keys = [...texts.at(-1)].flatMap((letter) => [
        'ctrl+shift+u',
        ...letter.codePointAt(0).toString(16),
        'space',
      ]);
      execFileSync('xdotool', ['search', '--onlyvisible', '--class', 'MiniBrowser', 'windowfocus', '--sync'], { env });
      execFileSync('xdotool', ['key', '--delay', '40', ...keys], { env });
    }
    return { driver, tap: touchWith(driver), compose };
  },
};
