// A board of squares. The core says which can be played, and what a move there would turn.
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { t } from '../core.js';
import { redraw } from '../screen.js';
import { pieceView } from './piece.js';

/** @import { Board, Square } from '#types' */
/** @import { Hands, Overlay, Parts } from './surface.js' */

/** A touch this long only shows what would turn. */
const HOLD_MS = 450;
/** A finger cannot be sure of a square narrower than this, so its first tap only aims. */
const SMALL_SQUARE = 30;

/**
 * What the player is doing with a board, apart from moving.
 * @typedef {object} Touch
 * @property {string} position
 * @property {number} [stop] the square that Tab stops on
 * @property {number} [aim] the square pointed at
 * @property {{since: number, small: boolean, again: boolean}} [finger] when it came down, and whether on a small square or the aimed one
 * @property {boolean} [double]
 * @property {boolean} [counting]
 * @property {string} [hint]
 */
/** @type {WeakMap<object, Touch>} */
const touches = new WeakMap();

/** @param {Board} board @param {Hands} hands */
function touchOn({ squares }, { owner, hint }) {
  const position = squares.map((square) => square.seat).join();
  const touch = touches.get(owner) ?? { position };
  if (touch.position !== position) Object.assign(touch, { position, aim: undefined, double: false });
  if (hint && hint !== touch.hint) touch.double = squares.some(({ plays }) => plays[1] === hint);
  touches.set(owner, Object.assign(touch, { hint }));
  return touch;
}

/** @param {Board} board */
const shape = ({ columns, squares }) => `--columns:${columns};--rows:${squares.length / columns}`;

/** @param {Board} board @param {(square: Square, index: number) => unknown} view @param {boolean} [live] */
const rows = ({ columns, squares }, view, live) =>
  Array.from(
    { length: squares.length / columns },
    (_, row) =>
      html`<div role=${live ? 'row' : nothing}>${squares.slice(row * columns, (row + 1) * columns).map((square, column) => view(square, row * columns + column))}</div>`,
  );

/** @param {Square} square @param {string} states @param {unknown} content */
const squareView = ({ name, mark, lit }, states, content, live = false) =>
  html`<div class="square ${mark} ${lit ? 'lit' : ''} ${states}" role=${live ? 'gridcell' : nothing} data-column=${name[0]} data-row=${name.slice(1)}>${content}</div>`;

/** @param {Board} board @param {Hands} [hands] @param {Overlay} [overlay] @returns {Parts} */
export function boardView(board, hands, overlay) {
  const { label, columns, squares, pieces, mover, place, second, counts } = board;
  if (!hands) {
    const still = (/** @type {Square} */ square) =>
      squareView(square, '', square.seat === null ? nothing : pieceView(pieces[square.seat]));
    const places = squares.map((_, index) => [index % columns, Math.floor(index / columns)]);
    return {
      table: html`<div class="board felt ${place}" .style=${shape(board)} role=${overlay ? 'group' : 'img'} aria-label=${label}>${rows(board, still)}${overlay?.(places)}</div>`,
    };
  }
  const touch = touchOn(board, hands);
  const change = (/** @type {Partial<Touch>} */ patch) => {
    Object.assign(touch, patch);
    redraw();
  };
  const hinted = squares.findIndex(({ plays }) => plays.includes(hands.hint ?? ''));
  const aim = hands.ready ? (squares[touch.aim ?? hinted]?.lands ?? -1) : -1;
  const firstLegal = squares.findIndex(({ plays }) => plays.length);
  const stop = touch.stop !== undefined && touch.stop < squares.length ? touch.stop : Math.max(firstLegal, 0);
  const placed = squares.findIndex(({ mark }) => mark === 'placed');
  const mayDouble = hands.ready && squares[firstLegal]?.plays.length > 1;
  const double = mayDouble && touch.double;
  const counting = counts && touch.counting;
  const values = new Map(hands.values?.map((value) => [value.play, value]));

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const column = stop % columns;
    const to = {
      ArrowLeft: stop - Math.min(column, 1),
      ArrowRight: stop + Math.min(columns - 1 - column, 1),
      ArrowUp: stop - columns,
      ArrowDown: stop + columns,
      Home: stop - column,
      End: stop - column + columns - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (event.currentTarget).querySelectorAll('button')[to]?.focus();
  };

  /** @param {Square} square @param {number} index */
  const liveSquare = (square, index) => {
    const play = hands.ready ? squares[square.lands].plays[double ? 1 : 0] : undefined;
    const legal = play && square.lands === index;
    const region = counting && square.region;
    const value = values.get(square.plays[double ? 1 : 0]);
    const onDown = (/** @type {any} */ { pointerType, timeStamp, currentTarget }) => {
      const small = place !== 'drop' && currentTarget.offsetWidth < SMALL_SQUARE;
      const finger = { since: timeStamp, small, again: touch.aim === index };
      change({ aim: index, finger: pointerType === 'mouse' ? undefined : finger });
    };
    const onClick = (/** @type {MouseEvent} */ event) => {
      const { finger } = touch;
      const looking =
        event.detail > 0 && finger && ((finger.small && !finger.again) || event.timeStamp - finger.since > HOLD_MS);
      touch.finger = undefined;
      if (play && !looking) hands.play(play);
    };
    const states = [
      legal && 'legal',
      legal && index === aim && 'aimed',
      index === hinted && 'advised',
      squares[aim]?.flips.includes(index) && 'doomed',
      region && (region % 2 ? 'odd' : 'even'),
    ];
    const row = Math.floor(index / columns);
    const away = Math.max(
      Math.abs((index % columns) - (placed % columns)),
      Math.abs(row - Math.floor(placed / columns)),
    );
    const extra = [index === hinted && t('hint'), region && `${t('play-region')} ${region}`, value?.worth];
    const seat = square.seat ?? (legal && (place === 'flank' || index === aim) ? mover : null);
    // A new element starts its animation again, as a piece that turns twice running needs.
    const piece = seat === null ? nothing : keyed(square.seat, pieceView(pieces[seat]));
    const number = value
      ? html`<b class="worth ${value.best ? 'best' : ''}">${value.short}</b>`
      : html`${region && square.heads ? html`<b>${region}</b>` : nothing}`;
    const control = html`<button type="button" tabindex=${index === stop ? 0 : -1} aria-disabled=${!play}
      aria-label=${[square.label, ...extra].filter(Boolean).join(', ')} @click=${onClick} @pointerdown=${onDown}
      ?data-repeats=${index === aim && touch.finger?.small}
      .style=${square.mark ? `--away:${away};--row:${row}` : ''}
      @focus=${() => change({ stop: index, aim: index })} @blur=${() => queueMicrotask(() => touch.aim === index && change({ aim: undefined }))}
      @pointerenter=${(/** @type {PointerEvent} */ event) => event.pointerType === 'mouse' && change({ aim: index })}
      >${piece}${number}</button>`;
    return squareView(square, states.filter(Boolean).join(' '), control, true);
  };

  const toggle = (/** @type {'double' | 'counting'} */ key, /** @type {string} */ id) =>
    html`<button type="button" class="toggle" aria-pressed=${!!touch[key]} @click=${() => change({ [key]: !touch[key] })}>${t(id)}</button>`;
  const states = [hands.acting && 'acting', (second || double) && 'second'].filter(Boolean).join(' ');
  return {
    table: html`<div class="board felt ${place} ${states}" .style=${shape(board)} role="grid" aria-label=${label} @keydown=${onKey}
      @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === 'mouse' && change({ aim: undefined })}
      @contextmenu=${(/** @type {Event} */ event) => touch.finger && event.preventDefault()}>${rows(board, liveSquare, true)}</div>`,
    tools: html`${mayDouble ? toggle('double', 'play-use-double') : nothing}${counts && !hands.waiting ? toggle('counting', 'play-count-regions') : nothing}`,
  };
}
