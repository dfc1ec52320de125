// A race track that winds up the table, and the pieces that hop along it.
import { html, nothing, svg } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { t } from '../core.js';
import { pieceView } from './piece.js';

/** @import { Runner, Track } from '#types' */
/** @import { Hands, Overlay, Parts } from './surface.js' */
/** @typedef {(square: number) => [x: number, y: number]} Layout */

/** A piece sets off once the dice have settled. */
const TUMBLE_MS = 450;
/** A jump takes as long as this many hops. */
const JUMP_HOPS = 3;

/** Rows run right, then left, from the bottom up. @param {number} length */
function layOut(length) {
  const squares = length + 1;
  const spare = (/** @type {number} */ columns) => Math.ceil(squares / columns) * columns - squares;
  const narrowest = Math.ceil(Math.sqrt(squares));
  const columns = spare(narrowest + 1) < spare(narrowest) ? narrowest + 1 : narrowest;
  const rows = Math.ceil(squares / columns);
  /** @type {Layout} */
  const at = (square) => {
    const [row, along] = [Math.floor(square / columns), square % columns];
    return [row % 2 ? columns - 1 - along : along, rows - 1 - row];
  };
  return { columns, rows, at };
}

/** @param {[number, number]} jump @param {Layout} at */
function arrow([from, to], at) {
  const [[x, y], [endX, endY]] = [at(from), at(to)];
  const [span, angle] = [Math.hypot(endX - x, endY - y), (Math.atan2(endY - y, endX - x) * 180) / Math.PI];
  const [tip, bend] = [span - 0.2, Math.min(0.55, span / 5)];
  const line = `M.33 ${bend / 4}Q${span / 2} ${bend} ${tip} 0m-.2 -.1l.2 .1l-.13 .19`;
  return svg`<g class=${to > from ? 'ahead' : 'back'} transform="translate(${x + 0.5} ${y + 0.55}) rotate(${angle})"><path d=${line} /><path d=${line} /></g>`;
}

/** @param {Element | undefined} element @param {number[]} path @param {Layout} at @param {number} duration */
function hop(element, path, at, duration) {
  if (!element || element.hasAttribute('data-hopped') || matchMedia('(prefers-reduced-motion)').matches) return;
  element.toggleAttribute('data-hopped');
  const place = (/** @type {number[]} */ [x, y]) => `${x * 100}% ${y * 100}%`;
  let hops = 0;
  const frames = [{ translate: place(at(path[0])), scale: 1, offset: 0 }];
  for (const [index, square] of path.slice(1).entries()) {
    const [[x, y], [nextX, nextY]] = [at(path[index]), at(square)];
    const length = Math.abs(square - path[index]) > 1 ? JUMP_HOPS : 1;
    const top = [(x + nextX) / 2, (y + nextY) / 2 - 0.3];
    frames.push({ translate: place(top), scale: 1.2, offset: hops + length / 2 });
    hops += length;
    frames.push({ translate: place([nextX, nextY]), scale: 1, offset: hops });
  }
  element.animate(
    frames.map((frame) => ({ ...frame, offset: frame.offset / hops })),
    { duration: Math.max(duration - TUMBLE_MS, 1), delay: TUMBLE_MS, fill: 'backwards' },
  );
}

/** @param {Track} track @param {Hands} [hands] @param {Overlay} [overlay] @returns {Parts} */
export function trackView({ label, length, jumps, rests, runners, targets }, hands, overlay) {
  const { columns, rows, at } = layOut(length);
  const position = (/** @type {number} */ square) => `--x:${at(square)[0]};--y:${at(square)[1]}`;
  const leaps = new Map(jumps);
  const squares = Array.from({ length: length + 1 }, (_, square) => square);

  const squareView = (/** @type {number} */ square) => {
    const to = leaps.get(square);
    const play = hands?.ready ? targets.find((target) => target.square === square)?.play : undefined;
    const end = { 0: t('track-start'), [length]: t('track-goal') }[square];
    const rest = rests.includes(square);
    const kinds = [
      end && 'end',
      to !== undefined && (to > square ? 'ahead' : 'back'),
      rest && 'rest',
      play && 'target',
    ];
    const note = end ?? (to === undefined ? rest && t('track-rest') : `→${to}`);
    return html`<div class="space ${kinds.filter(Boolean).join(' ')}" .style=${position(square)} @click=${play && (() => hands?.play(play))}
      ><span>${square || nothing}</span>${note ? html`<b>${note}</b>` : nothing}</div>`;
  };

  /** @param {Runner} runner */
  const runnerView = (runner) => {
    const { piece, path, safe, resting, moving } = runner;
    const here = path[path.length - 1];
    const together = runners.filter((other) => other.path.at(-1) === here);
    const crowd = `--among:${together.length};--nth:${together.indexOf(runner)}`;
    const acts = hands?.acting && path.length > 1;
    const token = html`<div class="runner ${moving ? 'moving' : ''} ${resting ? 'resting' : ''} ${together.length > 1 ? 'crowded' : ''}"
      .style="${position(here)};${crowd}" ${ref((element) => acts && hop(element, path, at, hands.acting))}>${pieceView(piece)}</div>`;
    return html`${safe === null ? nothing : html`<div class="runner safe" .style=${position(safe)}>${pieceView(piece)}</div>`}${keyed(path.join(), token)}`;
  };

  const road = squares.map((square) => at(square).map((n) => n + 0.5)).join(' ');
  return {
    table: html`<div class="track felt" role=${overlay ? 'group' : 'img'} aria-label=${label} .style=${`--columns:${columns};--rows:${rows}`}><div>
      <svg viewBox="0 0 ${columns} ${rows}"><polyline points=${road} /></svg>${squares.map(squareView)}
      <svg viewBox="0 0 ${columns} ${rows}">${jumps.map((jump) => arrow(jump, at))}</svg>${runners.map(runnerView)}${overlay?.(squares.map(at))}
    </div></div>`,
  };
}
