// The guided path from a first game to a report, one question to a screen.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { preference } from '../preferences.js';
import { button } from '../screen.js';
import { Session } from '../session.js';
import { activityView } from '../ui/activity.js';
import { emblem } from '../ui/emblem.js';
import { storageWarning } from '../ui/exchange.js';
import { guessesView, runView, savedPrediction } from '../ui/experiment.js';
import { figureView } from '../ui/figure.js';
import { isRefused } from '../ui/form.js';
import { gameView } from '../ui/game.js';
import { paperView } from '../ui/paper.js';
import { liveReport, reportView } from '../ui/report.js';
import { countingView } from '../ui/rolls.js';
import { actSoon, forget, openEntry, openGame, progressOf, update } from './start-progress.js';
import { PATHS } from './start-steps.js';

/** @import { Page } from '../main.js' */
/** @import { Step } from './start-steps.js' */

/** @param {string} lab @param {number} index @param {string} [change] */
const stepAddress = (lab, index, change) => `#/start?lab=${lab}&step=${index + 1}${change ? `&change=${change}` : ''}`;

/** @returns {Page} */
function labChoicePage() {
  const labView = (/** @type {string} */ lab) => {
    const { place } = progressOf(lab);
    return html`<section class="card lab">
      ${emblem(lab)}
      <div><p class="hint">${t(`${lab}-lab`)}</p><h2>${t(`start-${lab}`)}</h2></div>
      <p class="tools start">
        ${place && html`<a class="button primary" href=${place}>${t('start-resume')}</a>`}
        <a class="button ${place ? 'quiet' : 'primary'}" href=${stepAddress(lab, 0)} @click=${() => forget(lab)}>${t(place ? 'start-anew' : 'start-this')}</a>
      </p>
    </section>`;
  };
  return {
    title: () => t('start'),
    view: () => html`<section class="hero"><h1>${t('start')}</h1><p>${t('start-lead')}</p></section>
      <div class="labs">${Object.keys(PATHS).map(labView)}</div>`,
  };
}

/** @param {Session} session @param {boolean} pictured */
function questionView(session, pictured) {
  const { prediction } = session.screen;
  if (!prediction) return nothing;
  const picture = pictured && prediction.rules?.picture;
  return html`<section class="card asking">
    ${picture ? figureView(picture) : nothing}
    <div>${prediction.locked === null ? guessesView(session) : savedPrediction(prediction)}</div>
  </section>`;
}

/** The report that answers the guess. Dice's results would repeat the child's own rolls first. @param {Session} session */
const answerOf = ({ screen }) => (screen.tray ? 'review' : 'results');

/** @param {Session} session @param {Step} step */
function answerView(session, { section }) {
  if (!session.screen.tray) return runView(session);
  const shown = session.report(answerOf(session)).value?.sections[section ?? -1];
  return shown ? reportView({ sections: [shown] }, 'answer', 'brief') : liveReport(session, answerOf(session), 'brief');
}

/** Whether the step has been done, and not only looked at. @param {Step} step @param {Session} session */
function isDone({ kind }, session) {
  const { game, prediction, tray, work } = session.screen;
  if (kind === 'guess') return prediction?.made && prediction.valid;
  if (kind === 'roll') return tray?.counting && tray.counting.rolls >= tray.counting.goal;
  return game ? game.over : work[answerOf(session)] !== null;
}

/** How often each seat has lost the games watched so far. @param {number} seats @param {number[]} losers */
const lossesView = (seats, losers) =>
  html`<p class="losses"><span>${t('start-losses')}</span>${Array.from(
    { length: seats },
    (_, seat) =>
      html`<span class="c${seat}">${t('start-seat')}${seat + 1} <b>${losers.filter((loser) => loser === seat).length}</b></span>`,
  )}</p>`;

/** @param {string} lab @param {Step} step @param {string | undefined} at */
function openStep(lab, { kind, aside }, at) {
  if (kind === 'write') {
    const { member } = progressOf(lab);
    return member ? new Session(`${member}&paper=report`, {}) : undefined;
  }
  if (!at || kind === 'choose') return undefined;
  if (kind === 'play' || kind === 'watch') return openGame(lab, at);
  const session = aside ? new Session(`#/${at}`, { scratch: true }) : openEntry(lab, at);
  const { prediction, tray } = session.screen;
  if (kind !== 'guess' && prediction?.locked === null) {
    // Skipping past a refused guess drops that guess, and keeps the reason.
    for (const { key } of prediction.fields.filter(isRefused)) actSoon(session, { guess: { [key]: '' } });
    actSoon(session, 'start');
  }
  if (kind === 'result' && tray) actSoon(session, 'check');
  return session;
}

/** @param {string} lab @param {number} index @param {string | undefined} change @returns {Page} */
function stepPage(lab, index, change) {
  const { steps, changes, baseline } = PATHS[lab];
  const step = steps[index];
  const to = (/** @type {number} */ other) => (other < 0 ? '#/start' : stepAddress(lab, other, change));
  const session = openStep(lab, step, step.at ?? changes[change ?? '']);
  update(lab, (progress) => Object.assign(progress, { place: to(index) }));
  const words = (part = '') => t(`start-${step.at ? `${lab}-` : ''}${step.name}${part}`);
  const changeName = (/** @type {string} */ name) => t(`start-${lab}-change-${name}`);
  const isChanged = !step.at && (step.kind === 'guess' || step.kind === 'result');
  const before = isChanged && progressOf(lab).kept[baseline];
  const earlier = before ? new Session(before, {}) : undefined;

  const body = () => {
    if (step.kind === 'choose') {
      return html`<p class="changes">${Object.keys(changes).map(
        (name) => html`<a class="button" href=${stepAddress(lab, index + 1, name)}>${changeName(name)}</a>`,
      )}</p>`;
    }
    if (!session) return html`<p class="warning">${t('start-nothing-yet')}</p>`;
    const { game, paper } = session.screen;
    if (game) {
      // A step is no match: it keeps no score, and playing again moves nobody to another seat.
      const again = button(t('play-again'), () => session.act('anew'));
      const losers = () => progressOf(lab).games[step.at ?? ''].losers;
      // The step's own words have just told the rule.
      const scene = game.ply ? game.scene : { ...game.scene, news: '' };
      return html`${gameView(session, { ...game, scene, score: '' }, again)}${step.kind === 'watch' ? lossesView(game.scene.players.length, losers()) : nothing}`;
    }
    if (step.kind === 'write') return paper ? paperView(session, paper, true) : activityView(session, nothing);
    const own = step.section === 0 ? session.screen.tray?.counting : undefined;
    const picture = (own?.rolls ? own.counted : earlier?.report(answerOf(earlier)).value?.sections[0])?.figures[0];
    const card = () =>
      html`<section class="card"><h2 class="unseen">${t('step-results')}</h2>${step.kind === 'roll' ? countingView(session) : answerView(session, step)}</section>`;
    return html`${step.kind === 'guess' ? questionView(session, !picture) : card()}
      ${picture && html`<section class="card"><h2>${t('start-earlier')}</h2>${figureView(picture)}</section>`}
      ${storageWarning(session.visit.trouble)}`;
  };
  const onward = () => {
    if (!session || step.kind === 'write') return nothing;
    const done = isDone(step, session);
    return html`<a class="button ${done ? 'primary' : 'quiet'}" href=${to(index + 1)}>${t(done ? 'start-next' : 'start-skip')}</a>`;
  };
  const view = () => html`<div class="path to-${step.kind}">
    <header class="on-screen">
      <progress aria-label="${t('start')} ${index + 1} / ${steps.length}" max=${steps.length} value=${index + 1}></progress>
      <h1>${words()}</h1>
      <p>${isChanged && change ? html`<b>${changeName(change)}</b>` : nothing} ${words('-text')}</p>
    </header>
    ${body()}
    <nav class="onward on-screen" aria-label=${t('start')}>
      <a class="button quiet" href=${to(index - 1)}>${t('start-back')}</a>
      ${isChanged && step.kind === 'result' ? html`<a class="button quiet" href=${stepAddress(lab, index - 2)}>${t('start-change-more')}</a>` : nothing}
      ${onward()}
    </nav>
  </div>`;
  return {
    view,
    title: words,
    refresh() {
      for (const open of [earlier, session]) open?.act('look');
    },
    close() {
      for (const open of [earlier, session]) open?.close();
    },
  };
}

/** @param {string} address @returns {Page} */
export function startPage(address) {
  // Readings come on with the path, and stay on until someone turns them off.
  preference('furigana', preference('furigana') ?? 'on');
  const query = new URLSearchParams(address.split('?')[1]);
  const [lab, change] = [query.get('lab') ?? '', query.get('change') ?? ''];
  if (!Object.hasOwn(PATHS, lab)) return labChoicePage();
  const { steps, changes } = PATHS[lab];
  const asked = Number(query.get('step')) - 1;
  const index = steps[asked] ? asked : 0;
  if (Object.hasOwn(changes, change)) return stepPage(lab, index, change);
  // The steps about a change have nothing to show until one is chosen.
  const waits = !steps[index].at && steps[index].kind !== 'write';
  return stepPage(lab, waits ? steps.findIndex(({ kind }) => kind === 'choose') : index, undefined);
}
