// A lesson's plan and answers, and its worksheet. Printing gives one or the other.
import { html } from 'lit-html';
import { t } from '../core.js';
import { button, redraw } from '../screen.js';

/** @type {'plan' | 'worksheet'} */
let printed = 'plan';

/** @param {typeof printed} part */
const printButton = (part) =>
  button(t(`lesson-print-${part}`), () => {
    printed = part;
    redraw();
    print();
  });

/** @param {[import('#types').Lesson, boolean]} lesson with whether the set-up is the one that its answers assume */
export function lessonView([{ title, year, grouping, aim, plan, worksheet, address }, fits]) {
  if (!fits) return html`<p class="hint">${t('lesson-changed')} <a href=${address}>${title}</a></p>`;
  return html`<p class="tools start on-screen">${printButton('worksheet')}${printButton('plan')}</p>
    <article class="paper lesson ${printed === 'plan' ? '' : 'on-screen'}">
      <h2>${title}</h2><p class="hint">${year} / ${grouping}</p><p>${aim}</p>
      <h3>${t('lesson-plan')}</h3>
      <ol class="plan">${plan.map(([from, to, text]) => html`<li><b>${from}–${to} ${t('lesson-minutes')}</b><span>${text}</span></li>`)}</ol>
      <h3>${t('lesson-answers')}</h3>
      <ol class="questions">${worksheet.map(([question, answer]) => html`<li>${question}<p><b>${answer}</b></p></li>`)}</ol>
    </article>
    <article class="paper lesson worksheet ${printed === 'worksheet' ? '' : 'on-screen'}">
      <h2>${title}</h2><p class="hint">${t('lesson-worksheet')}</p>
      <p class="byline">${t('paper-field-author')} <span></span></p>
      <ol class="questions">${worksheet.map(([question]) => html`<li>${question}<div class="lines"><hr /><hr /><hr /></div></li>`)}</ol>
    </article>`;
}
