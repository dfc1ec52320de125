// What lies on the table. A surface draws what it is told and knows no rules.
import { html } from 'lit-html';
import { boardView } from './board.js';
import { stonesView } from './stones.js';
import { trackView } from './track.js';

/**
 * @typedef {object} Hands How a surface is played. Without them it is a still picture.
 * @property {(move: string) => void} play
 * @property {boolean} ready whether a person may move now
 * @property {boolean} waiting whether nothing can be moved on the surface: the game is over, or dice come first
 * @property {number} acting the milliseconds for acting out the last move; 0 unless it is new on this table
 * @property {string} [hint] a suggested move
 * @property {import('#types').ValuedMove[]} [values] what each move is worth
 * @property {object} owner the same object for as long as the same table is on show
 */

/** @typedef {(places: number[][]) => unknown} Overlay What to lay over a picture, given each square's column and row. */
/** @typedef {{table: unknown, controls?: unknown, tools?: unknown}} Parts A surface, and the buttons that go with it. */

/** @param {import('#types').Surface} surface @param {Hands} [hands] @param {Overlay} [overlay] @returns {Parts} */
export function surfaceParts(surface, hands, overlay) {
  if (surface.kind === 'board') return boardView(surface, hands, overlay);
  return surface.kind === 'track' ? trackView(surface, hands, overlay) : stonesView(surface, hands);
}

/** A still picture, as wide as its box and no taller than the CSS length `--room`. @param {import('#types').Surface} surface */
export const surfaceView = (surface) => html`<div class="surface">${surfaceParts(surface).table}</div>`;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A picture of a board or a track in which every square is a button, with one stop for Tab and arrow keys between them.
 * Squares are numbered row by row on a board, and from the start on a track.
 * @param {import('#types').Surface} surface
 * @param {{tap: (index: number) => void, label: (index: number) => string, picked?: number}} editor
 */
export function editorView(surface, { tap, label, picked }) {
  /** @type {Overlay} */
  const overlay = (places) => {
    const onKey = (/** @type {any} */ event, /** @type {number[]} */ [x, y]) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      const to = places.findIndex((place) => place[0] === x + step[0] && place[1] === y + step[1]);
      event.target.parentElement.children[to]?.focus();
    };
    return html`<span class="taps" data-repeats>${places.map(
      (place, index) =>
        html`<button type="button" class=${index === picked ? 'picked' : ''} .style=${`--x:${place[0]};--y:${place[1]}`} tabindex=${index ? -1 : 0}
          aria-label=${label(index)} @click=${() => tap(index)} @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(event, place)}></button>`,
    )}</span>`;
  };
  return html`<div class="surface">${surfaceParts(surface, undefined, overlay).table}</div>`;
}
