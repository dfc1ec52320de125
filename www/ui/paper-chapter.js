// One entry of a printed report: its prediction, what was done, and what came out.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { t } from '../core.js';
import { savedPrediction } from './experiment.js';
import { figureView } from './figure.js';
import { factList, markView, paragraphs, tableView } from './report.js';
import { historyView } from './tray.js';

/** @import { Paper, Report, RulesNote, Section, Table } from '#types' */
/** @import { Session } from '../session.js' */
/** @typedef {{session: Session, contrast: string, tally: Report | null}} Printed */

/** A sheet with more columns than this does not fit across A4. */
const MOST_COLUMNS = 12;
/** The columns that say which row is which. */
const LEADING_COLUMNS = 3;

/** A wide sheet is cut in two, each half with the leading columns. @param {Table} sheet */
export function sheetTables(sheet) {
  if (sheet.columns.length <= MOST_COLUMNS) return tableView(sheet);
  const cut = Math.ceil(sheet.columns.length / 2);
  /** @type {((cells: string[]) => string[])[]} */
  const halves = [(cells) => cells.slice(0, cut), (cells) => [...cells.slice(0, LEADING_COLUMNS), ...cells.slice(cut)]];
  return halves.map((half) => tableView({ ...sheet, columns: half(sheet.columns), rows: sheet.rows.map(half) }));
}

/** @param {Session} session */
const findings = (session) =>
  session.report(session.screen.study || typeof session.screen.work.results === 'number' ? 'results' : 'review');

/** @param {Session} session @param {Paper} paper */
export const isBusy = (session, paper) => findings(session).busy || (paper.sheets && session.report('sheet').busy);

/** @param {Session} session @returns {RulesNote | undefined} */
export function rulesOf(session) {
  const { game, prediction, study } = session.screen;
  const own = game && !study ? { text: game.howToPlay, picture: null } : undefined;
  return own ?? findings(session).value?.sections[0]?.rules ?? prediction?.rules;
}

/** @param {Section} section @param {Paper} paper @param {Session} session @param {boolean} titled */
function findingView(section, paper, { screen }, titled) {
  const { title, finding, warnings, notes, interpretation, method } = section;
  const figures = section.repeats && !paper.sheets ? [] : section.figures;
  // As on screen, a chart of a computer's run or of a few games stands for its numbers.
  const isDrawn = figures.length > 0 && !screen.study;
  const tables = section.tables.filter((table) => paper.sheets || !(table.folded || isDrawn));
  // A lone question stands just above, with the prediction.
  const marks = section.marks.map((mark) => (screen.prediction?.facts.length === 1 ? { ...mark, question: '' } : mark));
  return html`<div class="finding">
    ${titled && title ? html`<h4>${title}</h4>` : nothing}${finding && html`<p class="lead">${finding}</p>`}
    <div class="evidence">
      ${figures.length ? html`<div class="figures">${figures.map(figureView)}</div>` : nothing}${tables.map((table) => tableView(table))}
    </div>
    ${marks.length ? html`<ul class="marks">${marks.map(markView)}</ul>` : nothing}
    ${paragraphs(paper.interpretation ? [...warnings, ...notes, ...interpretation, method] : warnings)}
  </div>`;
}

/** @param {Printed} chapter @param {Paper} paper @param {string} number @param {string} rules where they have changed */
export function chapterView({ session, contrast, tally }, paper, number, rules) {
  const { prediction, study, tray, question, facts, tab, paper: own } = session.screen;
  const game = tally || study ? null : session.screen.game;
  const { value, refusal } = tally ? { value: tally, refusal: '' } : findings(session);
  /** @type {Section[]} */
  const sections = (value?.sections ?? []).filter(
    (/** @type {Section} */ { secondary, marks }) => paper.interpretation || !secondary || marks.length,
  );
  const procedures = [...new Set(sections.map(({ procedure }) => procedure).filter(Boolean))];
  const pooled = study?.pool?.predictions ?? [];
  const sheet = own?.sheet ?? (paper.sheets ? session.report('sheet').value : undefined);
  const row = (/** @type {string} */ id, /** @type {unknown} */ content) =>
    html`<div class="row"><h3>${t(id)}</h3><div>${content}</div></div>`;
  const position = game && figureView({ kind: 'position', title: game.scene.status, surface: game.scene.surface });
  return html`<section class="part chapter">
    <div class="plan">
      <h2>${t('paper-experiment')} ${number} <span>${tab === 'play' ? t('paper-games') : question}</span></h2>
      ${contrast && row('paper-contrast', html`<b>${contrast}</b>`)}
      ${rules && row('paper-rules', html`<p class="written">${rules}</p>`)}
      ${prediction?.made ? row('paper-prediction', savedPrediction(prediction)) : nothing}
      ${pooled.length ? row('pool-predictions', factList(pooled)) : nothing}
      ${row('paper-method', procedures.length ? paragraphs(procedures) : factList(own?.method ?? facts))}
    </div>
    <h3>${t('paper-results')}</h3>
    ${position ? html`${position}${factList(game.notes)}` : nothing}${refusal && html`<p class="problem">${refusal}</p>`}
    ${sections.map((section) => findingView(section, paper, session, sections.length > 1))}
    ${guard([sheet], () => sheet && sheetTables(sheet))}${paper.sheets && tray ? historyView(tray) : nothing}
  </section>`;
}
