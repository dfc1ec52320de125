// The teacher's page: choose a lesson, or go back to a hand-out.
import { html, nothing } from 'lit-html';
import { ask, t } from '../core.js';
import { button, fold, redraw } from '../screen.js';
import { emblem } from '../ui/emblem.js';
import { dated } from '../ui/experiment.js';
import { form, isRefused } from '../ui/form.js';
import { lessonView } from '../ui/lesson.js';
import { addressBar } from './address-bar.js';
import { classAddress, filesButton, handOutPage } from './class-hand-out.js';

/** @import { Page } from '../main.js' */

/** @returns {Page} */
function listPage() {
  /** @type {import('#types').Classes} */
  let classes;
  const refresh = () => {
    classes = ask('class', { action: 'list' });
  };
  refresh();
  const handOuts = () =>
    html`<section class="card"><h2>${t('class-hand-outs')}</h2><ul class="hand-outs">${classes.handOuts.map(
      ([{ label, address }, count, changed]) =>
        html`<li><a href=${address}><b>${label}</b> <span class="hint">${count} / ${dated(changed)}</span></a></li>`,
    )}</ul></section>`;
  const view = () => html`<div class="question"><h1>${t('class')}</h1><p>${t('class-intro')}</p></div>
    ${classes.handOuts.length ? handOuts() : nothing}
    <h2>${t('class-lessons')}</h2>
    <div class="lessons">${classes.lessons.map(
      ({ lab, title, year, grouping, aim, address }) => html`<a class="card" href=${address}>${emblem(lab)}
        <div><p class="hint">${year} / ${grouping}</p><h3>${title}</h3><p>${aim}</p></div></a>`,
    )}</div>
    <p class="hint">${t('class-full-studies')}</p>
    <p>${filesButton(undefined, ({ pool }) => location.assign(classAddress(pool, 'collect')))}</p>`;
  return { view, refresh, title: () => t('class') };
}

/** @param {string} address @returns {Page} */
function preparePage(address) {
  const bar = addressBar();
  /** @type {import('#types').Preparation} */
  let prepared;
  const update = (patch = {}) => {
    prepared = ask('class', { action: 'prepare', address: prepared?.address ?? address, patch });
    bar.replaceSoon(prepared.address);
  };
  const edit = (/** @type {Record<string, string>} */ patch) => {
    update(patch);
    redraw();
  };
  // Back must not return here, where a second tap would split the class over two hand-outs.
  const handOut = () =>
    location.replace(classAddress(ask('class', { action: 'handOut', address: prepared.address }), 'give'));
  update();
  const view = () => {
    const { title, rule, lesson } = prepared;
    return html`<section class="card on-screen"><h1>${lesson?.[0].title ?? t('class')}</h1>
        ${form('class', title, edit)}
        ${fold('rule', t('class-setup'), () => form('rule', rule, edit), rule.some(isRefused))}
        <p>${button(t('class-make'), handOut, 'primary', [...title, ...rule].some(isRefused))}</p>
      </section>
      ${lesson && lessonView(lesson)}`;
  };
  return { view, close: bar.close, refresh: update, title: () => t('class') };
}

/** @param {string} address @returns {Page} */
export function classPage(address) {
  const query = new URLSearchParams(address.split('?')[1]);
  const [handIn, pool] = [query.get('in'), query.get('pool')];
  if (handIn !== null) {
    const receipt = ask('class', { action: 'receive', text: handIn });
    history.replaceState(null, '', classAddress(receipt.pool, 'collect'));
    return handOutPage(receipt.pool, 'collect', receipt.message);
  }
  if (pool) return handOutPage(pool, query.get('tab') ?? 'give');
  return query.has('kind') ? preparePage(address) : listPage();
}
