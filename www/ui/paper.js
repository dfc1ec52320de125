// What goes on A4: a report in the order of a 自由研究, or a blank record sheet.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { t } from '../core.js';
import { asHtml } from '../files.js';
import { button } from '../screen.js';
import { offer } from './exchange.js';
import { dated, savedPrediction } from './experiment.js';
import { figureView } from './figure.js';
import { form } from './form.js';
import { factList, liveReport, tableView } from './report.js';
import { historyView, trayView } from './tray.js';

/** @import { Paper } from '#types' */
/** @import { Session } from '../session.js' */

/** A sheet with more columns than this does not fit across A4. */
const MOST_COLUMNS = 12;
/** The columns that say which row is which. */
const LEADING_COLUMNS = 3;

/** A wide sheet is cut in two, each half with the leading columns. @param {import('#types').Table} sheet */
function sheetTables(sheet) {
  if (sheet.columns.length <= MOST_COLUMNS) return tableView(sheet);
  const cut = Math.ceil(sheet.columns.length / 2);
  /** @type {((cells: string[]) => string[])[]} */
  const halves = [(cells) => cells.slice(0, cut), (cells) => [...cells.slice(0, LEADING_COLUMNS), ...cells.slice(cut)]];
  return halves.map((half) => tableView({ ...sheet, columns: half(sheet.columns), rows: sheet.rows.map(half) }));
}

/** What is left empty prints as lines to write on. @param {string} text */
const written = (text) =>
  text ? html`<p class="written">${text}</p>` : html`<div class="lines"><hr /><hr /><hr /><hr /></div>`;

/** Which of the session's reports goes on paper. @param {Session} session */
const partOf = ({ screen }) => (screen.study || screen.work.results !== null ? 'results' : 'review');

/** @param {Session} session @param {Paper} paper */
function reportPages(session, paper) {
  const { prediction, game, study, tray } = session.screen;
  const part = (/** @type {string} */ id, /** @type {unknown} */ content) =>
    html`<section class="part"><h2>${t(id)}</h2>${content}</section>`;
  const sheet = paper.sheet ?? session.report('sheet').value;
  const guessed = study?.pool?.predictions;
  const played =
    game &&
    !study &&
    html`${figureView({ kind: 'position', title: game.scene.status, surface: game.scene.surface })}${factList(game.notes)}`;
  return html`${part('paper-question', written(paper.question))}
    ${prediction && part('paper-prediction', savedPrediction(prediction))}
    ${guessed?.length ? part('pool-predictions', factList(guessed)) : nothing}
    ${part('paper-method', html`${factList(paper.date ? [{ label: t('paper-date'), value: dated(paper.date) }, ...paper.method] : paper.method)}`)}
    ${part('paper-results', html`${guard([sheet], () => sheet && sheetTables(sheet))}${played || nothing}${tray && html`${trayView(tray)}${historyView(tray)}`}${liveReport(session, partOf(session), 'printed')}`)}
    ${part('paper-found', written(paper.found))}${part('paper-reflection', written(paper.reflection))}`;
}

/** @param {Session} session @param {Paper} paper */
export function paperView(session, paper) {
  const { act, visit } = session;
  const blank = visit.focus.paper === 'blank';
  // Until the results arrive, a copy would go without them.
  const busy = !blank && (session.report(partOf(session)).busy || session.report('sheet').busy);
  const save = () =>
    offer(
      t('paper-save'),
      `${visit.fileName}.html`,
      asHtml(/** @type {Element} */ (document.querySelector('.paper')), paper.title),
    );
  return html`<section class="card on-screen" data-area tabindex="-1">
      <h1>${t(blank ? 'paper-blank' : 'paper-report')}</h1>
      ${blank ? nothing : html`<p class="hint">${t('paper-help')}</p>${form('paper', paper.fields, (write) => act({ write }))}`}
      <p class="tools start">${button(t('print'), print, 'primary', busy)}${button(t('paper-save'), save, '', busy)}${button(t('back'), () => act({ paper: null }))}</p>
      ${top === window ? nothing : html`<p class="hint">${t('print-blocked')}</p>`}
    </section>
    <article class="paper ${blank ? 'blank' : ''}">
      <h1>${paper.title}</h1>
      <p class="byline">${t('paper-field-author')} <span>${paper.author}</span></p>
      ${blank ? html`${factList(paper.method)}${paper.sheet && sheetTables(paper.sheet)}` : reportPages(session, paper)}
    </article>`;
}
