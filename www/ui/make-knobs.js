// The editor's rows of buttons. Each button holds the rule that it leads to.
import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { pieceView } from './piece.js';

/** @import { Chip, Editor, Knob, Shelf } from '#types' */

/** @param {Knob} knob @param {Editor} editor @param {(rule: string) => void} choose */
function knobView({ key, label, number, chips }, { turns }, choose) {
  const chipView = (/** @type {Chip} */ chip) =>
    html`<button type="button" aria-pressed=${chip.on ?? nothing} aria-disabled=${chip.rule === null}
      @click=${() => chip.rule !== null && choose(chip.rule)}>${chip.label}</button>`;
  const half = chips.length / 2;
  const row =
    number === null
      ? html`<div class="shortcuts">${chips.map(chipView)}</div>`
      : html`<div class="steps" data-repeats>${chips.slice(0, half).map(chipView)}<output>${number}</output>${chips.slice(half).map(chipView)}</div>`;
  const strip = () => html`<p class="turn-strip" aria-hidden="true">${turns.map((piece) => pieceView(piece))}…</p>`;
  return html`<div class="knob ${number === null ? '' : 'counts'}" role="group" aria-label=${label}>
    <b aria-hidden="true">${label}</b>${row}${key === 'order' ? strip() : nothing}</div>`;
}

/** @param {Editor} editor @param {Shelf} shelf @param {(rule: string) => void} choose */
export const knobsView = (editor, shelf, choose) =>
  html`<div class="knobs">${repeat(
    editor.knobs.filter((knob) => knob.shelf === shelf),
    (knob) => knob.key,
    (knob) => knobView(knob, editor, choose),
  )}</div>`;
