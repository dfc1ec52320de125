// Three ways in (play, a guided project, make), then the four labs as their questions.
import { html, nothing } from 'lit-html';
import { ask, t } from '../core.js';
import { button } from '../screen.js';
import { emblem } from '../ui/emblem.js';
import { requestCode } from '../ui/exchange.js';
import { lineView } from './notebook.js';
import { progressOf } from './start-progress.js';

/** @param {string} name @param {string} address @param {string} line the message under its name */
const door = (name, address, line) =>
  html`<a class="door ${name}" href=${address}>${emblem(name)}<span><b>${t(`door-${name}`)}</b> <small>${t(line)}</small></span></a>`;

/** @returns {import('../main.js').Page} */
export function homePage() {
  /** @type {import('#types').Home} */
  let home;
  const refresh = () => {
    home = ask('home', {});
  };
  refresh();
  const isUnderWay = () => home.labs.some(({ lab }) => progressOf(lab).place);
  const view = () => html`<section class="hero">
      <h1>${t('home-title')}</h1>
      <p>${t('home-lead')}</p>
    </section>
    <div class="doors">
      ${door('play', '#/nim/play', 'home-play')}${door('explore', '#/start', isUnderWay() ? 'start-resume' : 'door-explore-line')}${door('make', '#/make', 'door-make-line')}
    </div>
    <h2 class="shelf">${t('home-labs')}</h2>
    <div class="labs">${home.labs.map(
      ({ lab, title, question, tabs }) => html`<section class="card lab">
        ${emblem(lab)}
        <div><p class="hint">${title}</p><h3>${question}</h3></div>
        <p class="tools start">${tabs.map(({ label, address }) => html`<a class="button" href=${address} aria-label="${label} (${title})">${label}</a>`)}</p>
      </section>`,
    )}</div>
    ${home.recent.lines.length ? html`<section class="card"><h2>${t('home-recent')}</h2><ul class="entries">${home.recent.lines.map((line) => lineView(line))}</ul></section>` : nothing}
    <p class="tools">${button(t('open-code'), requestCode, 'quiet')}</p>`;
  return { view, refresh, title: () => '' };
}
