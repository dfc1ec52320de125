// The frame around the lab's pages, and the addresses that lead to them.
import { html, nothing } from 'lit-html';
import { keepNotebook, language, speak, t } from '../core.js';
import { attempt, foldAll, redraw, show } from '../screen.js';
import { licencesButton } from '../ui/exchange.js';
import { homePage } from './home.js';
import { labPage } from './lab.js';
import { notebookPage } from './notebook.js';
import { publishPage } from './publish.js';

/** @import { Page } from '../main.js' */

const SHELF = 'asobi-lab/';
const LANGUAGE_KEY = 'asobi-lab-language';
/** @type {Record<string, (address: string) => Page>} */
const PAGES = { '': homePage, notebook: notebookPage, publish: publishPage };

/** @type {Page} */
let page;

/** The choice of language is a convenience, so a host that refuses storage just forgets it. @param {string} [tag] */
function rememberedLanguage(tag) {
  try {
    if (tag) localStorage.setItem(LANGUAGE_KEY, tag);
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}

function switchLanguage() {
  speak(language === 'ja' ? 'en' : 'ja');
  rememberedLanguage(language);
  refresh();
}

function refresh() {
  page.refresh?.();
  redraw();
}

function view() {
  document.documentElement.lang = language;
  document.title = [page.title(), t('app-name')].filter(Boolean).join(' | ');
  const link = (/** @type {string} */ name) =>
    html`<a href="#/${name}" aria-current=${location.hash.startsWith(`#/${name}`) ? 'page' : nothing}>${t(name)}</a>`;
  return html`<header class="top on-screen">
      <a class="brand" href=${page.isPrivate?.() ? nothing : '#/'}><i aria-hidden="true"></i>${t('app-name')}</a>
      <nav aria-label=${t('app-name')}>
        ${page.isPrivate?.() ? nothing : html`${link('notebook')}${link('publish')}`}
        <button type="button" lang=${language === 'ja' ? 'en' : 'ja'} @click=${switchLanguage}>${t('other-language')}</button>
      </nav>
    </header>
    <main tabindex="-1">${page.view()}</main>
    <footer class="on-screen"><span>${t('footer')}</span>${licencesButton()}</footer>`;
}

function route() {
  page?.close?.();
  foldAll();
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
  speak(rememberedLanguage() ?? language);
  keepNotebook(SHELF);
  route();
  addEventListener('hashchange', () => {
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
