// A study with people: its present stage, its record sheet and its findings. A pool has no stage.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { button, fold } from '../screen.js';
import { paperButton, predictionView, setupForm, shareButtons, step } from './experiment.js';
import { figureView } from './figure.js';
import { form } from './form.js';
import { gameView, notesView, reviewView } from './game.js';
import { membersView } from './pool.js';
import { factList, liveReport } from './report.js';
import { sheetView } from './sheet.js';
import { trayView } from './tray.js';

/** @import { StudyView } from '#types' */
/** @import { Session } from '../session.js' */

/** @param {Session} session @param {StudyView} study */
function stageView(session, { title, text, figures, fields, button: label, otherWay, canRestart, editor }) {
  const { screen, act, visit } = session;
  const { row } = visit.focus;
  const onward = button(t('study-onward'), () => act({ revisit: null }), 'primary');
  const game = screen.game && html`${gameView(session, screen.game, onward)}`;
  const ways = row
    ? [editor && button(t('study-discard'), () => act({ removeRow: row }), 'quiet')]
    : [
        otherWay && button(otherWay, () => act('otherWay'), 'quiet'),
        canRestart && button(t('study-restart'), () => act('restart'), 'quiet'),
      ];
  // Where people tap again and again, pictures that grow go below the button, so that it stays under the finger.
  const repeats = !!screen.tray || fields.some((field) => field.shortcuts.length > 0);
  const pictures = html`<div class="figures">${figures.map(figureView)}</div>`;
  return html`<section class="stage ${game ? '' : 'card'}" data-area ?data-repeats=${repeats} tabindex="-1">
      <h2>${row ? t('study-recorded') : title}</h2>
      ${row ? nothing : html`${text.map((line) => html`<p>${line}</p>`)}${repeats ? nothing : pictures}`}
      ${game}${screen.tray && html`<div class="rolling">${trayView(screen.tray)}</div>`}
      ${label && !row ? html`${form('answer', fields, (answer) => act({ answer }))}<p>${button(label, () => act('submit'), 'primary')}</p>` : nothing}
      ${repeats && !row ? pictures : nothing}
      ${ways.some(Boolean) ? html`<p class="tools ${game ? '' : 'start'}">${ways.filter(Boolean)}</p>` : nothing}
    </section>
    ${screen.game && notesView(session, screen.game)}${reviewView(session)}`;
}

/** @param {Session} session @param {string} title */
const resultsView = (session, title) =>
  session.screen.work.results === null
    ? nothing
    : html`<section class="card"><h2>${title}</h2>${liveReport(session, 'results', 'brief')}
        ${session.screen.study?.pool && liveReport(session, 'guesses', 'brief')}
        <p class="tools start closing">${paperButton(session, 'report')}</p></section>`;

/** @param {unknown} content */
const fixedView = (content) =>
  html`<section class="card" data-area tabindex="-1">${fold('fixed', t('study-fixed'), () => content)}</section>`;

/** @param {Session} session */
export function studyView(session) {
  const { screen, act } = session;
  const { study } = screen;
  if (!study) {
    const plan = screen.valid ? html`${liveReport(session, 'check')}<p>${paperButton(session, 'blank')}</p>` : nothing;
    // A hand-out may leave nothing to set up.
    const before = screen.setup.length ? 1 : 0;
    const { earlier } = session.visit;
    return html`${earlier && html`<p><a class="button" href=${earlier.address}>${earlier.label}</a></p>`}
      ${before ? step(1, 'step-setup', html`${setupForm(session)}${shareButtons(session)}`) : nothing}
      ${step(before + 1, 'step-plan', plan)}${step(before + 2, 'step-predict', predictionView(session))}`;
  }
  if (!study.sheet) return stageView(session, study);
  const sheet = sheetView(session, study.sheet, study.editor);
  if (study.pool) {
    return html`${resultsView(session, study.title)}${membersView(session, study.pool)}${sheet}${fixedView(factList(study.pool.facts))}`;
  }
  const toClass = `#/class?pool=${session.visit.id}&tab=collect`;
  const back =
    study.class !== null && html`<p><a class="button" href=${toClass}>← ${t('class-back')}</a> ${study.class}</p>`;
  if (study.isSheetOnly && !screen.game) return html`${back || nothing}${sheet}`;
  const fixed = html`${factList(screen.facts)}<h3>${t('step-predict')}</h3>${predictionView(session)}
    <p class="hint">${t('study-anew-help')}</p><p>${button(t('study-anew'), () => act('anew'))}</p>${shareButtons(session)}`;
  const results = resultsView(session, t('step-results'));
  const [early, late] = study.done ? [results, nothing] : [nothing, results];
  const isPupil = session.visit.focus.fixed !== 'nothing';
  return html`${back || nothing}${stageView(session, study)}${early}${sheet}${late}${isPupil ? nothing : fixedView(fixed)}`;
}
