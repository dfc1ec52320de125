// A report: one plain sentence first, then the pictures, then the tables.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { fold } from '../screen.js';
import { figureView } from './figure.js';
import { verdictView } from './verdict.js';

/** @import { Fact, Mark, Report, Section, Table } from '#types' */
/** @typedef {'brief' | 'full'} Manner A brief section folds all but its sentence, picture and guesses. */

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

/** A guess that missed is a discovery. @param {Mark} mark */
export const markView = ({ question, guess, answer, right }) =>
  html`<li class=${right ? 'right' : 'found'}>
    <b>${t(right ? 'mark-right' : 'mark-found')}</b>
    ${question && html`<span>${question}</span>`}
    <span class="pair"><span>${t('mark-guess')} <strong>${guess}</strong></span><span>${t('mark-answer')} <strong>${answer}</strong></span></span>
  </li>`;

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.filter(Boolean).map((text) => html`<p>${text}</p>`);

/** @param {Section} section @param {string} key @param {Manner} manner */
function sectionView(section, key, manner) {
  const { title, finding, notes, interpretation, warnings, marks, figures, tables, procedure, method, next } = section;
  const brief = manner === 'brief' && !!finding && (!section.secondary || marks.length > 0);
  // A section with no picture has its table for one.
  const open = tables.filter((table) => !table.folded && !(brief && figures.length));
  const longTables = tables
    .filter((table) => table.folded)
    .map((table, index) =>
      fold(`${key}-${index}`, table.title ? `${t('show-table')}${table.title}` : t('show-numbers'), () =>
        tableView(table),
      ),
    );
  const how = html`${paragraphs([procedure])}${method && html`<p class="hint">${method}</p>`}`;
  const part = (/** @type {string} */ id, /** @type {unknown} */ present, /** @type {unknown} */ content) =>
    present ? html`${title ? html`<h4>${t(id)}</h4>` : html`<h3>${t(id)}</h3>`}${content}` : nothing;
  const hidden = tables.filter((table) => !table.folded && !open.includes(table));
  const details = () =>
    html`<div class="particulars">${paragraphs(notes)}${hidden.map((table) => tableView(table))}${longTables}
      ${part('interpretation', interpretation.length, paragraphs(interpretation))}${part('method', procedure || method, how)}</div>`;
  const hasDetails = notes.length || interpretation.length || tables.length > open.length || procedure || method;
  const inFull = () =>
    html`${paragraphs([...notes, ...interpretation])}${longTables}
      ${procedure || method ? fold(`${key}-method`, t('method'), () => how) : nothing}`;
  const body = () =>
    html`${finding && html`<p class="lead">${finding}</p>`}${verdictView(section.verdict)}
    <div class="evidence">
      ${figures.length ? html`<div class="figures">${figures.map(figureView)}</div>` : nothing}
      ${open.map((table) => tableView(table))}
    </div>
    ${marks.length ? html`<ul class="marks">${marks.map(markView)}</ul>` : nothing}
    ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
    ${brief ? (hasDetails ? fold(`${key}-details`, t('details'), details) : nothing) : inFull()}
    ${next.length ? html`<p class="next">${next.map(({ label, address }) => html`<a class="button" href=${address}>${label}</a>`)}</p>` : nothing}`;
  return section.secondary && !marks.length
    ? html`<section class="finding secondary">${fold(key, title, body)}</section>`
    : html`<section class="finding">${title && html`<h3>${title}</h3>`}${body()}</section>`;
}

/** @param {Report | undefined} report @param {string} key @param {Manner} [manner] */
export const reportView = (report, key, manner = 'full') =>
  report?.sections.map((section, index) => sectionView(section, `${key}-${index}`, manner));

/**
 * One of a session's reports, or how far it is.
 * @param {import('../session.js').Session} session @param {import('#types').Part} part @param {Manner} [manner]
 */
export function liveReport(session, part, manner) {
  const { value, busy, share, refusal } = session.report(part);
  return html`<div class="report" aria-busy=${busy}>
    ${busy ? html`<progress class="late" aria-label=${t('working')} value=${share ?? nothing}></progress>` : nothing}
    ${refusal && html`<p class="problem" role="alert">${refusal}</p>`}${reportView(value, part, manner)}
  </div>`;
}
