// A published work: one game or study, with no lab around it.
import { html, nothing } from 'lit-html';
import { keepNotebook, speak, t } from '../core.js';
import { fold, show } from '../screen.js';
import { Session } from '../session.js';
import { activityView } from '../ui/activity.js';
import { licencesButton } from '../ui/exchange.js';
import { handInView, openHandOut } from './hand-out.js';
import { workGame } from './work-game.js';

/** @import { Published } from '#types' */

/**
 * A study, or dice to roll.
 * @param {Published} work @param {Session} session @param {unknown} title
 * @param {() => void} [changeHands] lets someone else have the device
 */
function activityWork({ author, howTo, shelf }, session, title, changeHands) {
  const { study, paper, game } = session.screen;
  const text = () => html`<p class="written">${howTo}</p>`;
  const rules = howTo && html`<section class="card"><h2>${t('how-to-play')}</h2>${text()}</section>`;
  // A title may give away what a study is looking for.
  const name = study?.private ? html`<h1>${session.screen.labTitle}</h1>` : title;
  const heading = html`<div class="lab-head">${name}${author && html`<p class="hint">${t('work-by')}${author}</p>`}</div>`;
  if (!shelf) return html`${activityView(session, heading)}${rules}`;
  const isOpening = !study || (study.private && study.isFirst && !game && !study.done);
  const folded = howTo && !isOpening && html`<section class="card">${fold('how', t('how-to-play'), text)}</section>`;
  return html`${activityView(session, html`${heading}${isOpening ? rules : nothing}`)}
    ${study && !paper ? html`${handInView(session, changeHands)}${folded || nothing}` : nothing}`;
}

/**
 * Opens a work that keeps nothing: a game, dice, or any preview.
 * @param {() => Published} published
 * @param {boolean} preview
 * @returns {{session: Session, view: (heading: (text: string) => unknown) => unknown, close: () => void}}
 */
export function openWork(published, preview) {
  const { address, fixed, shelf } = published();
  const session = new Session(address, { fixed, scratch: true });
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
  Object.assign(document.documentElement, { lang: work.language, className: `theme-${work.theme}` });
  const heading = (/** @type {string} */ text) => html`<h1>${text}</h1>`;
  const credit = () => html`<footer class="on-screen"><span>${t('work-made-with')}</span>${licencesButton()}</footer>`;
  const page = (/** @type {unknown} */ content) => html`<main class="work work-page" tabindex="-1">${content}</main>`;
  if (work.shelf) {
    keepNotebook(work.shelf);
    const view = openHandOut(work, (session, next) => activityWork(work, session, heading(work.title), next));
    show(() => page([view(), credit()]));
  } else {
    const { session, view } = openWork(() => work, false);
    show(() => page([view(heading), session.screen.game ? nothing : credit()]));
  }
}
