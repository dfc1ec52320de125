// The teacher's grid: a line of totals for each table or pupil.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { call, t } from '../core.js';
import { attempt, button, fold, isEnter } from '../screen.js';
import { offer, request } from './exchange.js';

/** @import { Field, GridView, LineView } from '#types' */
/** @import { Session } from '../session.js' */

/** Enter goes to the next box, and the arrows up and down a column. @param {any} event */
function move(event) {
  const boxes = [...event.currentTarget.querySelectorAll('[type=text], select')];
  const width = event.target.closest('tr').querySelectorAll('[type=text], select').length;
  const isArrow = event.target.type === 'text' && !event.isComposing && /^Arrow(Up|Down)$/.test(event.key);
  if (!boxes.includes(event.target) || !(isArrow || isEnter(event))) return;
  event.preventDefault();
  const isBack = isArrow ? event.key === 'ArrowUp' : event.shiftKey;
  boxes[boxes.indexOf(event.target) + (isBack ? -1 : 1) * (isArrow ? width : 1)]?.focus();
}

/** @param {Session} session @param {GridView} grid @param {LineView} line @param {number} place */
function lineView({ act }, { columns, next }, { cells, ticked, remark, wrong }, place) {
  const name = cells[0] || next;
  const box = (/** @type {Field} */ { key, label, control }, /** @type {string} */ value) => {
    const type = (/** @type {any} */ event) => attempt(() => act({ typeLine: [place, { [key]: event.target.value }] }));
    if (control.kind === 'derived') return html`<b>${value}</b>`;
    if (control.kind === 'choice') {
      return html`<select aria-label="${name} ${label}" @change=${type}>${[
        { value: '', label: '—' },
        ...control.options,
      ].map(
        (option) =>
          html`<option value=${option.value} .selected=${live(option.value === value)}>${option.label}</option>`,
      )}</select>`;
    }
    const isNumber = control.kind === 'number';
    return html`<input type="text" autocomplete="off" enterkeyhint="next" inputmode=${isNumber ? 'numeric' : nothing}
      placeholder=${isNumber ? nothing : next} aria-label="${name} ${label}" aria-invalid=${key === wrong}
      .value=${live(value)} @input=${type} @focus=${(/** @type {any} */ event) => event.target.select()} />`;
  };
  return html`<tr>${columns.map((field, column) => html`<td data-label=${field.label}>${box(field, cells[column])}</td>`)}
      <td data-label=${t('totals-counted')}><label><input type="checkbox" aria-label="${name} ${t('totals-counted')}" ?disabled=${ticked === null}
        .checked=${live(!!ticked)} @change=${() => act({ tickLine: [place, !ticked] })} /></label></td></tr>
    <tr class="remark"><td colspan=${columns.length + 1} aria-live="polite">${remark && html`<p class="warning">${remark}</p>`}</td></tr>`;
}

/** @param {Session} session @param {GridView} grid @param {unknown} [more] another way to enter results */
export function totalsView(session, grid, more) {
  const work = (/** @type {string} */ part, input = '') => call('report', { ...session.state, part, input });
  const take = async (/** @type {{text: string}[]} */ [{ text }]) => {
    const notes = await work('import', text);
    session.act({ importLines: text });
    return notes || undefined;
  };
  const read = () => request(t('sheet-import'), t('sheet-import-help'), take, { accept: '.csv,.tsv,.txt' });
  const write = async () => {
    const [file, text] = await work('export');
    offer(t('sheet-export'), `${session.visit.fileName}-totals.csv`, text, file);
  };
  const content = () => html`<p class="hint">${grid.help}<br />${t('totals-keys')}</p>
    <table class="totals" @keydown=${move}>
      <thead><tr>${grid.columns.map(({ label }) => html`<th scope="col">${label}</th>`)}<th scope="col">${t('totals-counted')}</th></tr></thead>
      <tbody>${grid.lines.map((line, place) => lineView(session, grid, line, place))}</tbody>
    </table>
    <p class="tools start">${button(t('sheet-import'), read)}${button(t('sheet-export'), write, '', !grid.counted)}${more}</p>`;
  return html`<section class="card">${fold('totals', t('totals'), content)}</section>`;
}
