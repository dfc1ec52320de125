// The loop that every experiment and study shares: set up, predict, run, compare.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { language, t } from '../core.js';
import { button, fold } from '../screen.js';
import { offerSetup } from './exchange.js';
import { form, isRefused } from './form.js';
import { factList, liveReport, reportView } from './report.js';

/** @import { Prediction } from '#types' */
/** @import { Session } from '../session.js' */

/** Making a date format is slow, so each language keeps its own. @type {Record<string, Intl.DateTimeFormat>} */
const dateFormats = {};

/** @param {number} time */
export function dated(time) {
  dateFormats[language] ??= new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return dateFormats[language].format(time);
}

/** A numbered card. @param {number} number @param {string} id @param {unknown} content */
export const step = (number, id, content) =>
  html`<section class="card" id=${id} data-area tabindex="-1"><h2><span class="step" aria-hidden="true">${number}</span>${t(id)}</h2>${content}</section>`;

/** @param {Session} session */
export const setupForm = ({ screen, act }) => form('setup', screen.setup, (set) => act({ set }));

/** @param {Session} session */
export const shareButtons = ({ screen, visit }) =>
  visit.focus.fixed === 'nothing' && screen.valid
    ? html`<p class="tools start">${button(t('share'), () => offerSetup(screen.share), 'quiet')}
        ${screen.publish && html`<a class="button quiet" href=${screen.publish}>${t(screen.tab === 'study' ? 'publish-study' : 'publish')}</a>`}</p>`
    : nothing;

/** Opens something to print. @param {Session} session @param {'report' | 'blank'} kind */
export const paperButton = ({ act }, kind) => button(t(`paper-${kind}`), () => act({ paper: kind }));

/** @param {Prediction} prediction */
export const savedPrediction = ({ facts, text, made }) =>
  made
    ? html`${factList(facts)}${text && html`<p class="written">${text}</p>`}`
    : html`<p class="hint">${t('no-prediction')}</p>`;

/** The guesses and the reason for them. An experiment asks one question, and folds the rest. @param {Session} session */
export function guessesView({ screen, act }) {
  const { fields, text } = /** @type {Prediction} */ (screen.prediction);
  const ask = (/** @type {Prediction['fields']} */ some) => form('guess', some, (guess) => act({ guess }));
  const asked = screen.tab === 'explore' ? 1 : fields.length;
  const rest = fields.slice(asked);
  return html`${ask(fields.slice(0, asked))}
    ${rest.length ? fold('guesses', t('more-guesses'), () => ask(rest), rest.some(isRefused)) : nothing}
    <label class="field">${t('predict-words')}<textarea rows="2" maxlength="5000" .value=${live(text)}
      @input=${(/** @type {any} */ event) => act({ predict: event.target.value })}></textarea></label>`;
}

/** @param {Session} session */
export function predictionView(session) {
  const { screen, act } = session;
  const { prediction, tab } = screen;
  if (!prediction) return html`<p class="hint">${t('fix-setup')}</p>`;
  if (prediction.locked !== null) {
    return html`${savedPrediction(prediction)}${tab === 'explore' ? html`<p>${button(t('predict-again'), () => act('anew'), 'quiet')}</p>` : nothing}`;
  }
  const begin = (/** @type {'start' | 'skip'} */ action) => () => {
    act(action);
    const next = document.querySelector('#step-results') ?? document.querySelector('main');
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
    next?.scrollIntoView();
  };
  return html`${guessesView(session)}
    <p class="tools start">
      ${button(t(`start-${tab}`), begin('start'), 'primary', !prediction.made || !prediction.valid)}
      ${prediction.made ? nothing : button(t(`skip-${tab}`), begin('skip'), 'quiet')}
    </p>`;
}

/** A run's progress, and then what it found. @param {Session} session */
export function runView(session) {
  const { screen, act } = session;
  if (!screen.run) return nothing;
  if (screen.work.results === null) {
    const { share, report, refusal } = session.progress;
    const { stopped } = screen.run;
    return html`<div class="running">
        ${stopped ? html`<p>${t('run-stopped')}</p>` : html`<progress aria-label=${t('working')} value=${share}></progress>`}
        ${button(t(stopped ? 'run-resume' : 'run-stop'), () => act({ stopped: !stopped }), 'primary')}
      </div>
      ${refusal && html`<p class="problem" role="alert">${refusal}</p>`}
      ${report && html`<p class="warning">${t('run-partial')}</p>${reportView(report, 'results', 'brief')}`}`;
  }
  return liveReport(session, 'results', 'brief');
}

/** @param {Session} session */
function resultsView(session) {
  const { screen, act, visit } = session;
  if (screen.work.results === null) return runView(session);
  return html`${runView(session)}
    <p class="tools start closing">
      ${screen.run?.sampled ? button(t('run-again'), () => act('again')) : nothing}
      ${visit.focus.trying ? button(t('keep'), () => act('keep')) : nothing}
      ${paperButton(session, 'report')}
    </p>`;
}

/** @param {Session} session */
export function experimentView(session) {
  const { screen, act } = session;
  // With no prediction to show, its card gives way, so that the results stand close to the set-up.
  const skipped = screen.run && !screen.prediction?.made;
  const unpredicted = html`<p class="unpredicted" data-area>${t(screen.run?.sampled ? 'no-prediction' : 'trying')}
    ${button(t('predict-anew'), () => act('anew'), 'quiet')}</p>`;
  return html`${step(1, 'step-setup', html`<p class="rules-note">${screen.prediction?.rules?.text}</p>${setupForm(session)}${shareButtons(session)}`)}
    ${skipped ? unpredicted : step(2, 'step-predict', predictionView(session))}
    ${screen.run ? step(skipped ? 2 : 3, 'step-results', resultsView(session)) : nothing}`;
}
