// Dialogs that take text out of the page and bring it in. Each works as a file and as text to copy or paste.
import { html } from 'lit-html';
import notices from '#built/notices.js';
import { ask, t } from '../core.js';
import { copy, download, readText } from '../files.js';
import { attempt, button, closeDialog, notify, openDialog } from '../screen.js';

/** A longer text would take seconds to lay out. The button still copies all of it. */
const MOST_SHOWN = 100_000;

/** A read-only box with a button that copies it. @param {string} label @param {string} text @param {number} [rows] */
export function copyBox(label, text, rows = 2) {
  const copyAll = (/** @type {Event} */ event) => {
    /** @type {Element} */ (event.target).parentElement?.querySelector('textarea')?.select();
    copy(text);
    notify({ text: t('copied') });
  };
  return html`<div class="copy-box">
    <label>${label}<textarea readonly rows=${rows} .value=${text.length > MOST_SHOWN ? t('too-long-to-show') : text}></textarea></label>
    <button type="button" @click=${copyAll}>${t('copy')}</button>
  </div>`;
}

/** @param {string} title @param {string} name @param {string} text @param {string} [file] if it differs from the text */
export function offer(title, name, text, file = text) {
  openDialog(
    title,
    () => html`<p>${button(t('save-file'), () => download(name, file), 'primary')} <span class="hint">${name}</span></p>
      <p class="hint">${t('save-blocked')}</p>
      ${copyBox(t('as-text'), text, 5)}`,
  );
}

/** @param {string} [id] one entry, or else the whole notebook */
export function offerNotebook(id) {
  offer(t('export'), `asobi-${id ?? 'notebook'}.json`, ask('notebook', { action: 'export', id }).text);
}

/**
 * Asks for pasted text or files. The dialog stays open, with the text, if `take` throws.
 * @param {string} title
 * @param {string} help
 * @param {(files: {name?: string, text: string}[]) => string | void} take may return something to say
 * @param {{accept: string, multiple?: boolean}} [files]
 */
export function request(title, help, take, files) {
  const finish = (/** @type {Parameters<typeof take>[0]} */ given) => {
    const text = take(given);
    closeDialog();
    notify(text ? { text } : undefined);
  };
  const choose = async (/** @type {HTMLInputElement} */ input) => {
    const chosen = [...(input.files ?? [])];
    input.value = '';
    ask('notebook', { action: 'checkSize', bytes: chosen.reduce((sum, file) => sum + file.size, 0) });
    finish(await Promise.all(chosen.map(async (file) => ({ name: file.name, text: await readText(file) }))));
  };
  const pasted = () => [{ text: /** @type {HTMLTextAreaElement} */ (document.querySelector('dialog textarea')).value }];
  openDialog(
    title,
    () => html`<p>${help}</p>
      ${
        files &&
        html`<label class="field">${t('choose-file')}<input type="file" accept=${files.accept} ?multiple=${files.multiple}
          @change=${(/** @type {any} */ event) => attempt(() => choose(event.target))} /></label>`
      }
      <label class="field">${t('paste-here')}<textarea rows="5" spellcheck="false"></textarea></label>
      <p>${button(t('read-in'), () => finish(pasted()), 'primary')}</p>`,
  );
}

/** @param {() => void} then */
export function requestNotebook(then) {
  const take = (/** @type {{name?: string, text: string}[]} */ files) => {
    const { message } = ask('notebook', { action: 'import', files });
    then();
    return message;
  };
  request(t('import'), t('import-help'), take, { accept: '.json,.txt', multiple: true });
}

export const requestCode = () =>
  request(t('open-code'), t('open-code-help'), ([{ text }]) => location.assign(ask('follow', { text })));

/** @param {[hash: string, code: string]} share */
export function offerSetup([hash, code]) {
  const link = new URL(hash, location.href).href;
  openDialog(
    t('share'),
    () => html`<p>${t('share-help')}</p>${copyBox(t('share-code'), code)}
      ${copyBox(t(location.protocol === 'file:' ? 'share-link-local' : 'share-link'), link)}`,
  );
}

/** Says that the browser will not keep the notebook. @param {string | null} trouble */
export const storageWarning = (trouble) =>
  trouble &&
  html`<div class="warning on-screen" role="alert"><p>${trouble}</p>${button(t('export'), () => offerNotebook())}</div>`;

export const licencesButton = () =>
  button(
    t('licences'),
    () => openDialog(t('licences'), () => html`<pre lang="en" tabindex="0">${notices}</pre>`),
    'quiet',
  );
