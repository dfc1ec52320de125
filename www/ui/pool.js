// Who is in a pool, and what they predicted.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { t } from '../core.js';
import { button, fold } from '../screen.js';
import { requestNotebook } from './exchange.js';
import { form } from './form.js';
import { factList } from './report.js';
import { totalsView } from './totals.js';

/** @import { MemberView, PoolView } from '#types' */

/** @import { Session } from '../session.js' */

/** Judgements beyond a large class's are drawn only on request. */
const CLASS = 40;

/** @param {Session} session @param {PoolView} pool */
export function memberList({ act }, { members }) {
  const member = (/** @type {MemberView} */ { id, link, summary, counted }) =>
    html`<li><label><input type="checkbox" .checked=${live(counted)} @change=${() => act({ count: [id, !counted] })} />
        <span><b>${link.label}</b> <span class="hint">${summary}</span></span></label>
      ${link.address && html`<a class="button quiet" href=${link.address} aria-label="${link.label} ${t('pool-open')}">${t('pool-open')}</a>`}</li>`;
  return html`<ul class="members">${members.map(member)}</ul><p class="hint">${t('pool-members-help')}</p>`;
}

/** @param {PoolView} pool */
export const predictionsView = ({ predictions }) =>
  predictions.length
    ? html`<section class="card">${fold('predictions', t('pool-predictions'), () => factList(predictions))}</section>`
    : nothing;

/** Everyone's words and judgement on one list. @param {Session} session @param {PoolView} pool */
export function judgementsView({ act }, { members }) {
  const judged = members.filter(({ counted, judgement }) => counted && judgement);
  if (!judged.length) return nothing;
  const line = (/** @type {MemberView} */ { id, link, judgement }) =>
    judgement &&
    html`<div role="group" aria-label=${link.label}><div><h3>${link.label} ${judgement.provisional ? html`<span class="tag">${t('class-provisional')}</span>` : nothing}</h3>
        <p><b>${judgement.summary}</b></p>${judgement.words.map((words) => html`<p>${words}</p>`)}</div>
      ${form(`judge-${id}`, judgement.fields, (edits) => act({ judge: [id, edits] }))}</div>`;
  const isOpen = judged.some(({ judgement }) => judgement?.provisional);
  return html`<section class="card" data-area tabindex="-1"><h2>${t('class-judgements')}</h2>
    <p class="hint">${t('class-judgements-help')} ${t('parity-confirm-from-hint')}</p>
    <div class="judgements">${judged.slice(0, CLASS).map(line)}</div>
    ${judged.length > CLASS ? fold('judgements', t('notebook-more'), () => html`<div class="judgements">${judged.slice(CLASS).map(line)}</div>`) : nothing}
    <p>${button(t('class-confirm'), () => act('confirm'), 'primary', !isOpen)}</p></section>`;
}

/** @param {Session} session @param {PoolView} pool */
export function membersView(session, pool) {
  return html`${predictionsView(pool)}
    <section class="card" data-area tabindex="-1"><h2>${t('pool-members')} (${pool.members.length})</h2>
      ${memberList(session, pool)}
      <p>${button(t('import'), () => requestNotebook(() => session.act('look')))}</p>
    </section>${totalsView(session, pool.grid)}${judgementsView(session, pool)}`;
}
