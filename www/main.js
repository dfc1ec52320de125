// Starts the page, and exposes the core as `window.asobi`.
import style from '#built/style.js';
import { call, ready } from './core.js';
import './double-tap.js';
import { JOIN, startPupil } from './pages/join.js';
import { startLab } from './pages/shell.js';
import { startWork } from './pages/work.js';
import { publish } from './publishing.js';

/**
 * @typedef {object} Page
 * @property {() => unknown} view
 * @property {() => string} title
 * @property {() => void} [refresh] after the language or the notebook has changed
 * @property {() => boolean} [isPrivate] whether a study's participant has the screen
 * @property {() => void} [close]
 */

/** The core holds every other sentence, so this one cannot come from it. */
const NO_WEBASSEMBLY = `<main><section class="card"><h1>あそびラボ Asobi Lab</h1>
  <p>このページは WebAssembly で動きますが、このブラウザか、ページが置かれている場所では使えません。ファイルを保存して、新しい Chrome・Edge・Firefox・Safari で開いてください。</p>
  <p lang="en">This page needs WebAssembly, which this browser or this host does not allow. Save the file and open it in a recent Chrome, Edge, Firefox or Safari.</p>
  </section></main>`;

const names = ['play', 'solve', 'simulate', 'check', 'balance', 'roll', 'notebook'];
Object.assign(window, {
  asobi: { ...Object.fromEntries(names.map((name) => [name, call.bind(null, name)])), publish },
});

const work = JSON.parse(document.getElementById('work')?.textContent ?? 'null');
document.body.innerHTML = '';
ready.then(
  () => (work ? startWork(work) : location.hash.startsWith(JOIN) ? startPupil() : startLab()),
  (error) => {
    console.error(error);
    document.body.innerHTML = NO_WEBASSEMBLY;
  },
);
const sheet = new CSSStyleSheet();
sheet.replaceSync(style);
document.adoptedStyleSheets = [sheet];
