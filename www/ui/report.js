// A report: one plain sentence first, then the pictures, then the tables.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { t } from '../core.js';
import { fold } from '../screen.js';
import { figureView } from './figure.js';

/** @import { Fact, Mark, Report, Section, Table } from '#types' */

/** Cells this long are sentences, which may wrap. */
const LONG_CELL = 16;
/** Such as a transcript, which has nowhere to wrap and is not meant to be read. */
const CODE = /^(?:[a-z]\d\+?){9,}$/;

/** @param {Fact[]} facts */
export const factList = (facts) =>
  facts.length
    ? html`<dl class="facts">${facts.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`
    : nothing;

/** @param {Table} table @param {(row: number) => unknown} [tools] controls for each row */
export function tableView({ title, columns, rows }, tools) {
  const wraps = columns.map((_, column) => (rows.some((row) => row[column]?.length > LONG_CELL) ? 'long' : ''));
  const heading = (/** @type {string} */ name, /** @type {number} */ column) =>
    name
      ? html`<th scope="col" class=${wraps[column]} ?data-note=${name === t('column-note')}>${name}</th>`
      : html`<td></td>`;
  return html`<div class="table" tabindex="0" role="group" aria-label=${title || t('show-numbers')}><table>
    <thead><tr>${columns.map(heading)}${tools && html`<td></td>`}</tr></thead>
    <tbody>${rows.map(
      ([name, ...cells], row) =>
        html`<tr><th scope="row" class=${wraps[0]}>${name}</th>${cells.map((cell, n) => html`<td class=${CODE.test(cell) ? 'code' : wraps[n + 1]}>${cell}</td>`)}${tools && html`<td>${tools(row)}</td>`}</tr>`,
    )}</tbody>
  </table></div>`;
}

/** @param {Mark} mark */
const markView = ({ question, guess, answer, right }) =>
  html`<li class=${right ? 'right' : 'wrong'}>
    <b>${t(right ? 'mark-right' : 'mark-wrong')}</b>
    <span>${question}</span>
    <span class="pair"><span>${t('mark-guess')} <strong>${guess}</strong></span><span>${t('mark-answer')} <strong>${answer}</strong></span></span>
  </li>`;

/** @param {Section} section @param {string} key @param {boolean} printed */
function sectionView({ title, finding, notes, warnings, marks, figures, tables, method, next }, key, printed) {
  const folded = (/** @type {Table} */ table, /** @type {number} */ index) =>
    fold(`${key}-${index}`, table.title ? `${t('show-table')}${table.title}` : t('show-numbers'), () =>
      tableView(table),
    );
  const how = html`<p class="hint">${method}</p>`;
  return html`<section class="finding">
    ${title && html`<h3>${title}</h3>`}
    ${finding && html`<p class="lead">${finding}</p>`}
    ${marks.length ? html`<ul class="marks">${marks.map(markView)}</ul>` : nothing}
    ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
    <div class="evidence">
      ${figures.length ? html`<div class="figures">${guard([figures], () => figures.map(figureView))}</div>` : nothing}
      ${tables.filter((table) => !table.folded).map((table) => tableView(table))}
    </div>
    ${notes.map((note) => html`<p>${note}</p>`)}
    ${printed ? nothing : tables.filter((table) => table.folded).map(folded)}
    ${method && (printed ? how : fold(`${key}-method`, t('method'), () => how))}
    ${next.length && !printed ? html`<p class="next">${next.map(({ label, address }) => html`<a class="button" href=${address}>${label}</a>`)}</p>` : nothing}
  </section>`;
}

/** @param {Report | undefined} report @param {string} key @param {boolean} [printed] */
export const reportView = (report, key, printed = false) =>
  report?.sections.map((section, index) => sectionView(section, `${key}-${index}`, printed));

/** One of a session's reports, or how far it is. @param {import('../session.js').Session} session @param {import('#types').Part} part */
export function liveReport(session, part, printed = false) {
  const { value, busy, share, refusal } = session.report(part);
  return html`<div class="report" aria-busy=${busy}>
    ${busy ? html`<progress class="late" aria-label=${t('working')} value=${share ?? nothing}></progress>` : nothing}
    ${refusal && html`<p class="problem" role="alert">${refusal}</p>`}${reportView(value, part, printed)}
  </div>`;
}
