// The frame around the lab's pages, and the addresses that lead to them.
import { html, nothing } from 'lit-html';
import { keepNotebook, language, speak, t } from '../core.js';
import { setFurigana } from '../furigana.js';
import { preference } from '../preferences.js';
import { announce, attempt, foldAll, redraw, show } from '../screen.js';
import { licencesButton } from '../ui/exchange.js';
import { recoverAddress, returnToVeil, veil } from './address-bar.js';
import { classPage } from './class.js';
import { homePage } from './home.js';
import { JOIN } from './join.js';
import { labPage } from './lab.js';
import { editorPage } from './make-editor.js';
import { galleryPage } from './make-gallery.js';
import { notebookPage } from './notebook.js';
import { publishPage } from './publish.js';
import { startPage } from './start.js';

/** @import { Page } from '../main.js' */

const SHELF = 'asobi-lab/';
/** @type {Record<string, (address: string) => Page>} */
const PAGES = {
  '': homePage,
  class: classPage,
  make: galleryPage,
  'make/edit': editorPage,
  notebook: notebookPage,
  publish: publishPage,
  start: startPage,
};

/** @type {Page} */
let page;

function switchLanguage() {
  speak(language === 'ja' ? 'en' : 'ja');
  preference('language', language);
  refresh();
}

function refresh() {
  page.refresh?.();
  redraw();
}

const hasFurigana = () => preference('furigana') === 'on';

function switchFurigana() {
  preference('furigana', hasFurigana() ? 'off' : 'on');
  redraw();
}

function view() {
  // The last thing announced may be the organiser's findings.
  if (veil(!!page.isPrivate?.())) announce('');
  setFurigana(hasFurigana());
  document.documentElement.lang = language;
  document.title = [page.title(), t('app-name')].filter(Boolean).join(' | ');
  const link = (/** @type {string} */ name) =>
    html`<a href="#/${name}" aria-current=${location.hash.startsWith(`#/${name}`) ? 'page' : nothing}>${t(name)}</a>`;
  return html`<header class="top on-screen">
      <a class="brand" href=${page.isPrivate?.() ? nothing : '#/'}><i aria-hidden="true"></i>${t('app-name')}</a>
      <nav aria-label=${t('app-name')}>
        ${page.isPrivate?.() ? nothing : html`${link('make')}${link('notebook')}`}
        ${language === 'ja' ? html`<button type="button" aria-pressed=${hasFurigana()} @click=${switchFurigana}>${t('furigana')}</button>` : nothing}
        <button type="button" lang=${language === 'ja' ? 'en' : 'ja'} @click=${switchLanguage}>${t('other-language')}</button>
      </nav>
    </header>
    <main tabindex="-1">${page.view()}</main>
    <footer class="on-screen"><span>${t('footer')}</span>${page.isPrivate?.() ? nothing : link('class')}${licencesButton()}</footer>`;
}

function route() {
  page?.close?.();
  foldAll();
  recoverAddress();
  try {
    page = (PAGES[location.hash.split('?')[0].replace(/^[#/]+|\/$/g, '')] ?? labPage)(location.hash);
  } catch (/** @type {any} */ error) {
    const lost = () => html`<section class="card"><h1>${t('cannot-open')}</h1><p>${error.message}</p>
      <p><a class="button primary" href="#/">${t('go-home')}</a></p></section>`;
    page = { view: lost, title: () => t('cannot-open') };
  }
  show(view);
}

export function startLab() {
  speak(preference('language') ?? language);
  keepNotebook(SHELF);
  route();
  addEventListener('hashchange', () => {
    if (location.hash.startsWith(JOIN)) return location.reload();
    if (page.isPrivate?.()) return returnToVeil();
    route();
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  });
  let timer = 0;
  // An import in another tab raises this once for every entry.
  addEventListener('storage', () => {
    clearTimeout(timer);
    timer = window.setTimeout(attempt, 30, refresh);
  });
}
