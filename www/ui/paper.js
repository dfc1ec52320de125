// What goes on A4: a project's report in the order of a 自由研究, or a blank record sheet.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ask, language, t } from '../core.js';
import { asHtml } from '../files.js';
import { attempt, button, fold, redraw } from '../screen.js';
import { Session } from '../session.js';
import { offer } from './exchange.js';
import { dated } from './experiment.js';
import { figureView } from './figure.js';
import { form } from './form.js';
import { chapterView, isBusy, rulesOf, sheetTables } from './paper-chapter.js';
import { factList } from './report.js';

/** @import { Line, Listing, Paper } from '#types' */
/** @import { Printed } from './paper-chapter.js' */

/** How many more of the notebook's entries a report offers at a time. */
const OFFERED = 30;

/** The entries opened for a report, for as long as it is on show. @type {WeakMap<Session, Map<string, Session>>} */
const opened = new WeakMap();

/** The entries that a report prints. One that is no project, such as a pool, prints itself. @param {Session} session @returns {Printed[]} */
function chaptersOf(session) {
  const { chapters, project, id } = session.visit;
  if (!id || project !== id) return [{ session, contrast: '', tally: null }];
  const known = opened.get(session) ?? new Map();
  opened.set(session, known);
  return chapters
    .filter(({ tally }) => tally?.sections.length !== 0)
    .map(({ line, contrast, tally }) => {
      const key = `${language} ${line.id} ${line.updated}`;
      if (!known.has(key)) known.set(key, new Session(line.link.address, {}));
      return { session: known.get(key), contrast, tally };
    });
}

/** What is left empty prints as lines to write on. @param {string} id @param {string} text @param {number} lines */
const writtenPart = (id, text, lines) =>
  html`<section class="part whole"><h2>${t(id)}</h2>${
    text
      ? html`<p class="written">${text}</p>`
      : html`<div class="lines">${Array.from({ length: lines }, () => html`<hr />`)}</div>`
  }</section>`;

/** @param {Paper} paper @param {Printed[]} chapters */
function reportPages(paper, chapters) {
  const notes = chapters.map(({ session }) => rulesOf(session));
  const rules = notes.find((note) => note?.picture) ?? notes.find(Boolean);
  // A chapter states its rules unless they are the last that were stated.
  const otherRules = notes.map((note, index) =>
    note && note.text !== (notes.slice(0, index).findLast(Boolean) ?? rules)?.text ? note.text : '',
  );
  return html`${writtenPart('paper-field-motive', paper.motive, 3)}${writtenPart('paper-field-question', paper.question, 1)}
    ${
      rules &&
      html`<section class="part whole"><h2>${t('paper-rules')}</h2>
        <div class="rules"><p class="written">${rules.text}</p>${rules.picture && figureView(rules.picture)}</div></section>`
    }
    ${chapters.map((chapter, index) => chapterView(chapter, paper, chapters.length > 1 ? `${index + 1}` : '', otherRules[index]))}
    ${writtenPart('paper-field-found', paper.found, 4)}${writtenPart('paper-field-reflection', paper.reflection, 3)}
    ${paper.photo ? html`<p class="photo">${t('paper-photo')}</p>` : nothing}
    <p class="hint tool">${t('paper-tool')}</p>`;
}

/** What each report offers to take in. A row stays where it is when it is unticked. @type {WeakMap<Session, {lines: Line[], read: number, total: number}>} */
const offers = new WeakMap();

/** Offers the report's own entries, then more and more of the notebook's. @param {Session} session */
function offerMore(session) {
  const { lines, read } = offers.get(session) ?? { lines: session.visit.chapters.map(({ line }) => line), read: 0 };
  /** @type {Listing} */
  const listing = ask('notebook', { action: 'list', count: read + OFFERED });
  const others = listing.lines.filter(({ id, printable }) => printable && !lines.some((line) => line.id === id));
  const offer = { lines: [...lines, ...others], read: read + OFFERED, total: listing.total };
  offers.set(session, offer);
  return offer;
}

/** @param {Session} session */
function chapterChoice(session) {
  const { visit, screen, act } = session;
  const box = (/** @type {Line} */ { id, link, updated, summary }) => {
    const included = visit.chapters.some(({ line }) => line.id === id);
    return html`<div class="field toggle"><label><input type="checkbox" .checked=${live(included)}
      @change=${() => attempt(() => act({ include: [id, !included] }))} />
      <span>${link.label}<small class="hint">${dated(updated)} ${summary}</small></span></label></div>`;
  };
  const more = () => {
    offerMore(session);
    redraw();
  };
  const boxes = () => {
    const { lines, read, total } = offers.get(session) ?? offerMore(session);
    return html`<div class="chapters">${lines.map(box)}</div>
      <p class="tools start">${read < total ? button(t('notebook-more'), more) : nothing}
        <a class="button" href="#/${screen.lab}/explore?new&project=${visit.id}">${t('paper-continue')}</a></p>`;
  };
  return visit.id && visit.project === visit.id ? fold('chapters', t('paper-chapters'), boxes) : nothing;
}

/** @param {Session} session @param {Paper} paper @param {boolean} [isStep] in the guided path, which has its own heading and way back */
export function paperView(session, paper, isStep) {
  const { act, visit } = session;
  const blank = visit.focus.paper === 'blank';
  const chapters = blank ? [] : chaptersOf(session);
  // Until the results arrive, a copy would go without them.
  const busy = chapters.some((chapter) => !chapter.tally && isBusy(chapter.session, paper));
  const save = () =>
    offer(
      t('paper-save'),
      `${visit.fileName}.html`,
      asHtml(/** @type {Element} */ (document.querySelector('.paper')), paper.title),
    );
  return html`<section class="card on-screen" data-area tabindex="-1">
      ${isStep ? nothing : html`<h1>${t(blank ? 'paper-blank' : 'paper-report')}</h1>`}
      ${blank ? nothing : html`<p class="hint">${t('paper-help')}</p>${form('paper', paper.fields, (write) => act({ write }))}${chapterChoice(session)}`}
      <p class="tools start">${button(t('print'), print, 'primary', busy)}${button(t('paper-save'), save, '', busy)}${isStep ? nothing : button(t('back'), () => act({ paper: null }))}</p>
      ${top === window ? nothing : html`<p class="hint">${t('print-blocked')}</p>`}
    </section>
    <article class="paper ${blank ? 'blank' : ''}" aria-busy=${busy}>
      <h2 class="title">${paper.title}</h2>
      <p class="byline">${t('paper-field-author')} <span>${paper.author}</span></p>
      ${blank ? html`${factList(paper.method)}${paper.sheet && sheetTables(paper.sheet)}` : reportPages(paper, chapters)}
    </article>`;
}
