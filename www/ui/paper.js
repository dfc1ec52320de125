// What goes on A4: a project's report in the order of a 自由研究, or a blank record sheet.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { language, t } from '../core.js';
import { asHtml } from '../files.js';
import { attempt, button, fold } from '../screen.js';
import { Session } from '../session.js';
import { offer } from './exchange.js';
import { dated } from './experiment.js';
import { figureView } from './figure.js';
import { form } from './form.js';
import { chapterView, isBusy, rulesOf, sheetTables } from './paper-chapter.js';
import { factList } from './report.js';

/** @import { Paper } from '#types' */

/** The entries opened for a report, for as long as it is on show. @type {WeakMap<Session, Map<string, Session>>} */
const opened = new WeakMap();

/** The entries that a report prints. One that is no project, such as a pool, prints itself. @param {Session} session */
function chaptersOf(session) {
  const { chapters, project, id } = session.visit;
  if (!id || project !== id) return [session];
  const known = opened.get(session) ?? new Map();
  opened.set(session, known);
  return chapters
    .filter(({ included }) => included)
    .map(({ line }) => {
      const key = `${language} ${line.id} ${line.updated}`;
      if (!known.has(key)) known.set(key, new Session(line.link.address, {}));
      return /** @type {Session} */ (known.get(key));
    });
}

/** What is left empty prints as lines to write on. @param {string} id @param {string} text @param {number} lines */
const writtenPart = (id, text, lines) =>
  html`<section class="part whole"><h2>${t(id)}</h2>${
    text
      ? html`<p class="written">${text}</p>`
      : html`<div class="lines">${Array.from({ length: lines }, () => html`<hr />`)}</div>`
  }</section>`;

/** @param {Paper} paper @param {Session[]} chapters */
function reportPages(paper, chapters) {
  const notes = chapters.map(rulesOf);
  const rules = notes.find((note) => note?.picture) ?? notes.find(Boolean);
  const label = (/** @type {number} */ index) => `${t('paper-experiment')} ${chapters.length > 1 ? index + 1 : ''}`;
  const otherRules = notes.map((note) => (note && note.text !== rules?.text ? note.text : ''));
  return html`${writtenPart('paper-field-motive', paper.motive, 3)}${writtenPart('paper-field-question', paper.question, 1)}
    ${
      rules &&
      html`<section class="part whole"><h2>${t('paper-rules')}</h2>
        <div class="rules"><p class="written">${rules.text}</p>${rules.picture && figureView(rules.picture)}</div></section>`
    }
    ${chapters.map((chapter, index) => chapterView(chapter, paper, label(index), otherRules[index]))}
    ${writtenPart('paper-field-found', paper.found, 4)}${writtenPart('paper-field-reflection', paper.reflection, 3)}
    ${paper.photo ? html`<p class="photo">${t('paper-photo')}</p>` : nothing}
    <p class="hint tool">${t('paper-tool')}</p>`;
}

/** @param {Session} session */
function chapterChoice({ visit, screen, act }) {
  const boxes = () =>
    html`<div class="chapters">${repeat(
      visit.chapters,
      ({ line }) => line.id,
      ({ line, included }) =>
        html`<div class="field toggle"><label><input type="checkbox" .checked=${live(included)}
          @change=${() => attempt(() => act({ include: [line.id, !included] }))} />
          <span>${line.link.label}<small class="hint">${dated(line.updated)} ${line.summary}</small></span></label></div>`,
    )}</div>
    <p><a class="button" href="#/${screen.lab}/explore?new&project=${visit.id}">${t('paper-continue')}</a></p>`;
  return visit.chapters.length ? fold('chapters', t('paper-chapters'), boxes) : nothing;
}

/** @param {Session} session @param {Paper} paper */
export function paperView(session, paper) {
  const { act, visit } = session;
  const blank = visit.focus.paper === 'blank';
  const chapters = blank ? [] : chaptersOf(session);
  // Until the results arrive, a copy would go without them.
  const busy = chapters.some((chapter) => isBusy(chapter, paper));
  const save = () =>
    offer(
      t('paper-save'),
      `${visit.fileName}.html`,
      asHtml(/** @type {Element} */ (document.querySelector('.paper')), paper.title),
    );
  return html`<section class="card on-screen" data-area tabindex="-1">
      <h1>${t(blank ? 'paper-blank' : 'paper-report')}</h1>
      ${blank ? nothing : html`<p class="hint">${t('paper-help')}</p>${form('paper', paper.fields, (write) => act({ write }))}${chapterChoice(session)}`}
      <p class="tools start">${button(t('print'), print, 'primary', busy)}${button(t('paper-save'), save, '', busy)}${button(t('back'), () => act({ paper: null }))}</p>
      ${top === window ? nothing : html`<p class="hint">${t('print-blocked')}</p>`}
    </section>
    <article class="paper ${blank ? 'blank' : ''}" aria-busy=${busy}>
      <h1>${paper.title}</h1>
      <p class="byline">${t('paper-field-author')} <span>${paper.author}</span></p>
      ${blank ? html`${factList(paper.method)}${paper.sheet && sheetTables(paper.sheet)}` : reportPages(paper, chapters)}
    </article>`;
}
