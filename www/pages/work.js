// A published work: one game or study, with no lab around it.
import { html, nothing } from 'lit-html';
import { keepNotebook, speak, t } from '../core.js';
import { setFurigana } from '../furigana.js';
import { preference } from '../preferences.js';
import { fold, redraw, show } from '../screen.js';
import { Session } from '../session.js';
import { activityView } from '../ui/activity.js';
import { licencesButton } from '../ui/exchange.js';
import { predictionView, setupForm } from '../ui/experiment.js';
import { handInViews, openHandOut } from './hand-out.js';
import { workGame } from './work-game.js';

/** @import { Published } from '#types' */

/**
 * A study, or dice to roll.
 * @param {Published} work @param {Session} session @param {unknown} title
 * @param {import('./hand-out.js').Hands} [hands]
 */
function activityWork({ author, howTo, shelf }, session, title, hands) {
  const { study, game, question, setup } = session.screen;
  const text = () => html`<p class="written">${howTo}</p>`;
  const rules = howTo && html`<section class="card"><h2>${t('how-to-play')}</h2>${text()}</section>`;
  const heading = html`<div class="lab-head">${title}${author && html`<p class="hint">${t('work-by')}${author}</p>`}</div>`;
  if (!shelf) return html`${activityView(session, heading)}${rules}`;
  const isOpening = !study || (study.private && study.isFirst && !game && !study.done);
  const folded = howTo && !isOpening && html`<section class="card">${fold('how', t('how-to-play'), text)}</section>`;
  // The set-up is locked, and the plan's rule check would answer the prediction.
  if (!study) {
    return html`${heading}${rules}<section class="card" data-area tabindex="-1"><h2>${question}</h2>
      ${setup.length ? setupForm(session) : nothing}${predictionView(session)}</section>`;
  }
  const [above, below] = handInViews(session, hands);
  return html`${activityView(session, html`${heading}${isOpening ? rules : nothing}${above}`)}${below}${(!session.screen.paper && folded) || nothing}`;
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

function furiganaButton() {
  const isOn = preference('furigana') === 'on';
  setFurigana(isOn);
  const toggle = () => {
    preference('furigana', isOn ? 'off' : 'on');
    redraw();
  };
  return html`<button type="button" class="quiet" aria-pressed=${isOn} @click=${toggle}>${t('furigana')}</button>`;
}

/** @param {Published} work @param {import('./hand-out.js').Link} [link] */
export function startWork(work, link) {
  speak(work.language);
  Object.assign(document.documentElement, { lang: work.language, className: `theme-${work.theme}` });
  const heading = (/** @type {string} */ text) => html`<h1>${text}</h1>`;
  const credit = () => html`<footer class="on-screen"><span>${t('work-made-with')}</span>${licencesButton()}</footer>`;
  const page = (/** @type {unknown} */ content) => html`<main class="work work-page" tabindex="-1">${content}</main>`;
  if (work.shelf) {
    keepNotebook(work.shelf);
    const title = () => [heading(work.title), work.language === 'ja' ? furiganaButton() : nothing];
    const view = openHandOut(work, (session, next) => activityWork(work, session, title(), next), link);
    show(() => page([view(), credit()]));
  } else {
    const { session, view } = openWork(() => work, false);
    show(() => page([view(heading), session.screen.game ? nothing : credit()]));
  }
}
