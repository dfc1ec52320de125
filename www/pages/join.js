// A pupil's link: the hand-out with no lab around it, and no way back into one.
import { html } from 'lit-html';
import { ask, speak, t } from '../core.js';
import { show } from '../screen.js';
import { labAddress } from '../ui/qr.js';
import { startWork } from './work.js';

export const JOIN = '#/join/';

export function startPupil() {
  const [code] = location.hash.slice(JOIN.length).split('/');
  const own = `${JOIN}${code}/`;
  let here = location.hash;
  // Earlier addresses in this tab lead to the lab, which states the answers. Only a newly scanned link may leave.
  addEventListener('hashchange', () => {
    const isScanned = [JOIN, '#/class?in='].some((start) => location.hash.startsWith(start));
    if (isScanned && !`${location.hash}/`.startsWith(own)) location.reload();
    else if (location.hash !== here) history.pushState(null, '', here);
  });
  try {
    const [language, address] = ask('class', { action: 'join', code, scratch: true });
    speak(language);
    const onAddress = () => {
      here = location.hash;
    };
    startWork(ask('workshop', { address }).work, { lab: labAddress ?? '', hash: own, onAddress });
  } catch {
    show(() => html`<main><section class="card"><h1>${t('class-ask-teacher')}</h1></section></main>`);
  }
}
