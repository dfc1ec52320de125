// Draws a form from the core's description. What is typed goes to the core and comes back unchanged,
// so a redraw never writes into a field that is being edited.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { t } from '../core.js';
import { attempt, fold, unfold } from '../screen.js';

/** @import { Choice, Field } from '#types' */
/** @typedef {(patch: Record<string, string>) => void} Edit */

/** Choices that would fill more than about two lines of a phone become a menu. */
const MOST_CHIP_CHARACTERS = 56;
const NEXT_MARK = /** @type {Record<string, string>} */ ({ '-': '1', 1: '0', 0: '-' });
const MARK_SIGN = /** @type {Record<string, string>} */ ({ '-': '', 1: '○', 0: '×' });

/** @param {Field} field @returns {boolean} */
export const isRefused = (field) =>
  !!field.problem || (field.control.kind === 'group' && field.control.fields.some(isRefused));

/**
 * @param {string} name tells this form's ids from those of others on the page
 * @param {Field[]} fields
 * @param {Edit} edit
 * @returns {unknown}
 */
export function form(name, fields, edit) {
  const list = (/** @type {Field[]} */ some) =>
    html`<div class="fields">${repeat(
      some,
      (field) => field.key,
      (field) => fieldView(name, field, (patch) => attempt(() => edit(patch))),
    )}</div>`;
  const advanced = fields.filter((field) => field.advanced);
  if (advanced.length === fields.length) return fields.length ? list(fields) : nothing;
  return html`${list(fields.filter((field) => !field.advanced))}
    ${advanced.length ? fold(`${name}-${advanced[0].key}`, t('more-settings'), () => list(advanced), advanced.some(isRefused)) : nothing}`;
}

/** @param {string} name @param {Field} field @param {Edit} edit */
function fieldView(name, field, edit) {
  const { control, label, hint, problem, pointer, readings, keypad, shortcuts } = field;
  const id = `${name}-${field.key}`;
  const chips =
    control.kind === 'choice' &&
    !control.options.some((option) => option.heading) &&
    control.options.map((option) => `${option.label}  `).join('').length <= MOST_CHIP_CHARACTERS;
  /** A row that a shortcut adds opens, so that its boxes are in view. */
  const apply = (/** @type {Record<string, string>} */ patch) => {
    const rows = patch[field.key]?.split('-') ?? [];
    if (control.kind === 'group' && rows.length > control.fields.length) unfold(`${id}.${rows.at(-1)}`);
    edit(patch);
  };
  const choose = (/** @type {string} */ text) => {
    edit({ [field.key]: text });
    // The button is about to go. On a touch screen, focus in the box would bring up the keyboard.
    if (matchMedia('(pointer: fine)').matches) document.getElementById(id)?.focus({ preventScroll: true });
  };
  const buttons = (/** @type {string} */ kind, /** @type {Field['shortcuts']} */ some) =>
    some.length
      ? html`<div class=${kind}>${some.map(
          ({ label, patch, on }) =>
            html`<button type="button" aria-pressed=${on ?? nothing} @click=${() => apply(patch)}>${label}</button>`,
        )}</div>`
      : nothing;
  const refusal = () =>
    html`<p class="problem">${
      pointer && html`<code>${pointer[0]}<mark>${pointer[1] || ' '}</mark>${pointer[2]}</code> `
    }${problem}</p>${
      readings.length
        ? html`<div class="readings">${readings.map(
            ({ value, label }) => html`<button type="button" @click=${() => choose(value)}>${label}</button>`,
          )}</div>`
        : nothing
    }`;
  const body = html`${buttons('keypad', keypad)}${input(name, id, field, chips, edit)}
    <div id="${id}-about" aria-live="polite">${problem ? refusal() : nothing}</div>
    ${buttons('shortcuts', shortcuts)}
    <div id="${id}-hint" aria-live="polite">${hint && !problem ? html`<p class="hint">${hint}</p>` : nothing}</div>`;
  if (control.kind === 'group' && field.value) {
    const summary = html`<span class="hint">${label}</span><span>${field.value}</span>`;
    return html`<div class="field group folded">${fold(id, summary, () => body, isRefused(field))}</div>`;
  }
  if (control.kind === 'toggle') return html`<div class="field toggle">${body}</div>`;
  return chips || control.kind === 'group' || control.kind === 'marks'
    ? html`<fieldset class="field ${chips ? 'chips' : control.kind}">${label && html`<legend>${label}</legend>`}${body}</fieldset>`
    : html`<div class="field ${control.kind}"><label for=${id}>${label}</label>${body}</div>`;
}

/** @param {string} name @param {string} id @param {Field} field @param {boolean} chips @param {Edit} edit */
function input(name, id, { key, value, control, label, problem }, chips, edit) {
  const set = (/** @type {string} */ text) => edit({ [key]: text });
  const typed = (/** @type {any} */ event) => set(event.target.value);
  const about = `${id}-about ${id}-hint`;
  switch (control.kind) {
    case 'group':
      return form(name, control.fields, edit);
    case 'derived':
      return html`<output id=${id}>${value || '—'}</output>`;
    case 'paragraph':
      return html`<textarea id=${id} rows="3" aria-describedby=${about} .value=${live(value)} @input=${typed}></textarea>`;
    case 'toggle':
      return html`<label><input type="checkbox" aria-describedby=${about} .checked=${live(value === 'yes')}
        @change=${() => set(value === 'yes' ? 'no' : 'yes')} />${label}</label>`;
    case 'marks':
      return html`<div class="cells" data-repeats>${[...value].map(
        (mark, n) => html`<button type="button" class="cell c${{ 1: 0, 0: 1 }[mark] ?? 7}"
          @click=${() => set(value.slice(0, n) + NEXT_MARK[mark] + value.slice(n + 1))}><small>${n}</small><b>${MARK_SIGN[mark]}</b></button>`,
      )}</div>`;
    case 'choice':
      return chips
        ? html`<div class="options">${control.options.map(
            (
              option,
            ) => html`<label><input type="radio" name=${id} aria-describedby=${about} .checked=${live(option.value === value)}
              @change=${() => set(option.value)} /><span>${option.label}</span></label>`,
          )}</div>`
        : html`<select id=${id} aria-describedby=${about} aria-invalid=${!!problem} @change=${typed}>
            ${control.options.some((option) => option.value === value) ? nothing : html`<option value=${value} .selected=${live(true)}>${value || '—'}</option>`}
            ${menu(control.options, value)}
          </select>`;
    default:
      return html`<input id=${id} type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
        inputmode=${control.kind === 'number' && !control.signed ? 'numeric' : nothing}
        placeholder=${control.kind === 'line' ? control.placeholder : nothing}
        aria-describedby=${about} aria-invalid=${!!problem} .value=${live(value)} @input=${typed}
        @focus=${control.kind === 'number' ? selectAll : nothing} />`;
  }
}

/** @param {Choice[]} options @param {string} chosen */
function menu(options, chosen) {
  const under = (/** @type {string | null} */ heading) =>
    options
      .filter((option) => option.heading === heading)
      .map(({ value, label }) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`);
  const headings = new Set(options.flatMap((option) => option.heading ?? []));
  return html`${under(null)}${[...headings].map((heading) => html`<optgroup label=${heading}>${under(heading)}</optgroup>`)}`;
}

/**
 * What is typed into a number box replaces its number: +3 typed before a 0 would be +30.
 * The tap that gave the focus goes on to place the caret, so its click selects again.
 * @param {Event} event
 */
function selectAll(event) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const entered = new AbortController();
  box.select();
  box.addEventListener('click', () => box.select(), { once: true, signal: entered.signal });
  for (const type of ['keydown', 'input', 'blur']) {
    box.addEventListener(type, () => entered.abort(), { signal: entered.signal });
  }
}
