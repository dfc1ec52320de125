// A seat's piece: its shape in its colour, or the sign that the author chose.
import { html, nothing } from 'lit-html';

/** @param {import('#types').Piece} piece @param {string} [kind] further classes */
export const pieceView = ({ colour, sign }, kind = '') =>
  html`<i class="piece c${colour} ${kind}" data-sign=${sign || nothing} aria-hidden="true"></i>`;
