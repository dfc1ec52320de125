// Charts, grids of marks and still positions. The core has already scaled and worded them.
import { html, nothing, svg } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { t } from '../core.js';
import { saveImage } from '../files.js';
import { redraw } from '../screen.js';
import { surfaceView } from './surface.js';
import { cardView } from './verdict.js';

/** @import { Cell, Drawing, Figure, Grid, Key, Why } from '#types' */

/** @type {Record<string, string>} */
const SAMPLES = { bars: 'M5 0h12v12H5Z', dots: 'M11 6h.1', upright: 'M11 -2V14' };

/** @param {Key} key */
const keyView = ({ name, colour, style }) =>
  html`<li><svg class="chart" aria-hidden="true"><path class="${style} c${colour}" d=${SAMPLES[style] ?? 'M0 6H22'} /></svg>${name}</li>`;

/** @param {Key[]} keys */
const legend = (keys) => (keys.length ? html`<ul class="legend">${keys.map(keyView)}</ul>` : nothing);

/** Labels are placed in percent and the paths are stretched, so a chart fits any width with text of one size. @param {Drawing} chart */
const drawing = ({ title, xLabel, yLabel, xTicks, yTicks, shapes, values }) =>
  html`<p class="axis">${yLabel}</p>
    <svg class="chart" role="img" aria-label=${title || yLabel}>
      ${yTicks.map(({ at, label }) => svg`<line x2="100%" y1="${at}%" y2="${at}%" /><text class="y" x="-6" y="${at}%">${label}</text>`)}
      ${xTicks.map(({ at, label }) => svg`<text class="x" x="${at}%" y="100%" dy="18">${label}</text>`)}
      <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
        ${shapes.map(({ style, colour, path }) => svg`<path class="${style} c${colour}" d=${path} />`)}
      </svg>
      ${values.map(({ x, y, label }) => svg`<text class="value" x="${x}%" y="${y}%" dy="-5">${label}</text>`)}
    </svg>
    <p class="axis across">${xLabel}</p>`;

/** The explanation on show in each grid. @type {WeakMap<Grid, Why>} */
const tapped = new WeakMap();

/** @param {Why | undefined} why */
const whyView = (why) =>
  html`<div class="why on-screen ${why ? '' : 'hint'}" aria-live="polite">${
    why?.stones.length
      ? html`<p class="groups" aria-hidden="true">${why.stones.map((count) => html`<span>${Array.from({ length: count }, () => html`<i></i>`)}</span>`)}</p>`
      : nothing
  }<p>${why?.text ?? t('tap-a-cell')}</p></div>`;

/** @param {Grid & {whys?: Why[]}} grid */
function gridView(grid) {
  const { columns, cells, whys = [] } = grid;
  const shown = tapped.get(grid);
  const cellView = (/** @type {Cell} */ { label, sign, colour, ringed }, /** @type {number} */ index) => {
    if (!label && !sign) return html`<span></span>`;
    const kind = `cell c${colour} ${ringed ? 'ringed' : ''} ${shown?.lights.includes(index) ? 'lit' : ''}`;
    const face = html`<small>${label}</small> <b>${sign}</b>`;
    const why = whys.find((one) => one.cell === index);
    if (!why) return html`<span class=${kind}>${face}</span>`;
    const tap = (/** @type {any} */ event) => {
      if (why === shown) tapped.delete(grid);
      else tapped.set(grid, why);
      redraw();
      event.target.closest('figure').querySelector('.why').scrollIntoView({ block: 'nearest' });
    };
    return html`<button type="button" class=${kind} aria-pressed=${why === shown} @click=${tap}>${face}</button>`;
  };
  return html`<div class="cells ${columns ? 'fixed' : ''} ${columns > 12 ? 'dense' : ''} ${shown ? 'explaining' : ''}"
    style="--columns:${columns}">${cells.map(cellView)}</div>${whys.length ? whyView(shown) : nothing}`;
}

/** @param {Figure} figure */
export function figureView(figure) {
  const save = (/** @type {any} */ event) => saveImage(event.target.closest('figure'), figure.title || 'figure');
  if (figure.kind === 'position') {
    return html`<figure class="position"><figcaption>${figure.title}</figcaption>${surfaceView(figure.surface)}</figure>`;
  }
  if (figure.kind === 'verdict') {
    return html`<figure class="verdict"><figcaption>${figure.title}</figcaption>${cardView(figure.card)}</figure>`;
  }
  // A large picture is slow to redraw, and only this kind answers taps.
  const still = figure.kind !== 'explainedGrid';
  return html`<figure class=${figure.kind === 'drawing' ? 'drawing' : 'grid'}>
    <figcaption>${figure.title}</figcaption>
    ${guard([still ? figure : {}], () => (figure.kind === 'drawing' ? drawing(figure) : gridView(figure)))}
    <div class="figure-foot">${legend(figure.legend)}<button type="button" class="quiet on-screen" @click=${save}>${t('save-image')}</button></div>
  </figure>`;
}
