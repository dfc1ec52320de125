// A study in pupils' hands. Several may share one device, so none carries on with a record without choosing it.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ask, t } from '../core.js';
import { attempt, button, redraw } from '../screen.js';
import { Session } from '../session.js';
import { offerHandIn } from '../ui/exchange.js';
import { dated } from '../ui/experiment.js';

/** @import { Line, Published } from '#types' */

const MOST_LISTED = 200;

/** A preview keeps nothing, so it has nothing to hand in. @param {Session} session @param {() => void} [changeHands] */
export function handInView({ screen, visit, act, options }, changeHands) {
  const next = changeHands && button(t('hand-in-next'), changeHands, 'quiet');
  if (screen.study?.private && !screen.study.done) return screen.game || !next ? nothing : html`<p>${next}</p>`;
  return html`<section class="card on-screen"><h2>${t('hand-in')}</h2><p class="hint">${t('hand-in-help')}</p>
    <label class="field">${t('hand-in-name')}<input type="text" maxlength="40" .value=${live(screen.author)}
      @input=${(/** @type {any} */ event) => act({ write: { author: event.target.value } })} /></label>
    <p class="tools start">${button(t('hand-in-button'), () => offerHandIn(t('hand-in'), visit.id), 'primary', options.scratch)}${next}</p>
  </section>`;
}

/** So that a reload returns to the same record. Some frames refuse this, and then ask whose it is. @param {string} id */
function remember(id) {
  try {
    if (location.hash.slice(1) !== id) history.replaceState(null, '', `#${id}`);
  } catch {}
}

/**
 * Opens the record that the address names, or asks which, and returns the page's view.
 * @param {Published} work
 * @param {(session: Session, changeHands: () => void) => unknown} view
 */
export function openHandOut({ address, handOut, fixed, title }, view) {
  /** @type {Session | undefined} */
  let session;
  /** @type {Line[]} */
  let lines = [];
  const open = (/** @type {string} */ query) => {
    session = new Session(`${address}&${handOut}&${query}`, { fixed, onVisit: (visit) => remember(visit.id) });
  };
  const list = () => {
    session?.close();
    session = undefined;
    lines = ask('notebook', { action: 'list', count: MOST_LISTED }).lines;
  };
  const then = (/** @type {() => void} */ change) => () => {
    change();
    redraw();
    scrollTo(0, 0);
  };
  const changeHands = then(() => {
    list();
    remember('');
  });
  list();
  const own = lines.find(({ id }) => id === location.hash.slice(1));
  if (own || !lines.length) open(own ? `entry=${own.id}` : 'new');
  addEventListener('storage', () => attempt(() => session?.act('look')));

  const record = (/** @type {Line} */ { id, author, updated, unfinished }) => {
    const resume = then(() => open(`entry=${id}`));
    return html`<li>${button(author || t('hand-in-unnamed'), resume)}
      <span class="hint">${dated(updated)} ${unfinished ? t('entry-unfinished') : nothing}</span></li>`;
  };
  const begin = then(() => open('new'));
  return () => {
    // A title may give away what a study is looking for.
    document.title = session && !session.screen.study?.private ? title : t('tab-study');
    if (session) return view(session, changeHands);
    return html`<section class="card"><h1>${t('hand-in-who')}</h1><p>${button(t('hand-in-new'), begin, 'primary')}</p>
      <ul class="members">${lines.map(record)}</ul></section>`;
  };
}
