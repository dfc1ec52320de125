// A game on the table: the players, the surface, and the way back through its moves.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { t } from '../core.js';
import { attempt, button, fold } from '../screen.js';
import { form } from './form.js';
import { factList, liveReport } from './report.js';
import { surfaceView } from './surface.js';

/** @import { GameView, Player } from '#types' */
/** @import { Session } from '../session.js' */

/** @param {Player} player */
const playerView = ({ name, badge, detail, colour, standing }) =>
  html`<li class="player ${standing} c${colour}" aria-current=${standing === 'moving'}>
    <span class="badge" aria-hidden="true">${badge}</span>
    <span class="who"><b>${name}</b><small>${standing === 'won' || standing === 'lost' ? t(`standing-${standing}`) : detail}</small></span>
  </li>`;

/** @param {Session} session @param {GameView} game */
function replayBar({ act }, { ply, length, insight }) {
  const step = (/** @type {string} */ sign, /** @type {string} */ id, /** @type {number} */ to) =>
    html`<button type="button" aria-label=${t(id)} aria-disabled=${to < 0 || to > length} @click=${() => to >= 0 && act({ rewind: to })}>${sign}</button>`;
  return html`<div class="replay" data-repeats>
      ${step('‹', 'replay-back', ply - 1)}
      <input type="range" aria-label=${t('replay')} max=${length} .value=${live(`${ply}`)}
        @input=${(/** @type {any} */ event) => act({ rewind: event.target.valueAsNumber })} />
      <output>${ply} / ${length}</output>
      ${step('›', 'replay-on', ply + 1)}
    </div>
    ${insight.map((line) => html`<p class="insight">${line}</p>`)}`;
}

/**
 * @param {Session} session
 * @param {GameView} game
 * @param {unknown} afterwards the main button once the game is over
 */
export function gameView(session, game, afterwards) {
  const { act, visit, screen } = session;
  const { scene, ply, length } = game;
  const replaying = visit.focus.ply !== null;
  const finished = scene.mover === 'nobody';
  const moving = scene.players.find((player) => player.standing === 'moving');
  const hands = {
    play: (/** @type {string} */ play) => attempt(() => act({ play })),
    ready: ply < length ? game.canBranch : scene.mover === 'person',
    over: finished,
    hint: session.hint,
    owner: session,
  };
  return html`<div class="game c${moving?.colour ?? 7}" data-area tabindex="-1" ?inert=${!screen.game}>
    <ol class="players">${scene.players.map(playerView)}</ol>
    <div class="status ${finished ? 'finished' : ''} ${scene.pause ? 'pause' : ''}" role="status" aria-atomic="true">
      <strong>${scene.status}</strong><span>${scene.news}</span>
    </div>
    ${surfaceView(scene.surface, hands)}
    ${replaying ? replayBar(session, game) : nothing}
    <div class="tools">
      ${finished ? afterwards : nothing}
      ${game.canUndo && !replaying ? button(t('undo'), () => act('undo')) : nothing}
      ${game.canHint && !finished ? button(t('hint'), session.askForHint) : nothing}
      ${game.over && game.open && !replaying ? button(t('replay'), () => act({ rewind: 0 })) : nothing}
      ${replaying && !finished && game.canBranch ? button(t('replay-branch'), () => act('branch')) : nothing}
      ${replaying ? button(t('replay-end'), () => act({ rewind: null })) : nothing}
    </div>
  </div>`;
}

/** The look back over a finished game. @param {Session} session */
export const reviewView = (session) =>
  session.screen.work.review === null
    ? nothing
    : html`<section class="card">${fold('review', t('review'), () => html`<h2 class="unseen">${t('review')}</h2>${liveReport(session, 'review')}`)}</section>`;

/** Notes on the moves. @param {Session} session @param {GameView} game */
export function notesView({ act }, { open, note, notes }) {
  if (!open || !note.length) return nothing;
  const content = () =>
    html`<p class="hint">${t('notes-help')}</p>${form('note', note, (patch) => act({ note: patch }))}${factList(notes)}`;
  return html`<section class="card">${fold('notes', t('notes'), content)}</section>`;
}
