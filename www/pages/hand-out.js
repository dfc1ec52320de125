// A study in pupils' hands. Several may share one device, so none carries on with a record without choosing it.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ask, t } from '../core.js';
import { attempt, button, fold, redraw } from '../screen.js';
import { Session } from '../session.js';
import { offerHandIn } from '../ui/exchange.js';
import { dated } from '../ui/experiment.js';
import { qrView } from '../ui/qr.js';

/** @import { Line, Published, Visit } from '#types' */

/** @typedef {{change: () => void, lab?: string}} Hands `change` lets someone else have the device. */
/** @typedef {{lab: string, hash: string, onAddress: () => void}} Link The link that a hand-out was opened by. */

const MOST_LISTED = 200;
const MOST_CHARACTERS = 40;

const toTop = () => document.querySelector('main')?.scrollTo(0, 0);

/** @param {Session} session @param {string} [lab] the address of the teacher's lab, if the hand-out came by link */
function handInForm(session, lab) {
  const { screen, visit, act, options } = session;
  const [caution, isPossible] = screen.study?.handIn ?? [];
  const warning = caution && html`<p class="warning">${caution}</p>`;
  if (!isPossible) return warning;
  const scanned = () => {
    const { text } = ask('notebook', { action: 'export', id: visit.id, as: 'code' });
    return html`<p class="show-teacher">${t('class-show-teacher')}</p>${qrView(`${lab}#/class?in=${text}`)}`;
  };
  const ways = () => html`${lab ? scanned() : nothing}
    <p>${button(t('class-other-ways'), () => offerHandIn(t('hand-in'), visit.id), lab ? 'quiet' : 'primary')}</p>`;
  // A preview keeps nothing, so it has nothing to hand in.
  const isReady = screen.author.trim() && !options.scratch;
  return html`${warning}<label class="field">${t('hand-in-name')}<input type="text" maxlength=${MOST_CHARACTERS} .value=${live(screen.author)}
      @input=${(/** @type {any} */ event) => act({ write: { author: event.target.value } })} /></label>
    ${isReady ? ways() : html`<p class="hint">${t('class-name-first')}</p>`}`;
}

/**
 * Handing in, as what stands above the study and what stands below it. It comes first once the study is over.
 * @param {Session} session @param {Hands} [hands]
 */
export function handInViews(session, hands) {
  const { screen, visit } = session;
  if (!screen.study || screen.paper) return [nothing, nothing];
  const next = hands && html`<p class="on-screen">${button(t('hand-in-next'), hands.change, 'quiet')}</p>`;
  const form = () => handInForm(session, hands?.lab);
  if (screen.study.done && !visit.focus.row) {
    return [html`<section class="card hand-in on-screen"><h2>${t('hand-in')}</h2>${form()}</section>`, next];
  }
  if (screen.study.private) return [nothing, screen.game ? nothing : next];
  return [nothing, html`<section class="card on-screen">${fold('hand-in', t('hand-in'), form)}</section>${next}`];
}

/**
 * Opens the record that the address names, or asks which, and returns the page's view.
 * @param {Published} work
 * @param {(session: Session, hands: Hands) => unknown} view
 * @param {Link} [link]
 */
export function openHandOut({ address, handOut, fixed, title }, view, link) {
  const start = link?.hash ?? '#';
  /** So that a reload returns to the same record. Some frames refuse this, and then ask whose it is. @param {string} id */
  const remember = (id) => {
    try {
      if (location.hash !== start + id) history.replaceState(null, '', start + id);
    } catch {}
    link?.onAddress();
  };
  /** @type {Session | undefined} */
  let session;
  /** @type {Line[]} */
  let lines = [];
  const open = (/** @type {string} */ query) => {
    let wasOver = false;
    const onVisit = (/** @type {Visit} */ { id, screen, focus }) => {
      remember(id);
      // Handing in appears at the top, and its whole code must be in view.
      const isOver = !!screen.study?.done && !focus.row;
      if (isOver && !wasOver) queueMicrotask(toTop);
      wasOver = isOver;
    };
    session = new Session(`${address}&${handOut}&${query}`, { fixed, onVisit });
  };
  const list = () => {
    session?.close();
    session = undefined;
    lines = ask('notebook', { action: 'list', count: MOST_LISTED }).lines;
  };
  const then = (/** @type {() => void} */ change) => () => {
    change();
    redraw();
    toTop();
  };
  const changeHands = then(() => {
    list();
    remember('');
  });
  list();
  const own = lines.find(({ id }) => id === location.hash.slice(start.length));
  if (own || !lines.length) open(own ? `entry=${own.id}` : 'new');
  addEventListener('storage', () => attempt(() => session?.act('look')));

  const record = (/** @type {Line} */ { id, author, updated, unfinished }) => {
    const resume = then(() => open(`entry=${id}`));
    return html`<li>${button(author || t('hand-in-unnamed'), resume)}
      <span class="hint">${dated(updated)} ${unfinished ? t('entry-unfinished') : nothing}</span></li>`;
  };
  const begin = then(() => open('new'));
  return () => {
    document.title = title;
    if (session) return view(session, { change: changeHands, lab: link?.lab });
    return html`<section class="card"><h1>${t('hand-in-who')}</h1><p>${button(t('hand-in-new'), begin, 'primary')}</p>
      <ul class="members">${lines.map(record)}</ul></section>`;
  };
}
