// Charts, grids of marks and still positions. The core has already scaled and worded them.
import { html, nothing, svg } from 'lit-html';
import { t } from '../core.js';
import { saveImage } from '../files.js';
import { surfaceView } from './surface.js';

/** @import { Drawing, Figure, Grid, Key } from '#types' */

/** @type {Record<string, string>} */
const SAMPLES = { bars: 'M5 0h12v12H5Z', dots: 'M11 6h.1', upright: 'M11 -2V14' };

/** @param {Key} key */
const keyView = ({ name, colour, style }) =>
  html`<li><svg class="chart" aria-hidden="true"><path class="${style} c${colour}" d=${SAMPLES[style] ?? 'M0 6H22'} /></svg>${name}</li>`;

/** @param {Key[]} keys */
const legend = (keys) => (keys.length ? html`<ul class="legend">${keys.map(keyView)}</ul>` : nothing);

/** Labels are placed in percent and the paths are stretched, so a chart fits any width with text of one size. @param {Drawing} chart */
const drawing = ({ title, xLabel, yLabel, xTicks, yTicks, shapes }) =>
  html`<p class="axis">${yLabel}</p>
    <svg class="chart" role="img" aria-label=${title || yLabel}>
      ${yTicks.map(({ at, label }) => svg`<line x2="100%" y1="${at}%" y2="${at}%" /><text class="y" x="-6" y="${at}%">${label}</text>`)}
      ${xTicks.map(({ at, label }) => svg`<text class="x" x="${at}%" y="100%" dy="18">${label}</text>`)}
      <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
        ${shapes.map(({ style, colour, path }) => svg`<path class="${style} c${colour}" d=${path} />`)}
      </svg>
    </svg>
    <p class="axis across">${xLabel}</p>`;

/** @param {Grid} grid */
const grid = ({ columns, cells }) =>
  html`<div class="cells ${columns ? 'fixed' : ''} ${columns > 12 ? 'dense' : ''}" style="--columns:${columns}">${cells.map(
    ({ label, sign, colour, ringed }) =>
      label || sign
        ? html`<span class="cell c${colour} ${ringed ? 'ringed' : ''}"><small>${label}</small> <b>${sign}</b></span>`
        : html`<span></span>`,
  )}</div>`;

/** @param {Figure} figure */
export function figureView(figure) {
  const save = (/** @type {any} */ event) => saveImage(event.target.closest('figure'), figure.title || 'figure');
  if (figure.kind === 'position') {
    return html`<figure class="position"><figcaption>${figure.title}</figcaption>${surfaceView(figure.surface)}</figure>`;
  }
  return html`<figure class=${figure.kind}>
    <figcaption>${figure.title}</figcaption>
    ${figure.kind === 'grid' ? grid(figure) : drawing(figure)}
    <div class="figure-foot">${legend(figure.legend)}<button type="button" class="quiet on-screen" @click=${save}>${t('save-image')}</button></div>
  </figure>`;
}
