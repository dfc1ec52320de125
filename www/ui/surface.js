// What lies on the table. A surface draws what it is told and knows no rules.
import { boardView } from './board.js';
import { stonesView } from './stones.js';

/**
 * @typedef {object} Hands How a surface is played. Without them it is a still picture.
 * @property {(move: string) => void} play
 * @property {boolean} ready whether a person may move now
 * @property {boolean} over
 * @property {string} [hint] a suggested move
 * @property {object} owner the same object for as long as the same table is on show
 */

/** @param {import('#types').Surface} surface @param {Hands} [hands] */
export const surfaceView = (surface, hands) =>
  surface.kind === 'board' ? boardView(surface, hands) : stonesView(surface, hands);
