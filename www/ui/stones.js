// Piles of stones: tap some, or press a number, and they lift away.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { redraw } from '../screen.js';

/** @import { Pile, Surface, Take } from '#types' */
/** @import { Hands } from './surface.js' */

/** With one pile and no more takes than this, each take has a button of its own. */
const MOST_BUTTONS = 6;

/**
 * Which stones are picked up, and the order in which each pile's stones go. The rules only count them,
 * but the ones that leave should be the ones that were tapped.
 * @typedef {{pile: number, picked: number[], orders: number[][], left: string}} Grip
 * @type {WeakMap<object, Grip>}
 */
const grips = new WeakMap();

/** @param {Pile[]} piles @param {object} owner */
function gripOn(piles, owner) {
  const old = grips.get(owner);
  const left = piles.map((pile) => pile.left).join();
  const orders = piles.map((pile, index) => {
    const length = pile.left + pile.takenBy.length;
    return old?.orders[index]?.length === length && pile.takenBy.length
      ? old.orders[index]
      : Array.from({ length }, (_, n) => length - 1 - n);
  });
  const grip = old?.left === left ? Object.assign(old, { orders }) : { pile: 0, picked: [], orders, left };
  grips.set(owner, grip);
  return grip;
}

/** @param {Extract<Surface, {kind: 'stones'}>} surface @param {Hands} [hands] */
export function stonesView({ piles, look }, hands) {
  const grip = gripOn(piles, hands?.owner ?? piles);
  const remaining = (/** @type {number} */ index) => grip.orders[index].slice(piles[index].takenBy.length);
  const pick = (/** @type {number} */ pile, /** @type {number[]} */ picked) => {
    if (hands?.ready) Object.assign(grip, { pile, picked });
    redraw();
  };
  const pickedIn = (/** @type {number} */ index) => (grip.pile === index ? grip.picked : []);
  const take = (/** @type {Take | undefined} */ choice) => {
    if (!choice?.play || !hands?.ready) return;
    const gone = grip.orders[grip.pile].slice(0, piles[grip.pile].takenBy.length);
    grip.orders[grip.pile] = [...new Set([...gone, ...grip.picked, ...remaining(grip.pile)])];
    hands.play(choice.play);
  };
  const quick = piles.length === 1 && piles[0].takes.length <= MOST_BUTTONS;
  const playing = hands && !hands.over;

  /** @param {Pile} pile @param {number} index */
  const pileView = (pile, index) => {
    const picked = pickedIn(index);
    const toggle = (/** @type {number} */ n) =>
      pick(index, picked.includes(n) ? picked.filter((other) => other !== n) : [...picked, n]);
    const counts = [0, ...pile.takes.filter((one) => one.play).map((one) => one.count)];
    const step = (/** @type {string} */ sign, /** @type {string} */ id, /** @type {number | undefined} */ count) =>
      html`<button type="button" aria-label="${t(id)} ${pile.label}" aria-disabled=${count === undefined || !hands?.ready}
        @click=${() => count !== undefined && pick(index, remaining(index).slice(0, count))}>${sign}</button>`;
    const takers = new Map(pile.takenBy.map((colour, order) => [grip.orders[index][order], colour]));
    const stone = (/** @type {number} */ n) =>
      takers.has(n)
        ? { kind: `gone c${takers.get(n)}`, tap: undefined }
        : { kind: picked.includes(n) ? 'picked' : '', tap: playing ? () => toggle(n) : undefined };
    return html`<div class="pile" data-repeats>
      <div class="pile-head"><span>${pile.label}</span>${
        playing && !quick
          ? html`${step(
              '−',
              'take-fewer',
              counts.findLast((count) => count < picked.length),
            )}${step(
              '＋',
              'take-more',
              counts.find((count) => count > picked.length),
            )}`
          : nothing
      }</div>
      <div class="stones" aria-hidden="true">${grip.orders[index].map((_, n) => stone(n)).map(({ kind, tap }) => html`<span class="stone ${kind}" @click=${tap}></span>`)}</div>
    </div>`;
  };

  /** @param {Take | undefined} choice */
  const takeButton = (choice) =>
    html`<button type="button" class="primary take" ?disabled=${quick && !choice?.play} aria-disabled=${!hands?.ready || !choice?.play}
      ?data-passed-over=${quick && grip.picked.length > 0 && grip.picked.length !== choice?.count} @click=${() => take(choice)}
      >${choice?.label ?? t(grip.picked.length ? 'take-not-that-many' : 'take-pick')}</button>`;
  const total = grip.orders.flat().length;
  const offered = quick ? piles[0].takes : [piles[grip.pile].takes.find((one) => one.count === grip.picked.length)];
  return html`<div class="felt piles ${look} ${total > 120 ? 'heap' : total > 35 ? 'many' : ''}">${piles.map(pileView)}</div>
    ${playing ? html`<div class="takes">${offered.map(takeButton)}</div>` : nothing}`;
}
