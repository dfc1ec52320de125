// Dice on a table, and the list of their rolls. A published work shows the same thing.
import { html, nothing, svg } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { t } from '../core.js';
import { fold } from '../screen.js';

/** @import { Handful, Log, LoggedRoll, Throw, Tray } from '#types' */

/** Each solid's outline, the edges inside it, and the room for its number. @type {Record<number, [string, string, number]>} */
const SOLIDS = {
  0: ['M50 5a45 45 0 1 0 .1 0Z', 'M50 13a37 37 0 1 0 .1 0Z', 46],
  4: ['M50 0 102 86H-2Z', '', 40],
  6: ['M22 8H78Q92 8 92 22V78Q92 92 78 92H22Q8 92 8 78V22Q8 8 22 8Z', '', 52],
  8: ['M50 2 93 26V74L50 98 7 74V26Z', 'M50 2 93 74H7Z', 38],
  10: ['M50 2 96 42V62L50 98 4 62V42Z', 'M50 2 80 64 50 82 20 64ZM4 62l16 2M96 62l-16 2M50 82V98', 36],
  12: [
    'M50 2 78 11 96 35V65L78 89 50 98 22 89 4 65V35L22 11Z',
    'M50 17 82 40 70 78H30L18 40ZM50 2V17M96 35 82 40M78 89 70 78M22 89l8-11M4 35l14 5',
    38,
  ],
  20: [
    'M50 2 93 26V74L50 98 7 74V26Z',
    'M50 17 83 72H17ZM50 2V17L7 26 17 72 7 74M50 17 93 26 83 72l10 2M17 72 50 98 83 72',
    34,
  ],
  100: [
    'M50 4a46 46 0 1 0 .1 0Z',
    'M34 20H66L84 50 66 80H34L16 50ZM34 20 27 10M66 20l7-10M84 50H96M66 80l7 10M34 80 27 90M16 50H4',
    38,
  ],
};
const CORNERS = 'M30 30h0M70 70h0M70 30h0M30 70h0';
const PIPS = [
  'M50 50h0',
  'M70 30h0M30 70h0',
  'M70 30h0M50 50h0M30 70h0',
  CORNERS,
  `${CORNERS}M50 50h0`,
  `${CORNERS}M30 50h0M70 50h0`,
];

/** @param {number} solid @param {Throw} thrown */
export function dieShape(solid, { face, pips, out, signs }) {
  const [outline, edges, room] = SOLIDS[solid];
  const size = room * Math.min(1, 2.2 / face.length);
  return html`<svg viewBox="0 0 100 100" role="img" aria-label="${face} ${signs}">
      <path class="body" d=${outline} /><path class="edges" d=${edges} />
      ${out ? svg`<path class="strike" d="M12 88 88 12" />` : nothing}
      ${pips ? svg`<path class="face pips-${face}" d=${PIPS[+face - 1]} />` : svg`<text class="face" x="50" y=${solid === 4 ? 58 : 52} font-size=${size}>${face}</text>`}
    </svg>`;
}

/** @param {number} solid @param {Throw} thrown @param {number} index */
const dieView = (solid, thrown, index) =>
  html`<li class="die ${thrown.out ? 'out' : ''}" style="--turn:${((index * 7) % 5) - 2};--wait:${index % 6}">
    ${dieShape(solid, thrown)}${thrown.signs && html`<b aria-hidden="true">${thrown.signs}</b>`}
  </li>`;

/** @param {Handful} handful @param {number} index */
export const handfulView = ({ label, solid, throws }, index) =>
  html`<div class="handful tint-${index % 4}"><ul>${throws.map((thrown, n) => dieView(solid, thrown, n + index))}</ul>${label && html`<small>${label}</small>`}</div>`;

/** @param {Tray} tray */
export function trayView({ notation, range, number, handfuls, rest, legend, sum, total }) {
  const count = handfuls.reduce((all, { throws }) => all + throws.length, handfuls.length - 1);
  const crowding = [3, 4, 10, 21].filter((most) => count > most).length;
  const more =
    rest && (rest.value ? fold('dice-rest', rest.label, () => html`<p>${rest.value}</p>`) : html`<p>${rest.label}</p>`);
  // A new key makes new elements, so the dice tumble even when the same faces come up.
  const rolled =
    () => html`<div class="thrown crowding-${crowding}" tabindex="0" role="group" aria-label=${t('dice-tray')}>
      <div class="handfuls">${handfuls.map(handfulView)}</div>${more}
      ${legend.length ? html`<p class="signs">${legend.map(({ label, value }) => html`<span><b>${label}</b> ${value}</span>`)}</p>` : nothing}
      ${sum && html`<p class="sum">${sum}</p>`}
    </div>
    <p class="total">${total && html`<span>${total.label}</span> <strong class=${total.value.length > 9 ? 'long' : ''}>${total.value}</strong>`}</p>`;
  return html`<div class="tray felt ${number ? 'rolled' : ''}">
    <p class="caption"><b>${notation}</b><span>${range}</span></p>${repeat([number], (key) => key, rolled)}
  </div>`;
}

/** @param {LoggedRoll} roll */
const loggedView = ({ number, dice, total }) =>
  html`<li><small>${`#${number}`}</small>${dice && total ? ` ${dice} → ` : ` ${dice}`}<b>${total}</b></li>`;

/** A new roll moves only the rolls of its own block, which keeps a long list quick. */
const BLOCK = 50;

/** @param {Log} log */
function blocksOf({ runs }) {
  /** @type {{key: number, heading: string, rolls: LoggedRoll[]}[]} */
  const blocks = [];
  for (const { dice, rolls } of runs) {
    rolls.forEach((roll, index) => {
      const block = Math.ceil(roll.number / BLOCK);
      const first = Math.max((block - 1) * BLOCK + 1, rolls[rolls.length - 1].number);
      if (blocks.at(-1)?.key !== first) blocks.push({ key: first, heading: index ? '' : dice, rolls: [] });
      blocks.at(-1)?.rolls.push(roll);
    });
  }
  return blocks;
}

/** @param {{log: Log}} tray */
export const historyView = ({ log }) =>
  html`<div class="rolls" tabindex="0" role="group" aria-label=${t('dice-history')}>${repeat(
    blocksOf(log),
    ({ key }) => key,
    ({ heading, rolls }) =>
      html`${heading && html`<p>${heading}</p>`}<ul>${repeat(rolls, (roll) => roll.number, loggedView)}</ul>`,
  )}</div>`;
