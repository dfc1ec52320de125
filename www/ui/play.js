// A lab's Play tab.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { button, fold } from '../screen.js';
import { copyBox, request } from './exchange.js';
import { paperButton, setupForm, shareButtons } from './experiment.js';
import { isRefused } from './form.js';
import { gameView, notesView, rematchButton, reviewView } from './game.js';
import { verdictOf, verdictView } from './verdict.js';

/** @import { Session } from '../session.js' */

/** @param {Session} session @param {string} transcript */
function transcriptView({ act }, transcript) {
  const load = (/** @type {{text: string}[]} */ [{ text }]) => {
    act({ transcript: text });
    // The closing dialog gives the focus back to its button, far below the board.
    setTimeout(() => scrollTo(0, 0));
  };
  const paste = () => request(t('transcript-import'), t('transcript-help'), load, { accept: '.txt,.pgn,.ggf,.json' });
  const content = () =>
    html`${transcript && copyBox(t('transcript'), transcript)}<p>${button(t('transcript-import'), paste)}</p>`;
  return html`<section class="card">${fold('transcript', t('transcript'), content)}</section>`;
}

/** @param {import('#types').Link} [link] */
const linkView = (link) => link && html`<a class="button" href=${link.address}>${link.label}</a>`;

/** The verdict waits behind a disclosure, since it may give the game away. @param {import('#types').GameView} game */
function checkView({ rule, links: [, fair] }) {
  const repair = () => (verdictOf(rule) && verdictOf(rule)?.tone !== 'even' ? html`<p>${linkView(fair)}</p>` : nothing);
  return html`<section class="card">${fold('check', t('rule-check'), () => html`${verdictView(rule)}${repair()}`)}</section>`;
}

/** @param {Session} session */
export function playView(session) {
  const { screen, act, visit, lastGame: game } = session;
  const inLab = visit.focus.fixed === 'nothing';
  const setup = () =>
    html`${setupForm(session)}${inLab && screen.game?.length && !screen.game.over ? html`<p class="hint">${t('setup-restarts')}</p>` : nothing}`;
  const refused = screen.setup.some(isRefused);
  return html`<div class="table-and-side">
    <div>${game && gameView(session, game, rematchButton(session))}${reviewView(session)}</div>
    <div>
      ${screen.setup.length ? html`<section class="card">${fold('setup', t(inLab ? 'play-setup' : 'play-names'), setup, refused)}</section>` : nothing}
      ${game && inLab ? html`<section class="card">${fold('how', t('how-to-play'), () => html`<p class="written">${game.howToPlay}</p>`)}</section>` : nothing}
      ${screen.game && inLab ? checkView(screen.game) : nothing}
      ${screen.game && inLab ? notesView(session, screen.game) : nothing}
      ${inLab && typeof screen.game?.transcript === 'string' ? transcriptView(session, screen.game.transcript) : nothing}
      <p class="tools start" data-area tabindex="-1">
        ${screen.game?.length && !screen.game.over ? button(t('play-anew'), () => act('anew')) : nothing}
        ${inLab && screen.game?.over ? paperButton(session, 'report') : nothing}
        ${linkView(screen.game?.links[0])}
      </p>
      ${shareButtons(session)}
    </div>
  </div>`;
}
