// Piles of stones: tap some, or press a number, and they lift away.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { redraw } from '../screen.js';

/** @import { Pile, Stones, Take } from '#types' */
/** @import { Hands, Parts } from './surface.js' */

/** With one pile and no more takes than this, each take has a button of its own. */
const MOST_BUTTONS = 6;
/** The space between groups, in stones. The style sheet puts half of it on each side of a group. */
const GAP = 0.4;

/**
 * For each pile, the stones that are picked up and the order in which its stones go. The rules only count them,
 * but the ones that leave should be the ones that were tapped.
 * @typedef {{picked: number[][], orders: number[][], left: string, hint?: string}} Selection
 * @type {WeakMap<object, Selection>}
 */
const selections = new WeakMap();

/** @param {Pile[]} piles @param {object} owner */
function selectionOn(piles, owner) {
  const old = selections.get(owner);
  const left = piles.map((pile) => pile.left).join();
  const orders = piles.map((pile, index) => {
    const length = pile.left + pile.takenBy.length;
    return old?.orders[index]?.length === length && pile.takenBy.length
      ? old.orders[index]
      : Array.from({ length }, (_, n) => length - 1 - n);
  });
  const selection = old?.left === left ? Object.assign(old, { orders }) : { picked: piles.map(() => []), orders, left };
  selections.set(owner, selection);
  return selection;
}

/** Rows of stones that fill a table a little wider than it is tall. @param {number[]} sizes @param {number} group */
function shape(sizes, group) {
  const total = sizes.reduce((sum, size) => sum + size);
  const square = total <= 35 ? 7 : Math.max(10, Math.ceil(Math.sqrt(total * 1.6) / 5) * 5);
  // A pile that is only a little too long for a row gets a longer row.
  const largest = Math.max(...sizes);
  const wanted = sizes.length > 2 && largest <= square * 1.6 ? Math.max(largest, 7) : square;
  const groups = group ? Math.max(Math.round(wanted / group), 1) : 1;
  const columns = group ? groups * group : wanted;
  const rows = sizes.reduce((sum, size) => sum + Math.ceil(size / columns), 0);
  return `--columns:${columns + (group ? groups * GAP : 0)};--rows:${rows};--piles:${sizes.length}`;
}

/** @param {Stones} stones @param {Hands} [hands] @returns {Parts} */
export function stonesView({ piles, look, group, sign }, hands) {
  const selection = selectionOn(piles, hands?.owner ?? piles);
  const { orders } = selection;
  const remaining = (/** @type {number} */ index) => orders[index].slice(piles[index].takenBy.length);
  const takes = piles.flatMap((pile, from) =>
    pile.takes.map((take) => ({
      ...take,
      counts: piles.map((_, n) => (n === from || n === take.also ? take.count : 0)),
    })),
  );
  const hinted = hands?.hint !== selection.hint && takes.find(({ play }) => play === hands?.hint);
  if (hinted) selection.picked = hinted.counts.map((count, index) => remaining(index).slice(0, count));
  selection.hint = hands?.hint;
  const { picked } = selection;
  const chosen = takes.find(({ counts }) => counts.every((count, index) => count === picked[index].length));
  const anyPicked = picked.some((stones) => stones.length);

  const pick = (/** @type {number} */ pile, /** @type {number[]} */ stones) => {
    // Stones stay picked in one other pile if a move can take from both.
    const other = picked.findIndex(
      (some, n) => n !== pile && some.length && takes.some(({ counts }) => counts[n] && counts[pile]),
    );
    if (hands?.ready) selection.picked = picked.map((some, n) => (n === pile ? stones : n === other ? some : []));
    redraw();
  };
  const make = (/** @type {Take | undefined} */ take) => {
    if (!take?.play || !hands?.ready) return;
    piles.forEach(({ takenBy }, n) => {
      orders[n] = [...new Set([...orders[n].slice(0, takenBy.length), ...picked[n], ...remaining(n)])];
    });
    hands.play(take.play);
  };
  const quick = piles.length === 1 && takes.length <= MOST_BUTTONS;
  const playing = hands && !hands.waiting;

  /** @param {Pile} pile @param {number} index */
  const pileView = (pile, index) => {
    const own = picked[index];
    const toggle = (/** @type {number} */ n) =>
      pick(index, own.includes(n) ? own.filter((other) => other !== n) : [...own, n]);
    const counts = [0, ...takes.filter(({ play }) => play).map(({ counts }) => counts[index])].sort((a, b) => a - b);
    const step = (/** @type {string} */ text, /** @type {string} */ id, /** @type {number | undefined} */ count) =>
      html`<button type="button" aria-label="${t(id)} ${pile.label}" aria-disabled=${count === undefined || !hands?.ready}
        @click=${() => count !== undefined && pick(index, remaining(index).slice(0, count))}>${text}</button>`;
    const fewer = counts.findLast((count) => count < own.length);
    const more = counts.find((count) => count > own.length);
    const takers = new Map(pile.takenBy.map((colour, order) => [orders[index][order], colour]));
    const stone = (/** @type {number} */ n) => {
      const kind = takers.has(n) ? `gone c${takers.get(n)}` : own.includes(n) ? 'picked' : '';
      return html`<span class="stone ${kind} ${group && n % group === 0 ? 'opens' : ''} ${group && n % group === group - 1 ? 'closes' : ''}" data-sign=${sign || nothing} @click=${playing && !takers.has(n) ? () => toggle(n) : undefined}></span>`;
    };
    return html`<div class="pile" data-repeats>
      <div class="pile-head"><span>${pile.label}</span>${
        playing && !quick ? html`${step('−', 'take-fewer', fewer)}${step('＋', 'take-more', more)}` : nothing
      }</div>
      <div class="stones" aria-hidden="true">${orders[index].map((_, n) => stone(n))}</div>
    </div>`;
  };

  /** @param {Take | undefined} take */
  const takeButton = (take) =>
    html`<button type="button" class="primary move take" ?disabled=${quick && !take?.play} aria-disabled=${!hands?.ready || !take?.play}
      ?data-passed-over=${quick && anyPicked && take !== chosen} @click=${() => make(take)}
      >${take?.label ?? t(anyPicked ? 'take-not-that-many' : 'take-pick')}</button>`;
  return {
    table: html`<div class="felt piles ${look}" .style=${shape(
      orders.map((order) => order.length),
      group,
    )}>${piles.map(pileView)}</div>`,
    controls: playing ? (quick ? takes : [chosen]).map(takeButton) : nothing,
  };
}
