// The verdict card. It asks for its own answers: a quick one, then a closer look unless the first was all calculated.
import { html, nothing } from 'lit-html';
import { call, language, t } from '../core.js';
import { redraw } from '../screen.js';

/** @import { VerdictCard, VerdictRow } from '#types' */
/** @typedef {{id: string, stop: AbortController, busy: boolean, card?: VerdictCard, refusal?: string}} Inquiry */

/** A rule that is changed again within this time is not looked at closely. */
const SETTLE_MS = 300;
/** Finished cards are kept, so that undo shows one at once. */
const MOST_KEPT = 30;

/** By language and rule, oldest first. @type {Map<string, Inquiry>} */
const inquiries = new Map();
let begun = 0;

/** Stops the work on every card that has left the page. */
function prune() {
  for (const [key, { id, stop, busy }] of inquiries) {
    if (document.getElementById(id) || (!busy && inquiries.size <= MOST_KEPT)) continue;
    stop.abort();
    inquiries.delete(key);
  }
}

/** @param {string} rule @param {Inquiry} inquiry */
async function inquire(rule, inquiry) {
  // The page that asked is still being drawn.
  await Promise.resolve();
  prune();
  const { signal } = inquiry.stop;
  const onProgress = (/** @type {{share: number}} */ { share }) => {
    document.querySelector(`#${inquiry.id} progress`)?.setAttribute('value', `${share}`);
    prune();
  };
  try {
    inquiry.card = await call('verdict', { rule, depth: 'quick' }, { signal });
    if (!inquiry.card?.settled) {
      redraw();
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      prune();
      inquiry.card = await call('verdict', { rule }, { signal, onProgress });
    }
  } catch (/** @type {any} */ error) {
    inquiry.refusal = error.message;
  }
  inquiry.busy = false;
  if (!signal.aborted) redraw();
}

/** @param {VerdictRow} row */
const rowView = ({ name, colour, bars }) =>
  html`<tr class="c${colour}"><th scope="row"><i></i>${name}</th>${bars.map(
    ([chance, text]) =>
      html`<td><div><span class="verdict-bar"><span .style=${`width: ${100 * chance}%`}></span></span>${text}</div></td>`,
  )}</tr>`;

/** @param {VerdictCard} card */
export const cardView = ({ headline, tone, measure, columns, rows, facts, notes }) =>
  html`<p class="verdict-headline ${tone}">${headline}</p>
    ${
      columns.length
        ? html`<table>
          <thead><tr><th scope="col">${measure}</th>${columns.map(
            ({ label, value }) => html`<th scope="col">${label}<small>${value}</small></th>`,
          )}</tr></thead>
          <tbody>${rows.map(rowView)}</tbody>
        </table>`
        : nothing
    }
    ${notes.map((note) => html`<p class="verdict-note">${note}</p>`)}
    <dl>${facts.map(({ label, value }) => html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`;

/** The card of a rule that is on the page, once it has one. @param {string | null | undefined} rule */
export const verdictOf = (rule) => inquiries.get(`${language} ${rule}`)?.card;

/** The card of a rule, given as its link text. It never shows another rule's answer. @param {string | null | undefined} rule */
export function verdictView(rule) {
  if (!rule) return nothing;
  const key = `${language} ${rule}`;
  let inquiry = inquiries.get(key);
  if (!inquiry) {
    inquiry = { id: `verdict-${begun++}`, stop: new AbortController(), busy: true };
    inquiries.set(key, inquiry);
    inquire(rule, inquiry);
  }
  const { id, card, busy, refusal } = inquiry;
  return html`<div class="verdict" id=${id} role="group" aria-label=${t('verdict-title')} aria-busy=${busy}>
    ${card ? cardView(card) : html`<p class=${refusal ? 'problem' : 'hint'}>${refusal ?? t('verdict-working')}</p>`}
    ${card && busy ? html`<label class="hint">${t('verdict-refining')}<progress></progress></label>` : nothing}
  </div>`;
}
