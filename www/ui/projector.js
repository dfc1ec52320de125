// A pool for the whole room: one finding and one chart at a time. The core has taken the names out.
import { html, nothing } from 'lit-html';
import { t } from '../core.js';
import { button, redraw } from '../screen.js';
import { figureView } from './figure.js';

/** A presenter's remote sends the page keys. @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** @param {import('../session.js').Session} session @param {string} exit @param {() => void} onClose @returns {import('../main.js').Page} */
export function projector(session, exit, onClose) {
  // The history keeps the place over a reload.
  let place = history.state?.slide ?? 0;
  const turn = (/** @type {number} */ by) => {
    place += by;
    redraw();
    if (by) history.replaceState({ slide: place }, '');
  };
  const onKey = (/** @type {KeyboardEvent} */ { key }) =>
    key === 'Escape' ? location.assign(exit) : turn(KEYS[key] ?? 0);
  addEventListener('keydown', onKey);

  const view = () => {
    const { value, busy } = session.report('slides');
    /** @type {import('#types').Section[]} */
    const slides = value?.sections ?? [];
    if (value) place = Math.max(0, Math.min(place, slides.length - 1));
    const slide = slides[place];
    const isProvisional = session.screen.study?.pool?.members.some((one) => one.counted && one.judgement?.provisional);
    return html`<div class="projector" aria-busy=${busy} data-area tabindex="-1">
      <p class="topic">${slide?.title} ${isProvisional ? html`<span class="tag">${t('class-provisional')}</span>` : nothing}</p>
      <h1 aria-live="polite">${slide?.finding ?? t(busy ? 'working' : 'class-no-slides')}</h1>
      ${slide ? figureView(slide.figures[0]) : html`<figure></figure>`}
      <p class="tools"><a class="button quiet" href=${exit}>${t('close')}</a>
        ${button(t('class-previous'), () => turn(-1), '', place === 0)}
        ${slide && html`<span>${place + 1} / ${slides.length}</span>`}
        ${button(t('study-onward'), () => turn(1), 'primary', place >= slides.length - 1)}</p>
    </div>`;
  };
  const close = () => {
    removeEventListener('keydown', onKey);
    onClose();
  };
  return { view, close, title: () => t('class') };
}
