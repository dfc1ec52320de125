// A link as a QR code.
import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ask, t } from '../core.js';

/** The lab's own web address, unless it was opened from disk. */
export const labAddress = location.protocol.startsWith('http') ? location.href.split('#')[0] : undefined;

/** @param {string} link */
export const qrView = (link) =>
  guard([link, t('class-qr')], () => {
    /** @type {import('#types').Qr | null} */
    const qr = ask('class', { action: 'qr', link, scratch: true });
    return qr
      ? html`<svg class="qr" role="img" aria-label=${t('class-qr')} viewBox="0 0 ${qr.size} ${qr.size}"><path d=${qr.path} /></svg>`
      : html`<p class="warning">${t('class-qr-too-long')}</p>`;
  });
