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
    notify({ text: t(copy(text) ? 'copied' : 'copy-failed') });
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
  const { name, text } = ask('notebook', { action: 'export', id });
  offer(t('export'), `${name}.json`, text);
}

/** Offers an entry as a short code, and as a file. @param {string} title @param {string} id */
export function offerHandIn(title, id) {
  const { name, text } = ask('notebook', { action: 'export', id });
  /** @type {string} */
  let code;
  try {
    code = ask('notebook', { action: 'export', id, as: 'code' }).text;
  } catch {
    return offerNotebook(id);
  }
  openDialog(
    title,
    () => html`${copyBox(t('hand-in-code'), code, 4)}
      <p>${button(t('save-file'), () => download(`${name}.json`, text))} <span class="hint">${name}.json</span></p>`,
  );
}

/**
 * Asks for pasted text or files. The dialog stays open, with the text, if `take` throws.
 * @param {string} title
 * @param {string} help
 * @param {(files: {name?: string, text: string}[]) => unknown} take may return something to say, or a dialog to open
 * @param {{accept: string, multiple?: boolean}} [files]
 */
export function request(title, help, take, files) {
  /** The ways to read a text that was refused as ambiguous. @type {{text: string, label: string}[]} */
  let readings = [];
  const finish = async (/** @type {Parameters<typeof take>[0]} */ given) => {
    let next;
    try {
      next = await take(given);
    } catch (/** @type {any} */ error) {
      readings = error.readings ?? [];
      throw error;
    }
    closeDialog();
    notify(typeof next === 'string' ? { text: next } : undefined);
    if (typeof next === 'function') next();
  };
  /** @param {File[]} chosen @param {string} [encoding] */
  const read = async (chosen, encoding) => {
    ask('notebook', { action: 'checkSize', bytes: chosen.reduce((sum, file) => sum + file.size, 0) });
    const texts = chosen.map(async (file) => ({ name: file.name, text: await readText(file, encoding) }));
    await finish(await Promise.all(texts)).catch((error) => {
      if (error.code !== 'not-utf8' || encoding) throw error;
      // Japanese Excel saves in this encoding unless told otherwise.
      notify({ text: error.message, action: { label: t('read-shift-jis'), run: () => read(chosen, 'shift_jis') } });
    });
  };
  const choose = (/** @type {HTMLInputElement} */ input) => {
    const chosen = [...(input.files ?? [])];
    input.value = '';
    return read(chosen);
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
      <p class="tools start">${button(t('read-in'), () => finish(pasted()), 'primary')}
        ${readings.map(({ text, label }) => button(label, () => finish([{ text }])))}</p>`,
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
