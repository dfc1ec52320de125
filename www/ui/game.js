// A game on the table: the players, the surface, its buttons and its ending.
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { t } from '../core.js';
import { attempt, button, fold } from '../screen.js';
import { form } from './form.js';
import { pieceView } from './piece.js';
import { factList } from './report.js';
import { appraisal, reviewPanel } from './review.js';
import { muteButton, playSound } from './sound.js';
import { surfaceParts } from './surface.js';
import { handfulView } from './tray.js';

export { reviewView } from './review.js';

/** @import { GameView, Player, Scene } from '#types' */
/** @import { Session } from '../session.js' */

const CONFETTI = 24;

/** The move that each table last showed, and whether it was reached by going forward. @type {WeakMap<Session, {ply: number, fresh: boolean, rolls?: number, rolled?: boolean}>} */
const shown = new WeakMap();

/** Notes a new move and plays its sound. A position that is only opened or gone back to is not acted out. @param {Session} session @param {GameView} game */
function follow(session, { ply, scene, silent }) {
  const [before, rolls] = [shown.get(session), scene.dice?.rolls];
  if (before?.ply === ply) return before;
  const fresh = !!before && ply > before.ply && ply <= before.ply + 3;
  const now = { ply, fresh, rolls, rolled: fresh && rolls !== before.rolls };
  shown.set(session, now);
  if (fresh && !silent)
    for (const [index, sound] of scene.sounds.entries()) playSound(sound, index ? scene.acting / 1000 : 0);
  return now;
}

/** @param {Player} player */
const playerView = ({ name, badge, detail, piece, face, standing, wins }) =>
  html`<li class="player ${standing} c${piece.colour}" aria-current=${standing === 'moving'}>
    <span class="badge" aria-hidden="true">${pieceView(piece)}${piece.sign ? nothing : html`<span>${badge}</span>`}</span>
    <span class="who" .style=${`--letters:${name.replace(/[ -~]{5}/g, 'abc').length}`}><b>${name}</b><small>${standing === 'won' || standing === 'lost' ? t(`standing-${standing}`) : detail}</small></span>
    ${face && html`<span class="face" aria-hidden="true">${face}</span>`}
    ${wins ? html`<span class="wins" role="img" aria-label="${t('play-wins')} ${wins}">★${wins}</span>` : nothing}
  </li>`;

/** @param {Scene} scene @param {GameView} game @param {boolean} fresh */
function endingView({ players, status, sounds, remark }, { score }, fresh) {
  const winners = players.filter(({ standing }) => standing === 'won');
  const confetti = Array.from(
    { length: fresh && sounds.includes('win') ? CONFETTI : 0 },
    (_, n) => html`<i class="confetti c${n % 6}" .style=${`--n:${n};--late:${(n * 5) % 7}`}></i>`,
  );
  const crowned = players.some(({ standing }) => standing === 'lost') && winners.length === 1;
  return html`<div class="ending ${fresh ? 'acting' : ''}" aria-hidden="true">${confetti}<div>
    ${crowned ? html`<span class="winners">${winners.map(({ piece, face }) => face || pieceView(piece))}</span>` : nothing}
    <b>${status}</b>${remark && html`<small>${remark}</small>`}${score && html`<small>${score}</small>`}
  </div></div>`;
}

/**
 * @param {Session} session
 * @param {GameView} game
 * @param {unknown} afterwards the main button once the game is over
 * @param {unknown} [lookBack] what to add to the review, where there is no room under the table
 */
export function gameView(session, game, afterwards, lookBack = nothing) {
  const { act, screen } = session;
  const { scene, ply, length, reviewing } = game;
  const { fresh, rolled } = follow(session, game);
  const finished = scene.mover === 'nobody';
  const moving = scene.players.find((player) => player.standing === 'moving');
  const hands = {
    play: (/** @type {string} */ play) => attempt(() => act({ play })),
    ready: ply < length ? game.canBranch : scene.mover === 'person',
    waiting: finished || scene.buttons.length > 0,
    acting: fresh ? scene.acting : 0,
    hint: session.hint,
    values: appraisal(session)?.value?.moves,
    owner: session,
  };
  const { table, controls, tools } = surfaceParts(scene.surface, hands);
  const dice =
    scene.dice &&
    html`<div class="game-dice felt ${rolled ? 'acting' : ''}" aria-hidden="true">${keyed(scene.dice.rolls, scene.dice.handfuls.map(handfulView))}</div>`;
  const buttons = scene.buttons.map(
    ({ label, play }) =>
      html`<button type="button" class="primary move ${play === hands.hint ? 'advised' : ''}" aria-disabled=${!hands.ready} @click=${() => hands.ready && hands.play(play)}>${label}</button>`,
  );
  const over = finished && !reviewing;
  return html`<div class="game c${moving?.piece.colour ?? 7} ${reviewing ? 'reviewing' : ''}" .style=${`--after:${hands.acting}ms`} data-area tabindex="-1" ?inert=${!screen.game}>
    <ol class="players">${scene.players.map(playerView)}</ol>
    <div class="status ${finished ? 'finished' : ''}" role="status" aria-atomic="true">
      <strong>${scene.status}</strong><span>${scene.news}</span>${over ? [scene.remark, game.score].map((line) => line && html`<span class="unseen">${line}</span>`) : nothing}
    </div>
    <div class="surface" data-moves>${table}${over ? endingView(scene, game, fresh) : nothing}${
      scene.call && fresh ? keyed(ply, html`<p class="call" aria-hidden="true"><b>${scene.call}</b></p>`) : nothing
    }</div>
    <div class="controls" data-moves>${over ? afterwards : html`${dice}${reviewing ? nothing : html`${buttons}${controls}`}`}</div>
    ${reviewing ? reviewPanel(session, game, hands.play, lookBack) : nothing}
    <div class="tools">
      ${reviewing ? html`${finished && screen.study ? afterwards : nothing}${button(t('review-end'), () => act({ rewind: null }))}` : nothing}
      ${game.canUndo && !reviewing ? button(t('undo'), () => act('undo')) : nothing}
      ${game.canHint && !reviewing ? button(t('hint'), session.askForHint) : nothing}
      ${game.canReview && !reviewing ? button(t('review'), () => act({ rewind: length })) : nothing}
      ${tools}${game.silent ? nothing : muteButton()}
    </div>
  </div>`;
}

/** The way on from a finished game of a match. @param {Session} session */
export function rematchButton({ act, lastGame }) {
  const rival = lastGame?.nextRival;
  const again = button(t('play-again'), () => act('again'), rival ? '' : 'primary');
  return rival ? html`${button(rival.label, () => act({ set: rival.patch }), 'primary')}${again}` : again;
}

/** Notes on the moves. @param {Session} session @param {GameView} game */
export function notesView({ act }, { note, notes }) {
  if (!note.length) return nothing;
  const content = () =>
    html`<p class="hint">${t('notes-help')}</p>${form('note', note, (patch) => act({ note: patch }))}${factList(notes)}`;
  return html`<section class="card">${fold('notes', t('notes'), content)}</section>`;
}
