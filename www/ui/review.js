// The way back and forth through a game: what each move is worth, and the moves that decided it.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { t } from '../core.js';
import { attempt, button } from '../screen.js';
import { reportView } from './report.js';

/** @import { Appraisal, GameView, LookBack, ValuedMove } from '#types' */
/** @import { Job, Session } from '../session.js' */

/** The board shows every move's value; the list is for the best few and the one that was played. */
const MOST_LISTED = 6;

/**
 * The values of the moves on show: a quick answer first, then a deeper one unless that was exact.
 * @param {Session} session
 * @returns {(Omit<Job, 'value'> & {value?: Appraisal}) | undefined}
 */
export function appraisal(session) {
  const quick = session.report('glance');
  if (quick.key === null || quick.busy || !quick.value || quick.value.exact) {
    session.job('appraisal', null);
    // A busy job still holds the last position's values, which must not be drawn on this one.
    return quick.key === null ? undefined : { ...quick, value: quick.busy ? undefined : quick.value };
  }
  const deep = session.report('appraisal');
  return deep.busy ? { ...deep, value: quick.value } : deep;
}

/** @param {Job} job */
const progressView = ({ busy, share, refusal }) =>
  html`${busy ? html`<progress class="late" aria-label=${t('working')} value=${share ?? nothing}></progress>` : nothing}
    ${refusal && html`<p class="problem" role="alert">${refusal}</p>`}`;

/** @param {Session} session @param {GameView} game */
function stepper({ act }, { ply, length, steps }) {
  const step = (/** @type {string} */ sign, /** @type {string} */ id, /** @type {number | null} */ to) =>
    html`<button type="button" aria-label=${t(id)} aria-disabled=${to === null} @click=${() => to !== null && act({ rewind: to })}>${sign}</button>`;
  return html`<div class="replay" data-repeats>
    ${step('‹', 'replay-back', steps[0])}
    <input type="range" aria-label=${t('review-position')} max=${length} .value=${live(`${ply}`)}
      @input=${(/** @type {any} */ event) => act({ rewind: event.target.valueAsNumber })} />
    <output>${ply} / ${length}</output>
    ${step('›', 'replay-on', steps[1])}
  </div>`;
}

/** @param {Session} session @param {GameView} game */
function carryOnView({ act }, { opponents }) {
  const carryOn = (/** @type {any} */ event) =>
    attempt(() => act({ carryOn: event.currentTarget.parentElement.querySelector('select').value }));
  if (!opponents.length)
    return html`<p class="tools">${button(t('review-carry-on'), () => act('branch'), 'primary')}</p>`;
  return html`<div class="carry-on">
    <select aria-label=${t('review-opponent')}>${opponents.map(({ value, label }) => html`<option value=${value}>${label}</option>`)}</select>
    <button type="button" class="primary" @click=${carryOn}>${t('review-carry-on')}</button>
  </div>`;
}

/** @param {Session} session @param {GameView} game @param {(move: string) => void} play @param {unknown} more */
export function reviewPanel(session, game, play, more) {
  const job = appraisal(session);
  const { finding = '', basis = '', moves = [] } = job?.value ?? {};
  const moveView = (/** @type {ValuedMove} */ move) =>
    html`<li><button type="button" class=${move.best ? 'best' : ''} aria-disabled=${!game.canBranch} @click=${() => game.canBranch && play(move.play)}>
      <b>${move.best ? '★' : ''}${move.label}</b><span>${move.worth}</span>${move.played ? html`<small>${t('review-played')}</small>` : nothing}</button></li>`;
  const listed = moves.filter(({ played }, index) => played || index < MOST_LISTED);
  return html`<div class="review">
    ${stepper(session, game)}
    ${
      job &&
      html`<div class="appraisal" aria-busy=${job.busy}>
        <p role="status">${finding} ${basis && html`<span class="tag">${basis}</span>`}</p>
        <ul class="values" data-moves>${listed.map(moveView)}</ul>${progressView(job)}
      </div>`
    }
    ${game.canBranch && game.scene.mover !== 'nobody' ? carryOnView(session, game) : nothing}${more}
  </div>`;
}

/** The whole game at a glance, under the table while it is being reviewed. @param {Session} session */
export function reviewView(session) {
  const job = session.report('lookBack');
  if (job.key === null) return nothing;
  /** @type {Partial<LookBack>} */
  const { moments = [], report } = job.busy ? {} : (job.value ?? {});
  const show = (/** @type {number} */ ply) => {
    session.act({ rewind: ply });
    document.querySelector('.game')?.scrollIntoView({ block: 'nearest' });
  };
  return html`<section class="card look-back" aria-busy=${job.busy}><h2>${t('review-whole')}</h2>${progressView(job)}
    <ul class="moments">${moments.map(
      ({ title, text, ply }) =>
        html`<li><p><b>${title}</b>${text}</p>${button(t('review-show'), () => show(ply))}</li>`,
    )}</ul>${reportView(report, 'review')}
  </section>`;
}
