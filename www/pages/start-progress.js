// Remembers how far each guided path has come, and opens its activities where they were left.
import { preference } from '../preferences.js';
import { attempt } from '../screen.js';
import { Session } from '../session.js';

/** @import { Visit } from '#types' */

/**
 * @typedef {object} Progress
 * @property {string} [place] the address of the step last seen
 * @property {string} [project] the project that its experiments join
 * @property {string} [member] the address of one of them
 * @property {Record<string, string>} kept for a step's address, that of its notebook entry
 * @property {Record<string, {entry: string, losers: number[]}>} games for a step's address, its game and who lost the earlier ones
 */

/** @param {string} lab @returns {Progress} */
export function progressOf(lab) {
  try {
    return { kept: {}, games: {}, ...JSON.parse(preference(`start-${lab}`) ?? '{}') };
  } catch {
    return { kept: {}, games: {} };
  }
}

/** @param {string} lab @param {(progress: Progress) => unknown} change */
export function update(lab, change) {
  const progress = progressOf(lab);
  change(progress);
  preference(`start-${lab}`, JSON.stringify(progress));
}

/** The entries stay in the notebook. @param {string} lab */
export const forget = (lab) => preference(`start-${lab}`, '{}');

/** An action redraws, so a page's first one waits until that page is on show. @param {Session} session @param {import('#types').Action} action */
export const actSoon = (session, action) => queueMicrotask(() => attempt(() => session.act(action)));

/** An experiment, or dice to roll, as an entry of the path's project. @param {string} lab @param {string} at */
export function openEntry(lab, at) {
  const { kept, project } = progressOf(lab);
  const onVisit = (/** @type {Visit} */ { id, address, project }) =>
    id &&
    update(lab, (progress) =>
      Object.assign(progress, { project, member: address, kept: { ...progress.kept, [at]: address } }),
    );
  return new Session(kept[at] ?? `#/${at}${project ? `&project=${project}` : ''}`, { fixed: 'seats', onVisit });
}

/** A game stays out of the notebook, or Play would carry on with its robots. @param {string} lab @param {string} at */
export function openGame(lab, at) {
  const saved = progressOf(lab).games[at];
  let wasOver = true;
  const onVisit = (/** @type {Visit} */ { entry, screen: { game } }) => {
    const lost = game?.over && !wasOver ? [game.scene.players.findIndex(({ standing }) => standing === 'lost')] : [];
    wasOver = !!game?.over;
    update(lab, ({ games }) => {
      games[at] = { entry, losers: [...(games[at]?.losers ?? []), ...lost] };
    });
  };
  const session = new Session(`#/${at}`, {
    fixed: 'seats',
    scratch: true,
    onVisit,
  });
  if (saved) {
    wasOver = true;
    session.visit.entry = saved.entry;
    actSoon(session, 'look');
  }
  return session;
}
