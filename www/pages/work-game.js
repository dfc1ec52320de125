// A published game: the table fills the frame, and everything else opens over it.
import { html, nothing } from 'lit-html';
import { call, t } from '../core.js';
import { stored } from '../preferences.js';
import { button, closeDialog, openDialog, redraw } from '../screen.js';
import { Session } from '../session.js';
import { copyBox, licencesButton } from '../ui/exchange.js';
import { setupForm } from '../ui/experiment.js';
import { gameView, rematchButton, reviewView } from '../ui/game.js';
import { surfaceView } from '../ui/surface.js';

/** @import { Published, Stage } from '#types' */

/** Carries on with a stored game. One that cannot be opened gives way to a new one. @param {Session} session @param {object} state */
function resume(session, state) {
  const fresh = session.visit;
  try {
    session.visit = { ...fresh, ...state };
    session.act('look');
  } catch {
    session.visit = fresh;
  }
}

/**
 * @param {() => Published} published
 * @param {Session} match the author's game, which waits while a stage is played
 * @param {boolean} keeps whether progress is stored, as it is outside a preview
 */
export function workGame(published, match, keeps) {
  const { ladderKey } = published();
  let cleared = (keeps && Number(stored(ladderKey))) || 0;
  /** @type {{index: number, session: Session} | undefined} */
  let stage;
  let building = new AbortController();

  const gamesKey = `${ladderKey}-games`;
  const keep = () => {
    if (stage?.session.screen.game?.won) cleared = Math.max(cleared, stage.index + 1);
    if (!keeps) return;
    stored(ladderKey, `${cleared}`);
    stored(
      gamesKey,
      JSON.stringify([match.state, stage && [stage.index, stage.session.visit.address, stage.session.state]]),
    );
  };
  const enter = (/** @type {number} */ index, /** @type {string} */ address) => {
    stage?.session.close();
    stage = { index, session: new Session(address, { scratch: true, fixed: 'seats', onVisit: keep }) };
    match.hold(true);
    closeDialog();
    return stage.session;
  };
  const leave = () => {
    stage?.session.close();
    stage = undefined;
    match.hold(false);
    closeDialog();
  };
  const [earlier, earlierStage] = JSON.parse((keeps && stored(gamesKey)) || '[]');
  if (earlier) resume(match, earlier);
  if (earlierStage) resume(enter(earlierStage[0], earlierStage[1]), earlierStage[2]);
  match.options.onVisit = keep;

  const stageName = (/** @type {number} */ index) => `${t('ladder-stage')} ${index + 1}`;

  /** @param {number} index */
  async function build(index) {
    building.abort();
    building = new AbortController();
    const { signal } = building;
    let done = 0;
    const onProgress = (/** @type {{share: number}} */ { share }) => {
      done = share;
      redraw();
    };
    openDialog(stageName(index), () => html`<progress aria-label=${t('working')} value=${done}></progress>`);
    const input = [index, crypto.getRandomValues(new Uint32Array(1))[0]];
    /** @type {Stage | null} */
    const built = await call('report', { ...match.state, part: 'stage', input }, { signal, onProgress }).catch(
      () => null,
    );
    if (signal.aborted || !document.querySelector('dialog progress')) return;
    if (built?.sides.length === 1) return enter(index, built.sides[0].address);
    const sides = () =>
      built
        ? html`<p>${t('ladder-choose')}</p>
            <p class="tools">${built.sides.map(({ label, address }) => button(label, () => enter(index, address), 'primary'))}</p>
            ${surfaceView(built.surface)}`
        : html`<p>${t('ladder-none')}</p>`;
    openDialog(stageName(index), () => html`<div class="sides">${sides()}</div>`);
  }

  const ladderView = () => html`<p>${t(cleared >= published().stages ? 'ladder-done' : 'ladder-help')}</p>
    <ol class="ladder">${Array.from({ length: published().stages }, (_, index) => {
      const label = `${index < cleared ? '★ ' : ''}${stageName(index)}`;
      return html`<li>${button(label, () => build(index), index === cleared ? 'primary' : '', index > cleared)}</li>`;
    })}</ol>${stage ? html`<p>${button(t('ladder-leave'), leave)}</p>` : nothing}`;
  const openLadder = () => openDialog(t('ladder'), ladderView);

  const menuView = () => {
    const { author, howTo, remix } = published();
    const restart = () => {
      match.act('anew');
      closeDialog();
    };
    const seats = html`<h3>${t('play-names')}</h3>${setupForm(match)}
      ${match.screen.game?.length ? html`<p>${button(t('play-anew'), restart)}</p>` : nothing}`;
    return html`${author && html`<p class="hint">${t('work-by')}${author}</p>`}<p class="written">${howTo}</p>
      ${stage ? nothing : seats}
      ${remix ? html`<h3>${t('work-remix')}</h3><p class="hint">${t('work-remix-help')}</p>${copyBox(t('work-remix-code'), remix)}` : nothing}
      <p class="hint">${t('work-made-with')}${licencesButton()}</p>`;
  };

  /** @param {{index: number, session: Session}} stage */
  const onward = ({ index, session }) => {
    if (!session.screen.game?.won) return button(t('ladder-retry'), () => build(index), 'primary');
    if (index + 1 < published().stages) return button(t('ladder-next'), () => build(index + 1), 'primary');
    return button(t('ladder-finish'), openLadder, 'primary');
  };

  /** @param {(text: string) => unknown} heading */
  const view = (heading) => {
    const { title } = published();
    const session = stage?.session ?? match;
    const afterwards = stage ? onward(stage) : rematchButton(match);
    return html`<div class="frame"><div>
      <header>${heading(stage ? stageName(stage.index) : title)}${button(t('ladder-button'), openLadder, 'quiet')}${button(t('work-menu'), () => openDialog(title, menuView), 'quiet')}</header>
      ${session.lastGame && gameView(session, session.lastGame, afterwards, reviewView(session))}
    </div></div>`;
  };
  const close = () => {
    building.abort();
    stage?.session.close();
  };
  return { view, close };
}
