// One hand-out, for its teacher. Handing out and collecting may be on the projector, so they show no result.
import { html, nothing } from 'lit-html';
import { ask, t } from '../core.js';
import { keepStorage } from '../keeping.js';
import { withProgram } from '../publishing.js';
import { attempt, button, notify, unfold } from '../screen.js';
import { Session } from '../session.js';
import { copyBox, offer, request, storageWarning } from '../ui/exchange.js';
import { lessonView } from '../ui/lesson.js';
import { judgementsView, memberList, predictionsView } from '../ui/pool.js';
import { projector } from '../ui/projector.js';
import { labAddress, qrView } from '../ui/qr.js';
import { liveReport } from '../ui/report.js';
import { sheetView } from '../ui/sheet.js';
import { totalsView } from '../ui/totals.js';

/** @import { Class, PoolView, Receipt, SheetView } from '#types' */

/** @param {string} pool @param {string} tab */
export const classAddress = (pool, tab) => `#/class?${new URLSearchParams({ pool, tab })}`;

/** @param {string | undefined} pool @param {(receipt: Receipt) => void} then */
export function filesButton(pool, then) {
  const take = (/** @type {unknown} */ files) => {
    const receipt = ask('class', { action: 'receive', pool, files });
    return () => then(receipt);
  };
  const kinds = { accept: '.json,.txt', multiple: true };
  return button(t('class-files'), () => request(t('class-files'), t('import-help'), take, kinds));
}

/** @param {Class} handOut */
function giveView({ title, join, work }) {
  const save = () => offer(t('class-file'), `${title}.html`, withProgram(ask('workshopPage', { address: work })));
  const file = html`<p>${button(t('class-file'), save, labAddress ? '' : 'primary')}</p><p class="hint">${t('class-file-help')}</p>`;
  if (!labAddress) {
    return html`<section class="card"><p class="warning">${t('class-no-address')}</p>${file}<p>${t('class-get-address')}</p></section>`;
  }
  const link = labAddress + join;
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return html`<section class="card give"><h2>${t('class-scan')}</h2>${qrView(link)}</section>
    <section class="card">
      ${isLocal ? html`<p class="warning">${t('class-local-address')} ${t('class-get-address')}</p>` : nothing}
      ${copyBox(t('class-link'), link)}
      <p><a class="button" href=${link} target="_blank">${t('class-try')}</a></p>${file}
    </section>`;
}

const framedWarning = () =>
  html`<p class="warning on-screen">${t('class-framed')} <a href="${labAddress}#/class" target="_blank">${t('class-own-tab')}</a></p>`;

/** The pool of the tab just left. The next tab opens at once, and need not gather it again. @type {{id: string, session: Session} | undefined} */
let left;

/**
 * @param {string} id the pool's entry, or a member's
 * @param {string} tab
 * @param {string} [received] what a scan has just brought in
 * @returns {import('../main.js').Page}
 */
export function handOutPage(id, tab, received = '') {
  /** @type {Class} */
  let handOut = ask('class', { action: 'open', pool: id });
  const session = !received && left?.id === id ? left.session : new Session(handOut.pool, {});
  if (session === left?.session) left = undefined;
  const close = () => {
    left = { id, session };
    queueMicrotask(() => {
      left?.session.close();
      left = undefined;
    });
  };
  const pool = () => /** @type {PoolView} */ (session.screen.study?.pool);
  const sheet = () => /** @type {SheetView} */ (session.screen.study?.sheet);
  const refresh = () => {
    handOut = ask('class', { action: 'open', pool: id });
    session.act('look');
  };
  keepStorage();
  if (pool().grid.counted) unfold('totals');
  if (tab === 'show') return { ...projector(session, classAddress(id, 'results'), close), refresh };

  const acknowledge = (/** @type {Receipt} */ receipt) => {
    received = receipt.message;
    refresh();
  };
  const paste = (/** @type {HTMLTextAreaElement} */ box) => {
    if (!box.value.trim()) return;
    acknowledge(ask('class', { action: 'receive', pool: id, text: box.value }));
    box.value = '';
    notify(undefined);
  };
  const move = () =>
    offer(t('class-move'), `${session.visit.fileName}.json`, ask('class', { action: 'export', pool: id }));
  const collectView = () => html`<section class="card" data-area tabindex="-1">
      <h2 class="tally">${pool().tally}</h2>
      <p class="receipt" role="status">${received}</p>
      ${pool().members.length ? memberList(session, pool()) : nothing}
    </section>
    <section class="card">${labAddress && html`<p>${t('class-collect-scan')}</p>`}
      <label class="field">${t('class-paste')}<textarea rows="2" spellcheck="false"
        @input=${(/** @type {any} */ event) => attempt(() => paste(event.target))}></textarea></label>
      <p class="tools start">${filesButton(id, acknowledge)}${button(t('class-move'), move)}</p>
    </section>
    ${totalsView(
      session,
      pool().grid,
      button(t('class-own-sheet'), () => location.assign(ask('class', { action: 'paper', pool: id }))),
    )}`;
  const resultsView = () =>
    session.screen.work.results === null
      ? html`<section class="card"><p class="hint">${t('class-nobody')}</p></section>`
      : html`<p class="tools start"><a class="button primary" href=${classAddress(id, 'show')}>${t('class-project')}</a>
          <a class="button" href="${handOut.pool}&paper=report">${t('paper-report')}</a></p>
        <section class="card"><h2>${t('step-results')}</h2>${liveReport(session, 'results', 'brief')}${liveReport(session, 'guesses', 'brief')}</section>
        ${judgementsView(session, pool())}${predictionsView(pool())}${sheetView(session, sheet(), null)}`;

  const view = () => {
    const { title, lesson } = handOut;
    /** @type {Record<string, () => unknown>} */
    const tabs = { give: () => giveView(handOut), collect: collectView, results: resultsView };
    if (lesson) tabs.plan = () => lessonView(lesson);
    return html`<div class="lab-head on-screen"><h1>${title}</h1>
        <nav class="tabs" aria-label=${t('class')}>${Object.keys(tabs).map(
          (name) =>
            html`<a href=${classAddress(id, name)} aria-current=${name === tab ? 'page' : nothing}>${t(`class-tab-${name}`)}</a>`,
        )}</nav></div>
      ${labAddress && top !== window ? framedWarning() : nothing}${storageWarning(session.visit.trouble)}
      ${(Object.hasOwn(tabs, tab) ? tabs[tab] : tabs.give)()}`;
  };
  return { view, refresh, title: () => handOut.title, close };
}
