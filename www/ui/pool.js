// Who is in a pool, and what they predicted.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { t } from '../core.js';
import { button } from '../screen.js';
import { requestNotebook } from './exchange.js';
import { factList } from './report.js';

/** @import { MemberView, PoolView } from '#types' */

/** @param {import('../session.js').Session} session @param {PoolView} pool */
export function membersView({ act }, { members, predictions }) {
  const member = (/** @type {MemberView} */ { id, link, summary, counted }) =>
    html`<li><label><input type="checkbox" .checked=${live(counted)} @change=${() => act({ count: [id, !counted] })} />
        <span><b>${link.label}</b> <span class="hint">${summary}</span></span></label>
      ${link.address && html`<a class="button quiet" href=${link.address} aria-label="${link.label} ${t('pool-open')}">${t('pool-open')}</a>`}</li>`;
  return html`${predictions.length ? html`<section class="card"><h2>${t('pool-predictions')}</h2>${factList(predictions)}</section>` : nothing}
    <section class="card" data-area tabindex="-1"><h2>${t('pool-members')} (${members.length})</h2>
      <p class="hint">${t('pool-members-help')}</p><ul class="members">${members.map(member)}</ul>
      <p>${button(t('import'), () => requestNotebook(() => act('look')))}</p>
    </section>`;
}
