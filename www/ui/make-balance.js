// "Make it fair": searches for small changes to a rule, and applies one with a tap.
import { html, nothing } from 'lit-html';
import { call, language, t } from '../core.js';
import { announce, button, redraw } from '../screen.js';
import { verdictOf } from './verdict.js';

/** @import { Link, Repair, Repaired } from '#types' */
/** @typedef {Pick<Repaired, 'note' | 'suggestions'>} Found */

const reveal = () => document.querySelector('.balance')?.scrollIntoView({ block: 'nearest' });

/** @param {(rule: string) => void} choose */
export function balancer(choose) {
  /** @type {{rule: string, language: string, stop: AbortController, share: number, found?: Found} | undefined} */
  let search;
  const stop = () => {
    search?.stop.abort();
    search = undefined;
  };

  /** @param {string} rule */
  const start = async (rule) => {
    stop();
    /** @type {NonNullable<typeof search>} */
    const own = { rule, language, stop: new AbortController(), share: 0 };
    search = own;
    requestAnimationFrame(reveal);
    const onProgress = (/** @type {{share: number}} */ { share }) => {
      own.share = share;
      redraw();
    };
    /** @type {Found} */
    const found = await call('balance', { game: 'custom', rule }, { signal: own.stop.signal, onProgress }).catch(
      (error) => ({ note: error.message, suggestions: [] }),
    );
    if (search !== own) return;
    own.found = found;
    announce([...found.suggestions.map(({ change }) => change), found.note].join(' '));
    redraw();
    reveal();
  };

  /** @param {Repair} suggestion */
  const suggestionView = ({ text, change, after }) => html`<li><b>${change}</b><span>→ ${after}</span>
    ${button(t('make-fair-apply'), () => choose(text), 'primary')}</li>`;

  /** @param {string} rule @param {Link | null} komi */
  const view = (rule, komi) => {
    if (search?.rule !== rule || search.language !== language) stop();
    const press = (/** @type {() => unknown} */ run) => () => {
      run();
      redraw();
    };
    if (!search && verdictOf(rule)?.tone === 'even') return nothing;
    if (!search)
      return html`<p>${button(
        t('make-fair'),
        press(() => start(rule)),
        'primary',
      )}</p>`;
    const { found, share } = search;
    return html`<div class="balance">${
      found
        ? html`<ul>${found.suggestions.map(suggestionView)}</ul><p class=${found.suggestions.length ? 'hint' : ''}>${found.note}</p>`
        : html`<p class="hint">${t('make-fair-searching')}</p><div class="running">
            <progress aria-label=${t('make-fair-searching')} .value=${share}></progress>${button(t('make-fair-stop'), press(stop))}</div>`
    }${komi && html`<p><a class="button quiet" href=${komi.address}>${komi.label}</a></p>`}</div>`;
  };
  return { view, start, stop };
}
