// Keeps the notebook without being asked, and offers a file where the browser may still erase it.
import { html, nothing } from 'lit-html';
import { ask, t } from './core.js';

import { button, redraw } from './screen.js';
import { offerNotebook } from './ui/exchange.js';

let asked = false;
/** Safari erases what a page stored after seven days unused, and any browser may drop a foreign frame's storage. */
let mayBeErased = false;

/** Asks the browser, once, never to evict the notebook, and guards what found no room against leaving. */
export async function keepStorage() {
  if (asked) return;
  asked = true;
  addEventListener('beforeunload', (event) => {
    if (ask('notebook', { action: 'status' }).unsaved) event.preventDefault();
  });
  const granted = await navigator.storage?.persist?.().catch(() => false);
  mayBeErased = top !== window || (!granted && navigator.vendor.startsWith('Apple'));
  if (mayBeErased) redraw();
}

/** At the end of a piece of work. @param {import('./session.js').Session} session */
export function keepOffer({ visit, screen, options }) {
  if (!visit.id || options.scratch) return nothing;
  keepStorage();
  if (!mayBeErased || !visit.finished || visit.trouble || screen.study?.private) return nothing;
  return html`<p class="hint keep on-screen">${t('keep-help')} ${button(t('save-file'), () => offerNotebook(visit.id))}</p>`;
}
