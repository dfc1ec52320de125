// A published work: one game or study, with no lab around it.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { keepNotebook, speak, t } from '../core.js';
import { attempt, button, show } from '../screen.js';
import { Session } from '../session.js';
import { activityView } from '../ui/activity.js';
import { licencesButton, offerNotebook } from '../ui/exchange.js';
import { workGame } from './work-game.js';

/** @import { Published } from '#types' */

/** A preview keeps nothing, so it has nothing to hand in. @param {Session} session */
const handIn = ({ screen, visit, act, options }) =>
  html`<section class="card on-screen"><h2>${t('hand-in')}</h2><p class="hint">${t('hand-in-help')}</p>
    <label class="field">${t('hand-in-name')}<input type="text" maxlength="40" .value=${live(screen.author)}
      @input=${(/** @type {any} */ event) => act({ write: { author: event.target.value } })} /></label>
    <p class="tools start">${button(t('hand-in-button'), () => offerNotebook(visit.id), 'primary', options.scratch)}
      ${screen.study?.private ? button(t('hand-in-next'), () => act('anew')) : nothing}</p></section>`;

/** A study, or dice to roll. @param {Published} work @param {Session} session @param {unknown} title */
function activityWork({ author, howTo, shelf }, session, title) {
  const { study, paper } = session.screen;
  const rules =
    howTo && html`<section class="card"><h2>${t('how-to-play')}</h2><p class="written">${howTo}</p></section>`;
  // A title may give away what a study is looking for.
  const name = study?.private ? html`<h1>${session.screen.labTitle}</h1>` : title;
  const heading = html`<div class="lab-head">${name}${author && html`<p class="hint">${t('work-by')}${author}</p>`}</div>`;
  return html`${activityView(session, html`${heading}${shelf && !study ? rules : nothing}`)}
    ${shelf ? (study && (study.done || !study.private) && !paper ? handIn(session) : nothing) : rules}`;
}

/**
 * Opens a work, or its preview, which keeps nothing.
 * @param {() => Published} published
 * @param {boolean} preview
 * @returns {{session: Session, view: (heading: (text: string) => unknown) => unknown, close: () => void}}
 */
export function openWork(published, preview) {
  const { address, fixed, shelf } = published();
  const keeps = !!shelf && !preview;
  const session = new Session(keeps ? `${address}&resume` : address, { fixed, scratch: !keeps });
  const game = !shelf && session.screen.game ? workGame(published, session, !preview) : undefined;
  return {
    session,
    view: (heading) => game?.view(heading) ?? activityWork(published(), session, heading(published().title)),
    close() {
      game?.close();
      session.close();
    },
  };
}

/** @param {Published} work */
export function startWork(work) {
  speak(work.language);
  if (work.shelf) keepNotebook(work.shelf);
  Object.assign(document.documentElement, { lang: work.language, className: `theme-${work.theme}` });
  const { session, view } = openWork(() => work, false);
  if (work.shelf) addEventListener('storage', () => attempt(() => session.act('look')));
  show(() => {
    document.title = session.screen.study?.private ? session.screen.labTitle : work.title;
    const credit = html`<footer class="on-screen"><span>${t('work-made-with')}</span>${licencesButton()}</footer>`;
    return html`<main class="work work-page" tabindex="-1">${view((text) => html`<h1>${text}</h1>`)}${work.shelf || !session.screen.game ? credit : nothing}</main>`;
  });
}
