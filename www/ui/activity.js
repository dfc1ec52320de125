// Chooses the view for what a session is doing.
import { html, nothing } from 'lit-html';
import { keepOffer } from '../keeping.js';
import { storageWarning } from './exchange.js';
import { experimentView } from './experiment.js';
import { paperView } from './paper.js';
import { playView } from './play.js';
import { rollerView } from './rolls.js';
import { studyView } from './study.js';

/** @param {import('../session.js').Session} session @param {unknown} heading what stands above it, except on paper */
export function activityView(session, heading) {
  const { screen, visit } = session;
  if (screen.paper) return paperView(session, screen.paper);
  const rolls = !screen.study && (!!screen.tray || screen.path === 'dice/play');
  const view = rolls ? rollerView : ({ play: playView, explore: experimentView }[screen.tab] ?? studyView);
  // Under a game, so that the first move does not push the buttons away from the finger.
  const [above, below] =
    screen.game || rolls ? [nothing, storageWarning(visit.trouble)] : [storageWarning(visit.trouble), nothing];
  return html`${heading}${visit.remark && html`<p class="warning">${visit.remark}</p>`}${above}${view(session)}${below}${keepOffer(session)}`;
}
