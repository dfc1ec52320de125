// The functions of `window.asobi`, on inputs that no kernel was tuned to.

/** @import { Case } from './main.mjs' */

const count = (/** @type {number} */ value) => value.toLocaleString('en');

/**
 * The best of three calls.
 * @param {string} label
 * @param {string} name
 * @param {(scale: number) => [size: string, request: object]} at
 * @returns {Case}
 */
const timed = (label, name, at, workers = 1) => ({
  name: `${name}: ${label}`,
  size: (scale) => at(scale)[0],
  time: (page, scale) =>
    page.evaluate(
      async ({ name, request, workers }) => {
        const times = [];
        for (let round = 0; round < 3; round++) {
          // A worker remembers the last game that it solved, so it is given another.
          if (Reflect.get(request, 'game') === 'custom') await Reflect.get(window, 'asobi').check({ game: 'nim' });
          const start = performance.now();
          await Reflect.get(window, 'asobi')[name](request, { workers });
          times.push(performance.now() - start);
        }
        return Math.min(...times);
      },
      { name, request: at(scale)[1], workers },
    ),
});

/** @param {object} request @param {string} key @param {number} usual @returns {(scale: number) => [string, object]} */
const scaled = (request, key, usual) => (scale) => [
  `${count(usual * scale)} ${key === 'upTo' ? 'stones' : key}`,
  { ...request, [key]: usual * scale },
];

/** @param {(scale: number) => string} expression @param {object} [request] @returns {(scale: number) => [string, object]} */
const dice = (expression, request) => (scale) => [expression(scale), { ...request, expression: expression(scale) }];

const NIM = { game: 'nim', stones: 37, take: '1,2,5', seats: ['careful', 'random', 'best', 'slip:0.2'] };
const VARIANT = { game: 'othello', rule: { doubleMove: { side: 'white', turn: 13 }, corners: 1 } };
/** @param {number} width @param {number} height @param {object} fields */
const board = (width, height, fields) => ({ family: 'board', rows: Array(height).fill('.'.repeat(width)), ...fields });
/** Pig with an eight-sided die. Its positions grow as the cube of its length. @param {number} scale */
const pig = (scale) => ({
  family: 'race',
  length: Math.round(40 * Math.cbrt(scale)),
  dice: '1D8',
  choice: 'push',
  bust: [1],
});
/** @param {(scale: number) => any} rule @param {object} [request] @returns {(scale: number) => [string, object]} */
const custom = (rule, request) => (scale) => {
  const { length, rows } = rule(scale);
  return [
    rows ? `${rows[0].length}×${rows.length}` : `${length} squares`,
    { game: 'custom', rule: rule(scale), ...request },
  ];
};
const fourInARow = (/** @type {number} */ scale) => board(scale > 1 ? 13 : 6, scale > 1 ? 11 : 7, { line: 4 });
const THREE_DROP = { game: 'custom', rule: board(9, 7, { line: 4, place: 'drop', seats: 3 }) };
/** A game between two level-3 players. */
export const GAME =
  'f5d6c3f4f3e3f6e6d3d2c4b4c2g6c6g3e7b6c5b3d1e8f7b5f8e2e1f2f1g4d8g5h2g7a5g8a4c8d7h3h8a6b8h1h7a3b2g1h6h5b7b1c1a7a1c7a8a2h4g2';

export const FUNCTIONS = [
  timed('Nim', 'simulate', scaled(NIM, 'games', 2_000_000)),
  timed('Nim odds', 'solve', scaled(NIM, 'stones', 10_000)),
  timed('○× table, squares', 'solve', scaled({ game: 'parity', take: 'squares', last: 'loses' }, 'upTo', 100_000)),
  timed('piles, last taker loses', 'solve', (scale) => {
    const piles = [41, 44, 47].map((pile) => Math.round(pile * Math.cbrt(scale)));
    return [piles.join(', '), { game: 'parity', take: '1,3,4', last: 'loses', piles }];
  }),
  timed('random Reversi', 'simulate', scaled(VARIANT, 'games', 1_000_000)),
  timed('random Reversi, two workers', 'simulate', scaled(VARIANT, 'games', 1_000_000), 2),
  timed('Reversi, level 5 against 4', 'simulate', scaled({ ...VARIANT, black: 5, white: 4, seed: 1 }, 'games', 100)),
  timed('Reversi move', 'solve', (scale) => {
    const level = scale > 1 ? 10 : 8;
    return [`level ${level}`, { game: 'othello', moves: GAME.slice(0, 40), level, seed: 1 }];
  }),
  timed('Reversi endgame', 'solve', (scale) => {
    const empty = scale > 1 ? 22 : 19;
    return [`${empty} empty`, { game: 'othello', moves: GAME.slice(0, 2 * (60 - empty)) }];
  }),
  timed('Reversi transcript', 'play', (scale) => [
    `${6 * scale} moves`,
    { game: 'othello', moves: GAME.slice(0, 12 * scale) },
  ]),
  timed(
    'dice',
    'roll',
    dice((scale) => `${20 * scale}d12!kh7`),
  ),
  timed(
    'dice sum',
    'solve',
    dice((scale) => `${70 * scale}d12+3`, { game: 'dice' }),
  ),
  timed(
    'dice with keep',
    'solve',
    dice((scale) => `${12 * scale}d12kh${5 * scale}`, { game: 'dice' }),
  ),
  timed('4d6kh3', 'simulate', scaled({ game: 'dice', expression: '4d6kh3' }, 'games', 1_000_000)),
  timed(
    'drop four for three',
    'simulate',
    scaled({ ...THREE_DROP, players: ['random', 'random', 'random'] }, 'games', 200_000),
  ),
  timed('Pig, best play', 'solve', custom(pig, { players: ['best', 'best'] })),
  timed('move values', 'solve', custom(fourInARow, { moves: ['c3'] })),
  timed('first answer', 'check', custom(fourInARow, { depth: 'quick' })),
  timed('full answer', 'check', custom(fourInARow)),
  timed('Pig', 'balance', custom(pig), 2),
  timed('four in a row', 'balance', custom(fourInARow), 2),
  timed('a game', 'publish', scaled({ title: 'Bench', game: 'nim' }, 'stones', 30)),
];
