// A lab: its tabs around one activity.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { button, fold, redraw, unfold } from '../screen.js';
import { Session } from '../session.js';
import { activityView } from '../ui/activity.js';
import { addressBar } from './address-bar.js';

/** @import { Tab, Visit } from '#types' */

/** Where each tab and experiment was left, so that looking at another one loses no result. @type {Map<string, string>} */
const leftAt = new Map();

/** The project of the screen just left, which the next screen of the same lab carries on. */
let carried = { lab: '', project: '' };

/** @param {string} address */
const withProject = (address) =>
  carried.project && address.startsWith(`#/${carried.lab}/`) && !/[?&]project=/.test(address)
    ? `${address}${address.includes('?') ? '&' : '?'}project=${carried.project}`
    : address;

/** Whether the advanced experiments are listed too. */
let listsAll = false;

function listAll() {
  listsAll = true;
  redraw();
}

/** @param {string} label @param {Tab[]} tabs @param {string} kind */
function tabsView(label, tabs, kind) {
  const listed = tabs.filter(({ more }) => listsAll || !more);
  return html`<nav class=${kind} aria-label=${label} data-area tabindex="-1">${listed.map(
    ({ link, current }) =>
      html`<a href=${leftAt.get(link.address) ?? link.address} aria-current=${current ? 'page' : nothing}>${link.label}</a>`,
  )}${listed.length < tabs.length ? button(t('more-experiments'), listAll, 'quiet') : nothing}</nav>`;
}

/** @param {string} guide */
const guideView = (guide) =>
  guide.split('\n').map((line) => (line.startsWith('# ') ? html`<h2>${line.slice(2)}</h2>` : html`<p>${line}</p>`));

/** @param {string} address @returns {import('../main.js').Page} */
export function labPage(address) {
  /** @type {Visit | undefined} */
  let shown;
  const bar = addressBar();
  const onVisit = (/** @type {Visit} */ visit) => {
    if (shown && (visit.movedOn || visit.focus.paper !== shown.focus.paper)) bar.push(visit.address);
    else if (visit.id !== (shown?.id ?? '')) bar.replace(visit.address);
    else bar.replaceSoon(visit.address);
    if (shown && (visit.focus.paper !== shown.focus.paper || visit.screen.path !== shown.screen.path)) scrollTo(0, 0);
    shown = visit;
    for (const { link, current } of [...visit.screen.tabs, ...visit.screen.experiments]) {
      if (current && !visit.focus.paper && !visit.foreign) leftAt.set(link.address, visit.address);
    }
  };
  const session = new Session(withProject(address), { onVisit });
  // A wide screen has room for the rules beside the game.
  if (matchMedia('(min-width: 860px)').matches) unfold('setup');

  const view = () => {
    const { labTitle, tabs, experiments, question, intro, guide, tab, study } = session.screen;
    const heading = html`<div class="lab-head"><h1>${labTitle}</h1>${study?.private ? nothing : tabsView(labTitle, tabs, 'tabs')}</div>
      ${experiments.length > 1 ? tabsView(t('experiments'), experiments, 'topics') : nothing}
      ${tab === 'play' || study ? nothing : html`<div class="question"><h2>${question}</h2><p>${intro}</p></div>`}`;
    const background = guide && !study?.private && !session.screen.paper;
    return html`${activityView(session, heading)}
      ${background ? html`<section class="card guide">${fold('guide', t('guide'), () => guideView(guide))}</section>` : nothing}`;
  };
  return {
    view,
    title: () => session.screen.labTitle,
    isPrivate: () => !!session.screen.study?.private,
    refresh: () => session.act('look'),
    close() {
      bar.close();
      session.close();
      const { tab, lab, game } = session.screen;
      carried = { lab, project: session.visit.project };
      // The next page opens at once, so a visit to any other page ends the run of experiments.
      queueMicrotask(() => Object.assign(carried, { project: '' }));
      if (tab === 'play' && game?.over) leftAt.delete(`#/${lab}/play`);
    },
  };
}
