// The guided path from a first game to a report, one question to a screen.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { preference } from '../preferences.js';
import { attempt } from '../screen.js';
import { Session } from '../session.js';
import { activityView } from '../ui/activity.js';
import { emblem } from '../ui/emblem.js';
import { storageWarning } from '../ui/exchange.js';
import { guessesView, runView, savedPrediction } from '../ui/experiment.js';
import { figureView } from '../ui/figure.js';
import { PATHS } from './start-steps.js';

/** @import { Visit } from '#types' */
/** @import { Page } from '../main.js' */
/** @import { Step } from './start-steps.js' */

/**
 * How far a path has come. `left` holds where each step's activity was left, which names its notebook entry, and
 * `member` is one such address in the project.
 * @typedef {{place?: string, project?: string, member?: string, left: Record<string, string>}} Progress
 */

/** @param {string} lab @returns {Progress} */
function progressOf(lab) {
  try {
    return { left: {}, ...JSON.parse(preference(`start-${lab}`) ?? '{}') };
  } catch {
    return { left: {} };
  }
}

/** @param {string} lab @param {Partial<Progress>} progress */
const keep = (lab, progress) => preference(`start-${lab}`, JSON.stringify(progress));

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
        <a class="button ${place ? 'quiet' : 'primary'}" href=${stepAddress(lab, 0)} @click=${() => keep(lab, {})}>${t(place ? 'start-anew' : 'start-this')}</a>
      </p>
    </section>`;
  };
  return {
    title: () => t('start'),
    view: () => html`<section class="hero"><h1>${t('start')}</h1><p>${t('start-lead')}</p></section>
      <div class="labs">${Object.keys(PATHS).map(labView)}</div>`,
  };
}

/** @param {Session} session */
function questionView(session) {
  const { prediction } = session.screen;
  if (!prediction) return nothing;
  const picture = prediction.rules?.picture;
  return html`<section class="card asking">
    ${picture ? figureView(picture) : nothing}
    <div>${prediction.locked === null ? guessesView(session) : savedPrediction(prediction)}</div>
  </section>`;
}

/** Opens a step's activity where it was left, and notes where it goes. @param {string} lab @param {Step} step @param {string | undefined} at @param {string} back */
function openSession(lab, { kind }, at, back) {
  const { left, project, member } = progressOf(lab);
  if (kind === 'write') {
    const onVisit = (/** @type {Visit} */ visit) => visit.focus.paper || location.assign(back);
    return member ? new Session(`${member}&paper=report`, { onVisit }) : undefined;
  }
  if (!at || kind === 'choose') return undefined;
  const onVisit = (/** @type {Visit & {project?: string}} */ visit) => {
    if (!visit.id) return;
    const progress = progressOf(lab);
    progress.left[at] = visit.address;
    keep(lab, { ...progress, ...(visit.screen.game ? {} : { project: visit.project, member: visit.address }) });
  };
  const session = new Session(left[at] ?? `#/${at}${project ? `&project=${project}` : ''}`, {
    fixed: 'seats',
    onVisit,
  });
  const { prediction } = session.screen;
  if (kind === 'result' && prediction?.locked === null) {
    // An action redraws, so it waits until this page is the one on show.
    queueMicrotask(() => attempt(() => session.act(prediction.made ? 'start' : 'skip')));
  }
  return session;
}

/** @param {string} lab @param {number} index @param {string | undefined} change @returns {Page} */
function stepPage(lab, index, change) {
  const { steps, changes } = PATHS[lab];
  const step = steps[index];
  const to = (/** @type {number} */ other) => (other < 0 ? '#/start' : stepAddress(lab, other, change));
  const session = openSession(lab, step, step.at ?? changes[change ?? ''], to(index - 1));
  keep(lab, { ...progressOf(lab), place: to(index) });
  const words = (part = '') => t(`start-${step.at ? `${lab}-` : ''}${step.name}${part}`);
  const changeName = (/** @type {string} */ name) => t(`start-${lab}-change-${name}`);

  const body = () => {
    if (step.kind === 'choose') {
      return html`<p class="changes">${Object.keys(changes).map(
        (name) => html`<a class="button" href=${stepAddress(lab, index + 1, name)}>${changeName(name)}</a>`,
      )}</p>`;
    }
    if (!session) return html`<p class="warning">${t('start-nothing-yet')}</p>`;
    if (step.kind === 'play' || step.kind === 'write') return activityView(session, nothing);
    return html`${step.kind === 'guess' ? questionView(session) : html`<section class="card">${runView(session)}</section>`}
      ${storageWarning(session.visit.trouble)}`;
  };
  const onward = () => {
    const { game, prediction, work } = session?.screen ?? {};
    if (step.kind === 'choose' || step.kind === 'write' || (step.kind === 'guess' && !prediction?.valid))
      return nothing;
    const done = { play: !game || game.over, guess: prediction?.made, result: work?.results !== null }[step.kind];
    return html`<a class="button ${done ? 'primary' : 'quiet'}" href=${to(index + 1)}>${t(done ? 'start-next' : 'start-skip')}</a>`;
  };
  const isChanged = !step.at && (step.kind === 'guess' || step.kind === 'result');
  const view = () => html`<div class="path ${step.kind}">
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
  return { view, title: words, refresh: () => session?.act('look'), close: () => session?.close() };
}

/** @param {string} address @returns {Page} */
export function startPage(address) {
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
