// The notebook's table of contents.
import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { ask, t } from '../core.js';
import { keepStorage } from '../keeping.js';
import { attempt, button, closeDialog, fold, isEnter, notify, openDialog, redraw } from '../screen.js';
import { emblem } from '../ui/emblem.js';
import { offerNotebook, requestCode, requestNotebook, storageWarning } from '../ui/exchange.js';
import { dated } from '../ui/experiment.js';

/** @import { Line, Listing } from '#types' */

const PAGE = 30;

/** @param {Line} line @param {unknown} [tools] */
export const lineView = ({ lab, link, summary, updated, unfinished }, tools) =>
  html`<li>
    <div class="entry">
      ${lab && emblem(lab)}
      ${link.address ? html`<a href=${link.address}>${link.label}</a>` : html`<b>${link.label}</b>`}
      ${unfinished ? html`<span class="tag">${t('entry-unfinished')}</span>` : nothing}
      <p class="hint summary">${updated ? html`<time>${dated(updated)}</time>` : nothing}${summary}</p>
    </div>
    ${tools && html`<div class="tools start" role="group" aria-label=${link.label}>${tools}</div>`}
  </li>`;

/** @returns {import('../main.js').Page} */
export function notebookPage() {
  let count = PAGE;
  /** @type {Listing} */
  let listing;
  const refresh = () => {
    listing = ask('notebook', { action: 'list', count });
    if (listing.total) keepStorage();
  };
  const change = (/** @type {object} */ request) => {
    const reply = ask('notebook', request);
    refresh();
    return reply;
  };
  refresh();

  const remove = (/** @type {Line} */ { id }) => {
    // The export also undoes a deletion for which the bin had no room.
    const { text } = change({ action: 'delete', id });
    closeDialog();
    const run = () => {
      change({ action: 'import', text });
      notify(undefined);
    };
    notify({ text: t('entry-deleted'), action: { label: t('entry-restore'), run } });
  };
  const emptyBin = () => {
    const empty = () => {
      change({ action: 'emptyBin' });
      closeDialog();
      notify(undefined);
    };
    openDialog(
      t('bin-empty'),
      () => html`<p>${t('bin-empty-help')}</p><p>${button(t('bin-empty'), empty, 'primary')}</p>`,
    );
  };
  const restore = (/** @type {Line} */ { id }) => {
    change({ action: 'restore', id });
    notify(undefined);
  };
  const binView = () => html`<p class="hint">${t('notebook-bin-help')}</p>
    <ul class="entries">${listing.bin.map((line) =>
      lineView(
        line,
        button(t('entry-restore'), () => restore(line), 'quiet'),
      ),
    )}</ul>
    <p>${button(t('bin-empty'), emptyBin)}</p>`;
  const manage = (/** @type {Line} */ line) => {
    const save = () => {
      change({ action: 'rename', id: line.id, title: document.querySelector('dialog')?.querySelector('input')?.value });
      closeDialog();
    };
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (!isEnter(event)) return;
      // The same keystroke would otherwise press the button that gets the focus back.
      event.preventDefault();
      attempt(save);
    };
    const name = html`<label class="field">${t('field-title')}<input type="text" value=${line.link.label} @keydown=${onKey} /></label>`;
    openDialog(
      t('entry-tools'),
      () => html`${line.link.address && name}<p class="tools start">${line.link.address && button(t('entry-rename'), save, 'primary')}
        ${button(t('export'), () => offerNotebook(line.id))}${button(t('entry-delete'), () => remove(line))}</p>`,
    );
  };
  const tools = (/** @type {Line} */ line) =>
    html`<button type="button" class="quiet" aria-label=${t('entry-tools')} @click=${() => manage(line)}>⋯</button>`;
  const list = (/** @type {string} */ id, /** @type {Line[]} */ lines) =>
    lines.length
      ? html`<section class="card" data-area tabindex="-1"><h2>${t(id)}</h2><p class="hint">${t(`${id}-help`)}</p>
          <ul class="entries">${repeat(
            lines,
            (line) => line.id,
            (line) => lineView(line, line.stored ? tools(line) : undefined),
          )}</ul></section>`
      : nothing;
  const more = () => {
    count += 3 * PAGE;
    refresh();
    redraw();
  };

  const view = () => html`<div class="lab-head"><h1>${t('notebook')}</h1></div>
    ${storageWarning(listing.trouble)}
    ${list('notebook-unreadable', listing.unreadable)}${list('notebook-projects', listing.projects)}${list('notebook-pools', listing.pools)}${list('notebook-entries', listing.lines)}
    ${listing.total ? nothing : html`<p class="card">${t('notebook-empty')}</p>`}
    ${listing.total > listing.lines.length ? html`<p class="tools">${button(t('notebook-more'), more)}</p>` : nothing}
    <p class="tools start">${button(t('import'), () => requestNotebook(refresh))}${button(t('export-all'), () => offerNotebook())}${button(t('open-code'), requestCode)}</p>
    ${listing.bin.length ? html`<section class="card" data-area tabindex="-1">${fold('bin', t('notebook-bin'), binView)}</section>` : nothing}`;
  return { view, refresh, title: () => t('notebook') };
}
