// A board of discs. The core says which squares can be played and what each would turn.
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { t } from '../core.js';
import { redraw } from '../screen.js';

/** @import { Board, Square } from '#types' */
/** @import { Hands } from './surface.js' */

/** A touch this long only shows what would turn. */
const HOLD_MS = 450;

/**
 * What the player is doing with a board, apart from moving.
 * @typedef {{position: string, stop?: number, aim?: number, held?: number, double?: boolean, counting?: boolean, hint?: string}} Touch
 * @type {WeakMap<object, Touch>}
 */
const touches = new WeakMap();

/** @param {Board} board @param {Hands} hands */
function touchOn({ squares }, { owner, hint }) {
  const position = squares.map((square) => square.disc).join();
  const touch = touches.get(owner) ?? { position };
  if (touch.position !== position) Object.assign(touch, { position, aim: undefined, double: false });
  if (hint && hint !== touch.hint) touch.double = squares.some(({ offers }) => offers[1]?.play === hint);
  touches.set(owner, Object.assign(touch, { hint }));
  return touch;
}

/** @param {Board} board @param {(square: Square, index: number) => unknown} view @param {boolean} [live] */
const rows = ({ size, squares }, view, live) =>
  Array.from(
    { length: size },
    (_, row) =>
      html`<div role=${live ? 'row' : nothing}>${squares.slice(row * size, (row + 1) * size).map((square, column) => view(square, row * size + column))}</div>`,
  );

/** @param {Square} square @param {string} more @param {unknown} content */
const squareView = ({ name, disc, mark }, more, content, live = false) =>
  html`<div class="square ${disc} ${mark} ${more}" role=${live ? 'gridcell' : nothing} data-column=${name[0]} data-row=${name[1]}>${content}</div>`;

/** @param {Board} board @param {Hands} [hands] */
export function boardView(board, hands) {
  const { label, size, squares, mover, second, call, counts } = board;
  if (!hands) {
    return html`<div class="felt discs" role="img" aria-label=${label}>${rows(board, (square) => squareView(square, '', html`<i></i>`))}</div>`;
  }
  const touch = touchOn(board, hands);
  const change = (/** @type {Partial<Touch>} */ patch) => {
    Object.assign(touch, patch);
    redraw();
  };
  const hinted = squares.findIndex(({ offers }) => offers.some(({ play }) => play === hands.hint));
  const aim = hands.ready ? (touch.aim ?? hinted) : -1;
  const firstOffer = squares.findIndex(({ offers }) => offers.length);
  const stop = touch.stop !== undefined && touch.stop < squares.length ? touch.stop : Math.max(firstOffer, 0);
  const placed = squares.findIndex(({ mark }) => mark === 'placed');
  const mayDouble = hands.ready && squares[firstOffer]?.offers.length > 1;
  const double = mayDouble && touch.double;
  const counting = counts && touch.counting;

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const column = stop % size;
    const to = {
      ArrowLeft: stop - Math.min(column, 1),
      ArrowRight: stop + Math.min(size - 1 - column, 1),
      ArrowUp: stop - size,
      ArrowDown: stop + size,
      Home: stop - column,
      End: stop - column + size - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (event.currentTarget).querySelectorAll('button')[to]?.focus();
  };

  /** @param {Square} square @param {number} index */
  const liveSquare = (square, index) => {
    const offer = hands.ready ? square.offers[double ? 1 : 0] : undefined;
    const region = counting && square.region;
    const onClick = (/** @type {MouseEvent} */ event) => {
      const looking = event.detail > 0 && event.timeStamp - (touch.held ?? Infinity) > HOLD_MS;
      touch.held = undefined;
      if (offer && !looking) hands.play(offer.play);
    };
    const states = [
      offer && 'legal',
      offer && index === aim && 'aimed',
      index === hinted && 'advised',
      squares[aim]?.flips.includes(index) && 'doomed',
      region && (region % 2 ? 'odd' : 'even'),
    ];
    const away = Math.max(
      Math.abs((index % size) - (placed % size)),
      Math.abs(Math.floor(index / size) - Math.floor(placed / size)),
    );
    const extra = [index === hinted && t('hint'), region && `${t('othello-region')} ${region}`];
    const control = html`<button type="button" tabindex=${index === stop ? 0 : -1} aria-disabled=${!offer}
      aria-label=${[square.label, ...extra].filter(Boolean).join(', ')} @click=${onClick}
      @focus=${() => change({ stop: index, aim: index })} @blur=${() => queueMicrotask(() => touch.aim === index && change({ aim: undefined }))}
      @pointerenter=${() => change({ aim: index })}
      @pointerdown=${(/** @type {PointerEvent} */ event) => change({ aim: index, held: event.pointerType === 'mouse' ? undefined : event.timeStamp })}
      ><i .style=${`--away:${away}`}></i>${region && square.heads ? html`<b>${region}</b>` : nothing}</button>`;
    return squareView(square, states.filter(Boolean).join(' '), control, true);
  };

  const toggle = (/** @type {'double' | 'counting'} */ key, /** @type {string} */ text) =>
    html`<button type="button" aria-pressed=${!!touch[key]} @click=${() => change({ [key]: !touch[key] })}>${text}</button>`;
  return html`<div class="board">
      <div class="felt discs live ${mover}-moves ${second || double ? 'second' : ''}" role="grid" aria-label=${label} @keydown=${onKey}
        @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === 'mouse' && change({ aim: undefined })}
        @contextmenu=${(/** @type {Event} */ event) => touch.held && event.preventDefault()}>${rows(board, liveSquare, true)}</div>
      ${call ? keyed(placed, html`<p class="call" aria-hidden="true"><b>${call}</b></p>`) : nothing}
    </div>
    <div class="board-tools">${mayDouble ? toggle('double', t('othello-use-double')) : nothing}${counts && !hands.over ? toggle('counting', t('othello-count-regions')) : nothing}</div>`;
}
