// The workshop's editor: a game on the table, its twists, its rules in words and its verdict.
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { ask, t } from '../core.js';
import { announce, attempt, button, fold, notify, redraw } from '../screen.js';
import { offerSetup, storageWarning } from '../ui/exchange.js';
import { form } from '../ui/form.js';
import { balancer } from '../ui/make-balance.js';
import { canvas } from '../ui/make-canvas.js';
import { knobsView } from '../ui/make-knobs.js';
import { verdictOf, verdictView } from '../ui/verdict.js';
import { addressBar } from './address-bar.js';

/** @import { Edit, Workbench } from '#types' */

/** An edit may resize the table. The button that made it must stay under the finger, to be tapped again. */
const holdStill = {
  capture: true,
  handleEvent(/** @type {Event} */ event) {
    const pressed = /** @type {Element} */ (event.target).closest('.knob button, .field button');
    if (!pressed) return;
    const { top } = pressed.getBoundingClientRect();
    const restore = () => pressed.isConnected && scrollBy(0, pressed.getBoundingClientRect().top - top);
    addEventListener('click', restore, { once: true });
  },
};

/** @param {string} address @returns {import('../main.js').Page} */
export function editorPage(address) {
  const bar = addressBar();
  /** @type {Workbench} */
  let bench = ask('workbench', { address });
  const { remark } = bench;
  /** The field that the last edit was typed into: a run of keys is undone as one. */
  let typedInto = '';

  /** @param {{edit?: Edit, continues?: boolean, undo?: boolean, name?: string, copy?: boolean}} change */
  const send = (change) => {
    bench = ask('workbench', { address: bench.address, entry: bench.entry, ...change });
    bar.replaceSoon(bench.address);
  };
  /** @param {Parameters<typeof send>[0]} change @param {string} [field] */
  const apply = (change, field = '') =>
    attempt(() => {
      const { rule } = bench.editor;
      send({ ...change, continues: !!field && field === typedInto });
      if (bench.editor.rule !== rule) typedInto = field;
      announce(bench.editor.problem ?? bench.editor.advice ?? bench.editor.news.join(' '));
      redraw();
    });
  const choose = (/** @type {string} */ rule) => apply({ edit: { rule } });
  const undo = () => apply({ undo: true });
  const rename = (/** @type {any} */ event) =>
    attempt(() => {
      send({ name: event.target.value });
      redraw();
    });
  const copy = () => {
    send({ copy: true });
    notify({ text: t('make-copied') });
  };
  /** @param {Record<string, string>} patch */
  const type = ({ take, dice }) => {
    const typing = document.activeElement instanceof HTMLInputElement ? document.activeElement.id : '';
    apply({ edit: take === undefined ? { dice } : { take } }, typing);
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const inText = /** @type {Element} */ (event.target).matches('input, textarea');
    if ((event.ctrlKey || event.metaKey) && event.key === 'z' && !inText) undo();
  };
  // Back must return to the rule as it was left, however soon after the last edit a link is followed.
  const onClick = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).closest('a') && bar.replace(bench.address);
  addEventListener('keydown', onKey);
  addEventListener('click', onClick);

  const table = canvas((edit) => apply({ edit }));
  const fair = balancer(choose);
  bar.replace(bench.address);
  if (/[?&]fair\b/.test(address)) fair.start(bench.editor.rule);

  const heading = () => html`<h1 class="unseen">${bench.name || bench.defaultName}</h1><div class="lab-head">
    <label class="game-name"><input type="text" maxlength="200" autocomplete="off" aria-label=${t('make-name')}
      placeholder=${bench.defaultName} .value=${live(bench.name)} @input=${rename} /></label>
    <nav class="tabs" aria-label=${t('make')}><a href=${bench.address} aria-current="page">${t('tab-edit')}</a>${bench.tabs.map(
      ({ label, address }) => html`<a href=${bench.editor.problem ? nothing : address}>${label}</a>`,
    )}</nav></div>`;

  /** On a phone the card is far below the table, so the bar repeats its headline. @param {string} rule */
  const glance = (rule) =>
    button(
      verdictOf(rule)?.headline ?? t('verdict-working'),
      () => {
        const card = document.getElementById('make-verdict');
        card?.scrollIntoView();
        card?.focus({ preventScroll: true });
      },
      'quiet glance',
    );

  const view = () => {
    const { editor, tabs, id } = bench;
    const { problem, advice, rule, news } = editor;
    const passingNews = news.length ? html`<p class="news" aria-hidden="true">${news[0]}</p>` : nothing;
    const fields = (/** @type {boolean} */ advanced) =>
      form(
        'make',
        editor.fields.filter((field) => field.advanced === advanced),
        type,
      );
    return html`${heading()}${remark && html`<p class="warning">${remark}</p>`}
    <div class="workbench" @click=${holdStill}>
      <section class="card make-table">${table(editor)}${knobsView(editor, 'table', choose)}${fields(false)}</section>
      <section class="card make-twists">${knobsView(editor, 'twists', choose)}
        ${fold('make-advanced', t('more-settings'), () => html`${knobsView(editor, 'advanced', choose)}${fields(true)}`)}</section>
      <div class="make-side">
        <section class="card"><h2>${t('make-rules')}</h2><ul class="rules">${editor.sentences.map((line) => html`<li class=${news.includes(line) ? 'new' : ''}>${line}</li>`)}</ul></section>
        <section class="card" id="make-verdict" data-area tabindex="-1">${verdictView(problem ? null : rule)}
          ${problem ? html`<p class="hint">${t('make-not-yet')}</p>` : fair.view(rule, bench.komi)}</section>
      </div>
    </div>
    ${storageWarning(bench.trouble) ?? html`<p class="hint">${t(id ? 'make-kept' : 'make-will-keep')}</p>`}
    <p class="tools start">
      ${button(t('share'), () => offerSetup([bench.address, bench.code]), 'quiet')}
      ${problem ? nothing : html`<a class="button quiet" href=${bench.publish}>${t('publish')}</a>`}
      ${id ? button(t('make-copy'), copy, 'quiet') : nothing}
    </p>
    <div class="make-bar" data-repeats>
      ${keyed(rule, (problem ?? advice) ? html`<p class=${problem ? 'problem' : ''}>${problem ?? advice}</p>` : passingNews)}
      <button type="button" aria-disabled=${!bench.canUndo} @click=${undo}>${t('make-undo')}</button>
      ${problem ? html`<span></span>` : glance(rule)}
      ${problem ? button(tabs[0].label, () => {}, 'primary', true) : html`<a class="button primary" href=${tabs[0].address}>${tabs[0].label}</a>`}
    </div>`;
  };
  return {
    view,
    title: () => bench.name || bench.defaultName,
    refresh: () => send({}),
    close() {
      bar.close();
      fair.stop();
      removeEventListener('keydown', onKey);
      removeEventListener('click', onClick);
    },
  };
}
