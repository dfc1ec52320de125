// Draws the page, and holds the few things that any part may raise: a dialog, a notice, an announcement.
import { html, nothing, render } from 'lit-html';
import { t } from './core.js';
import { annotate } from './furigana.js';

/** @type {() => unknown} */
let view = () => nothing;
/** @type {{title: string, body: () => unknown} | undefined} */
let dialog;
/** @type {{text: string, action?: {label: string, run: () => void}} | undefined} */
let notice;
let announcement = '';

/** @param {() => unknown} next */
export function show(next) {
  view = next;
  dialog = notice = undefined;
  redraw();
}

export function redraw() {
  const focused = document.activeElement;
  const area = focused?.closest('[data-area]');
  render(html`${view()}${overlays()}`, document.body);
  annotate();
  const box = document.querySelector('dialog');
  if (box && !box.open) box.showModal();
  // A button that went away must not drop a keyboard user back at the top of the page.
  if (area && focused && (!focused.isConnected || focused.matches(':disabled'))) {
    const heir = area.isConnected ? (area.querySelector('.primary:enabled') ?? area) : document.querySelector('main');
    /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
  }
}

/** @param {string} title @param {() => unknown} body */
export function openDialog(title, body) {
  dialog = { title, body };
  redraw();
}

export function closeDialog() {
  document.querySelector('dialog')?.close();
  dialog = undefined;
  redraw();
}

/** Says something at the foot of the screen, or takes it away. @param {typeof notice} next */
export function notify(next) {
  notice = next;
  redraw();
}

/** Tells a screen reader, with the next redraw. @param {string} text */
export function announce(text) {
  announcement = text;
}

/** Runs something that the core may refuse, and says why if it does. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (/** @type {any} */ error) {
    notify({ text: error.message });
  }
}

/** @param {string} label @param {() => unknown} run @param {string} [kind] @param {boolean} [disabled] */
export const button = (label, run, kind = '', disabled = false) =>
  html`<button type="button" class=${kind} ?disabled=${disabled} @click=${() => attempt(run)}>${label}</button>`;

/**
 * Enter also confirms a word in a Japanese input method, where Safari reports only the key code.
 * @param {KeyboardEvent} event
 */
export const isEnter = (event) => event.key === 'Enter' && !event.isComposing && event.keyCode !== 229;

/** @type {Set<string>} */
const unfolded = new Set();

/**
 * A disclosure whose content is made only while it is open, so a hidden answer is not even in the page.
 * @param {string} key
 * @param {unknown} label
 * @param {() => unknown} content
 * @param {boolean} [forced]
 */
export function fold(key, label, content, forced = false) {
  if (forced) unfolded.add(key);
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!unfolded.delete(key)) unfolded.add(key);
    redraw();
  };
  const open = unfolded.has(key);
  return html`<details ?open=${open}><summary @click=${toggle}>${label}</summary>${open ? content() : nothing}</details>`;
}

/** @param {string} key */
export const unfold = (key) => unfolded.add(key);
export const foldAll = () => unfolded.clear();

const noticeBar = () =>
  html`<div class="notice" role="alert">${
    notice &&
    html`<p>${notice.text}</p>${notice.action && button(notice.action.label, notice.action.run)}
      ${button(t('close'), () => notify(undefined))}`
  }</div>`;

const overlays = () =>
  html`<div class="unseen" role="status">${announcement}</div>${
    dialog
      ? html`<dialog aria-labelledby="dialog-title" @cancel=${closeDialog}>
          <header><h2 id="dialog-title">${dialog.title}</h2>${button(t('close'), closeDialog, 'quiet')}</header>
          ${dialog.body()}${noticeBar()}
        </dialog>`
      : noticeBar()
  }`;
