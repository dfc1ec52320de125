// Where a rule becomes a work: its form, a live preview, and what to post.
import { html, nothing } from 'lit-html';
import { ask, t } from '../core.js';
import { download, saveImage } from '../files.js';
import { preference } from '../preferences.js';
import { withProgram } from '../publishing.js';
import { button, redraw } from '../screen.js';
import { emblem } from '../ui/emblem.js';
import { copyBox, offer } from '../ui/exchange.js';
import { step } from '../ui/experiment.js';
import { form } from '../ui/form.js';
import { liveReport } from '../ui/report.js';
import { surfaceView } from '../ui/surface.js';
import { verdictView } from '../ui/verdict.js';
import { addressBar } from './address-bar.js';
import { openWork } from './work.js';

/** @import { Published, Workshop } from '#types' */

const COVER_WIDTH = 1200;

/** @param {Workshop} shop @param {Published} work */
function postingView({ address, lab, cover, posting }, { title, author, theme, shelf }) {
  const page = () => withProgram(ask('workshopPage', { address }));
  const saveZip = async () =>
    download(`${title.replace(/[^\p{L}\p{N}]+/gu, '-')}.zip`, await (await import('../zip.js')).zipOf(page()));
  const saveCover = () => {
    const cover = /** @type {Element} */ (document.querySelector('.cover'));
    return saveImage(cover, 'cover', COVER_WIDTH / cover.getBoundingClientRect().width);
  };
  return html`<p class="tools start">
      ${button(t('publish-zip'), saveZip, 'primary')}${button(t('publish-html'), () => offer(t('publish-html'), 'index.html', page()))}
    </p>
    ${top === window ? nothing : html`<p class="warning">${t('publish-blocked')}</p>`}
    ${shelf && html`<p><a class="button" href=${address.replace('publish', 'class')}>${t('publish-class')}</a></p>`}
    <h3>${t('publish-lines')}</h3>
    ${posting.map(({ label, value }) => copyBox(label, value, value.length > 40 ? 4 : 1))}
    <p class="hint">${t('publish-declaration')}</p>
    <h3>${t('publish-cover')}</h3>
    <div class="cover theme-${theme}"><div>${cover ? surfaceView(cover) : emblem(lab)}<p><b .style=${`--letters:${title.length}`}>${title}</b>${author}</p></div></div>
    <p>${button(t('save-image'), saveCover)}</p>`;
}

/** @param {Workshop} shop */
const gamesView = ({ games }) =>
  games.length
    ? html`<p class="tools start">${games.map(({ label, address }) => html`<a class="button" href=${address}>${label}</a>`)}</p>`
    : nothing;

/** @param {import('../session.js').Session} session */
const checkView = (session) =>
  session.screen.game ? verdictView(session.screen.game.rule) : liveReport(session, 'check');

/** @param {string} address @returns {import('../main.js').Page} */
export function publishPage(address) {
  const bar = addressBar();
  /** @type {Workshop} */
  let shop;
  /** @type {{of: string} & ReturnType<typeof openWork> | undefined} */
  let preview;
  const update = (/** @type {Record<string, string>} */ patch) => {
    shop = ask('workshop', { address: shop?.address ?? address, patch, kept: preference('works') });
    if (Object.keys(patch).length) preference('works', shop.kept);
    bar.replaceSoon(shop.address);
    const { work } = shop;
    const of = JSON.stringify([work?.address, work?.fixed, work?.language]);
    if (of === preview?.of) return;
    preview?.close();
    preview = work ? { of, ...openWork(() => shop.work ?? work, true) } : undefined;
  };
  const edit = (/** @type {Record<string, string>} */ patch) => {
    update(patch);
    redraw();
  };
  update({});

  const view = () => {
    const { work } = shop;
    const live = work && preview;
    return html`<div class="question"><h1>${t('publish')}</h1><p>${t('publish-intro')}</p></div>
      <div class="workshop">
        <div>
          ${step(1, 'publish-rule', html`${form('kind', shop.kind, edit)}${gamesView(shop)}${form('rule', shop.rule, edit)}`)}
          ${step(2, 'publish-about', form('about', shop.about, edit))}
        </div>
        <div>${step(
          3,
          'publish-try',
          live
            ? html`<div class="work preview theme-${work.theme}">${live.view((text) => html`<h3>${text}</h3>`)}</div>
                ${work.shelf ? nothing : html`<h3>${t('publish-check')}</h3>${checkView(live.session)}`}`
            : html`<p class="hint">${t('fix-setup')}</p>`,
        )}</div>
      </div>
      ${work && step(4, 'publish-save', postingView(shop, work))}`;
  };
  const close = () => {
    bar.close();
    preview?.close();
  };
  return { view, close, title: () => t('publish'), refresh: () => update({}) };
}
