// Rolling one's own dice: the Play tab, and the experiments that count the rolls.
import { html, nothing } from 'lit-html';
import { call, t } from '../core.js';
import { attempt, button, fold, isEnter, redraw } from '../screen.js';
import { paperButton, predictionView, setupForm, shareButtons, step } from './experiment.js';
import { form } from './form.js';
import { liveReport, reportView } from './report.js';
import { dieShape, historyView, trayView } from './tray.js';

/** @import { Counting, Field, Pad, Tray } from '#types' */
/** @import { Session } from '../session.js' */

/** The count, the sides and the modifier come first in the Play tab's set-up, and stand above the dice. */
const PARTS = 3;
/** The page of the history that each session has turned to. @type {WeakMap<Session, number>} */
const pages = new WeakMap();

/** @param {Session} session @param {Tray} tray */
function pagedHistory(session, { log }) {
  const page = Math.min(pages.get(session) ?? 0, Math.max(log.pages - 1, 0));
  const key = page ? (session.screen.work.history ?? 0) + page : null;
  const older = session.job('history', key, (options) =>
    call('report', { ...session.state, part: 'history', input: page }, options),
  );
  const turn = (/** @type {number} */ to) => () => {
    pages.set(session, to);
    redraw();
  };
  return html`${historyView({ log: older.value ?? log })}${
    log.pages > 1
      ? html`<p class="tools start">${button(t('dice-older'), turn(page + 1), '', page + 1 === log.pages)}
          ${button(t('dice-newer'), turn(page - 1), '', page === 0)}</p>`
      : nothing
  }`;
}

/** @param {Session} session @param {Counting} counting */
const manyButtons = ({ act }, { many }) =>
  html`<p class="many" data-repeats>${many.map(({ label, rolls }) => button(label, () => act({ rollMany: rolls }), '', !rolls))}</p>`;

/** @param {Counting} counting */
const countedView = ({ counted }) => reportView({ sections: [counted] }, 'counted', 'brief');

/** @param {Session} session @param {Pad} pad */
function padView({ act }, { keys, fields, canAdd, canTakeBack }) {
  const box = () =>
    html`${form('real', fields, ({ tally }) => act({ writeRolls: tally }))}
      <p>${button(t('dice-add'), () => act('addRolls'), '', !canAdd)}</p>`;
  return html`<p class="hint">${t('dice-tap')}</p>
    <div class="pad felt ${keys[0].face.pips ? 'faces' : ''}" data-repeats>${keys.map(
      ({ total, face, count }) => html`<button type="button" @click=${() => attempt(() => act({ tap: total }))}>
        ${face.pips ? html`<span class="die">${dieShape(6, face)}</span>` : html`<strong>${face.face}</strong>`}
        <small>×${count}</small></button>`,
    )}</div>
    <p data-repeats>${button(t('dice-take-back'), () => act('takeBack'), 'quiet', !canTakeBack)}</p>
    ${fold('dice-write', t('dice-write'), box, !!fields[0].value)}`;
}

/** The dice to roll or to enter, beside their growing chart. @param {Session} session */
export function countingView(session) {
  const { act } = session;
  const { tray } = session.screen;
  if (!tray?.counting) return nothing;
  const { counting } = tray;
  const { pad, hasChoice, advice, rolls, goal, counted } = counting;
  const choice = (/** @type {string} */ id, /** @type {boolean} */ real) =>
    html`<button type="button" aria-pressed=${!!pad === real} @click=${() => attempt(() => act({ real }))}>${t(id)}</button>`;
  const onScreen = () =>
    html`<div class="rolling" data-repeats>${trayView(tray)}${button(t('dice-roll'), () => act('roll'), 'primary')}</div>
      ${manyButtons(session, counting)}`;
  return html`<div class="counting">
    <div>
      ${hasChoice ? html`<div class="many shortcuts" role="group" aria-label=${t('dice-which')}>${choice('dice-on-screen', false)}${choice('dice-by-hand', true)}</div>` : nothing}
      <label class="goal">${advice}<progress aria-label=${t('dice-field-games')} max=${goal} value=${rolls}></progress></label>
      ${pad ? padView(session, pad) : onScreen()}
      <p class="unseen" role="status">${pad ? counted.finding : tray.spoken}</p>
    </div>
    <div class="counted">${countedView(counting)}
      ${rolls ? fold('dice-history', t('dice-history'), () => pagedHistory(session, tray)) : nothing}</div>
  </div>`;
}

/** Guess, roll, and then see the answer. @param {Session} session @param {Tray} tray */
function experimentView(session, tray) {
  const { screen, act } = session;
  const { counting } = tray;
  let number = 0;
  const card = (/** @type {string} */ id, /** @type {unknown} */ content) => step(++number, id, content);
  const setup = screen.setup.length ? card('step-setup', html`${setupForm(session)}${shareButtons(session)}`) : nothing;
  if (!counting) return html`${setup}${card('step-predict', predictionView(session))}`;
  const skipped = !screen.prediction?.made;
  const answered = screen.work.review !== null;
  const check = () => {
    act('check');
    document.querySelector('#step-results')?.scrollIntoView();
  };
  const rolling = () =>
    html`<div id=${answered ? nothing : 'step-results'} tabindex="-1">${countingView(session)}</div>
      ${counting.check && html`<p class="tools start">${button(counting.check, check, counting.rolls < counting.goal ? '' : 'primary')}</p>`}`;
  // Someone who came only for the odds has them at once.
  const folded = skipped && screen.path === 'dice/explore/odds';
  const rollCard = () =>
    folded
      ? html`<section class="card">${fold('dice-own', t('dice-step-roll'), rolling, counting.rolls > 0)}</section>`
      : card('dice-step-roll', rolling());
  const closing = html`<p class="tools start closing">${screen.work.results === null ? nothing : paperButton(session, 'report')}</p>`;
  const unpredicted = html`<p class="unpredicted" data-area>${t('no-prediction')} ${button(t('predict-anew'), () => act('anew'), 'quiet')}</p>`;
  return html`${setup}${skipped ? unpredicted : card('step-predict', predictionView(session))}${rollCard()}
    ${answered ? card('step-results', html`${liveReport(session, 'review', 'brief')}${closing}`) : closing}`;
}

/** @param {Session} session @param {Tray} tray */
function playView(session, tray) {
  const { screen, act, visit } = session;
  const inLab = visit.focus.fixed === 'nothing';
  const roll = () => act('roll');
  const rollOnEnter = (/** @type {any} */ event) => {
    if (isEnter(event) && event.target.matches('input') && screen.valid) attempt(roll);
  };
  const fields = (/** @type {Field[]} */ some) => form('setup', some, (set) => act({ set }));
  // While the notation is unfinished, the last dice that could be drawn stay on show.
  const shown = session.lastTray ?? tray;
  const standing = fold('dice-standing', t('dice-standing'), () => liveReport(session, 'review'));
  const history = () =>
    tray.cleared
      ? html`<p>${tray.cleared}</p><p>${button(t('dice-restore'), () => act({ clear: false }), 'primary')}</p>`
      : html`${pagedHistory(session, tray)}<p class="tools start">
          ${button(t('dice-clear'), () => act({ clear: true }))}${inLab && screen.valid ? paperButton(session, 'report') : nothing}</p>`;
  return html`<div class="roller ${inLab ? 'in-lab' : ''} ${screen.valid ? '' : 'refused'}" @keydown=${rollOnEnter}>
    <div class="rolling" data-area data-repeats tabindex="-1">
      ${fields(screen.setup.slice(0, PARTS))}${trayView(shown)}
      ${button(t('dice-roll'), roll, 'primary', !screen.valid)}
      <p class="unseen" role="status">${shown.spoken}</p>
    </div>
    ${inLab ? html`<section class="card notation">${fields(screen.setup.slice(PARTS))}</section>` : nothing}
    ${
      inLab && shown.counting
        ? html`<section class="card counted" ?inert=${!screen.valid}><h2>${t('dice-own-title')}</h2>${manyButtons(session, shown.counting)}
            ${countedView(shown.counting)}${screen.work.review === null ? nothing : standing}</section>`
        : nothing
    }
    <div class="afterwards" data-area tabindex="-1">
      ${tray.log.runs.length || tray.cleared ? html`<section class="card"><h2>${t('dice-history')}</h2>${history()}</section>` : nothing}
      ${shareButtons(session)}
    </div>
  </div>`;
}

/** @param {Session} session */
export function rollerView(session) {
  const { tab, tray } = session.screen;
  return tray && (tab === 'play' ? playView : experimentView)(session, tray);
}
