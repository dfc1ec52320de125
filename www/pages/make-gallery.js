// The workshop's first page: games to play or to change, the user's own first.
import { html, nothing } from 'lit-html';
import { ask, t } from '../core.js';
import { button } from '../screen.js';
import { requestCode } from '../ui/exchange.js';
import { pieceView } from '../ui/piece.js';
import { surfaceView } from '../ui/surface.js';

/** @param {import('#types').Exhibit} exhibit */
const exhibitView = ({ name, line, surface, pieces, dice, play, edit }) =>
  html`<li class="card exhibit">
    <a class="thumbnail" href=${edit} tabindex="-1" aria-hidden="true">${surfaceView(surface)}
      <span class="cast">${pieces.map((piece) => pieceView(piece))}${dice ? html`<i class="die-sign"></i>` : nothing}</span></a>
    <h3>${name}</h3>
    <p class="hint">${line}</p>
    <p class="pair">
      ${play && html`<a class="button" href=${play} aria-label="${t('tab-play')} (${name})">${t('tab-play')}</a>`}
      <a class="button primary" href=${edit} aria-label="${t('make-change')} (${name})">${t('make-change')}</a>
    </p>
  </li>`;

/** @param {import('#types').Exhibit[]} exhibits */
const shelf = (exhibits) => html`<ul class="exhibits">${exhibits.map(exhibitView)}</ul>`;

/** @returns {import('../main.js').Page} */
export function galleryPage() {
  /** @type {import('#types').Gallery} */
  let gallery;
  const refresh = () => {
    gallery = ask('gallery', {});
  };
  refresh();
  const view = () => html`<div class="lab-head"><h1>${t('make-heading')}</h1></div>
    ${gallery.own.length ? html`<h2>${t('make-own')}</h2>${shelf(gallery.own)}` : nothing}
    ${gallery.more ? html`<p><a class="button quiet" href="#/notebook">${t('make-own-more')}</a></p>` : nothing}
    <h2 class=${gallery.own.length ? '' : 'unseen'}>${t('make-gallery')}</h2>${shelf(gallery.games)}
    <p class="tools">${button(t('open-code'), requestCode, 'quiet')}</p>`;
  return { view, refresh, title: () => t('make') };
}
