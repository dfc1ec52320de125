// A study with people: its present stage, its record sheet and its findings.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ask, t } from '../core.js';
import { button, fold } from '../screen.js';
import { offer, request } from './exchange.js';
import { paperButton, predictionView, setupForm, shareButtons, step } from './experiment.js';
import { figureView } from './figure.js';
import { form } from './form.js';
import { gameView, notesView, reviewView } from './game.js';
import { factList, liveReport, tableView } from './report.js';

/** @import { SheetView, StudyView } from '#types' */
/** @import { Session } from '../session.js' */

/** A longer sheet would push the findings far down the page. */
const MOST_OPEN_ROWS = 20;

/** @param {Session} session @param {StudyView} study */
function stageView(session, { title, text, figures, fields, button: label }) {
  const { screen, act, visit } = session;
  const onward = button(t('study-onward'), () => act({ revisit: null }), 'primary');
  const revisiting = visit.focus.row !== null;
  const game = screen.game && html`${gameView(session, screen.game, onward)}`;
  return html`<section class="stage ${game ? '' : 'card'}" data-area tabindex="-1">
      <h2>${revisiting ? t('study-recorded') : title}</h2>
      ${revisiting ? nothing : html`${text.map((line) => html`<p>${line}</p>`)}<div class="figures">${figures.map(figureView)}</div>`}
      ${game}
      ${label && !revisiting ? html`${form('answer', fields, (answer) => act({ answer }))}<p>${button(label, () => act('submit'), 'primary')}</p>` : nothing}
    </section>
    ${screen.game && notesView(session, screen.game)}${reviewView(session)}`;
}

/** @param {Session} session @param {SheetView} sheet */
function sheetView(session, { table, first, replayable, fields }) {
  const { act, visit, screen } = session;
  const { pooled, editing } = visit.focus;
  const revisit = (/** @type {number} */ row) => {
    act({ revisit: row });
    document.querySelector('.stage')?.scrollIntoView();
  };
  const tools = (/** @type {number} */ row) =>
    html`${replayable[row] ? button(t('replay'), () => revisit(first + row), 'quiet') : nothing}${button(t('row-edit'), () => act({ editRow: first + row }), 'quiet')}`;
  const rows = () =>
    table.rows.length
      ? guard([table], () => tableView(table, pooled ? undefined : tools))
      : html`<p class="hint">${t('sheet-empty')}</p>`;
  const rowForm = () => html`${form('row', fields, (typeRow) => act({ typeRow }))}
    <p class="tools start">${button(t('row-save'), () => act('saveRow'), 'primary')}
      ${editing === null ? nothing : html`${button(t('row-remove'), () => act('removeRow'))}${button(t('cancel'), () => act({ editRow: null }))}`}</p>`;
  const exportSheet = () => {
    const [file, text] = ask('sheet', session.state);
    offer(t('sheet-export'), `asobi-${screen.lab}.csv`, text, file);
  };
  const importSheet = () =>
    request(t('sheet-import'), t('sheet-import-help'), ([{ text }]) => act({ importRows: text }), {
      accept: '.csv,.tsv,.txt',
    });
  return html`<section class="card" data-area tabindex="-1"><h2>${table.title}</h2>
    ${table.rows.length > MOST_OPEN_ROWS ? fold('sheet', `${t('sheet-show')} (${table.rows.length})`, rows) : rows()}
    ${pooled ? nothing : fold('row', t(editing === null ? 'row-new' : 'row-editing'), rowForm, editing !== null)}
    <p class="tools start">
      ${pooled ? nothing : button(t('sheet-import'), importSheet)}
      ${table.rows.length ? button(t('sheet-export'), exportSheet) : nothing}
      ${pooled ? nothing : paperButton(session, 'blank')}
    </p>
  </section>`;
}

/** @param {Session} session */
export function studyView(session) {
  const { screen, act, visit } = session;
  const { study } = screen;
  if (!study) {
    const plan = screen.valid ? html`${liveReport(session, 'check')}<p>${paperButton(session, 'blank')}</p>` : nothing;
    return html`${step(1, 'step-setup', html`${setupForm(session)}${shareButtons(session)}`)}
      ${step(2, 'step-plan', plan)}${step(3, 'step-predict', predictionView(session))}`;
  }
  if (!study.sheet) return stageView(session, study);
  const fixed = () => html`${factList(screen.facts)}<h3>${t('step-predict')}</h3>${predictionView(session)}
    ${visit.focus.pooled ? nothing : html`<p class="hint">${t('study-anew-help')}</p><p>${button(t('study-anew'), () => act('anew'))}</p>`}
    ${shareButtons(session)}`;
  const sheet = sheetView(session, study.sheet);
  const results =
    screen.work.results === null
      ? nothing
      : html`<section class="card"><h2>${t('step-results')}</h2>${liveReport(session, 'results')}
          <p class="tools start closing">${paperButton(session, 'report')}</p></section>`;
  const [early, late] = study.done ? [results, nothing] : [nothing, results];
  return html`${stageView(session, study)}${early}${sheet}${late}
    <section class="card" data-area tabindex="-1">${fold('fixed', t('study-fixed'), fixed)}</section>`;
}
