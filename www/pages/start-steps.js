// Each lab's guided path: a list of steps, each of which shows an activity at an ordinary address.

/**
 * A step's words are the messages `start-<lab>-<name>` and `…-text`; a step with no address leaves out the lab.
 * `play` and `watch` show a game, and `roll` shows dice. `guess` shows an experiment's question and `result` its answer,
 * or one `section` of it. Steps at one address share a notebook entry; an `aside` keeps none. `choose` offers the path's
 * `changes`. The steps after it show the chosen one, above the result at `baseline`.
 * @typedef {'play' | 'watch' | 'roll' | 'guess' | 'result' | 'choose' | 'write'} Kind
 * @typedef {{name: string, kind: Kind, at?: string, section?: number, aside?: boolean}} Step
 * @typedef {{steps: Step[], baseline: string, changes: Record<string, string>}} Path
 */

const THREE_RANDOM = 'nim/explore?rows=2';
const ONE_OR_THREE = 'parity/explore?rules=3&last=wins&upTo=11';
const OPENING_DOUBLE = 'othello/explore?rows=1-2';
const TWO_DICE = 'dice/explore/odds?roll=2D6';

/** Every path ends alike: change one thing, guess, find out, write. @type {Step[]} */
const ENDING = [
  { name: 'change', kind: 'choose' },
  { name: 'guess-again', kind: 'guess' },
  { name: 'result-again', kind: 'result' },
  { name: 'write', kind: 'write' },
];

/** @type {Record<string, Path>} */
export const PATHS = {
  nim: {
    steps: [
      { name: 'lose', kind: 'play', at: 'nim/play?stones=13&seatCount=2&p2.player=strong' },
      { name: 'trick', kind: 'result', aside: true, at: 'parity/explore?rules=1&rules.1.take=1-3&last=loses&upTo=13' },
      { name: 'win', kind: 'play', at: 'nim/play?stones=13&seatCount=2&p1.player=strong' },
      { name: 'three', kind: 'play', at: 'nim/play?stones=21&p2.player=random&p3.player=random' },
      { name: 'guess', kind: 'guess', at: THREE_RANDOM },
      { name: 'watch', kind: 'watch', at: 'nim/play?stones=21&p1.player=random&p2.player=random&p3.player=random' },
      { name: 'thousands', kind: 'result', at: THREE_RANDOM },
      ...ENDING,
    ],
    baseline: THREE_RANDOM,
    changes: {
      trick: 'nim/explore?rows=3',
      fewer: 'nim/explore?rows=2&rows.2.stones=9',
      four: 'nim/explore?rows=2&rows.2.seatCount=4',
    },
  },
  parity: {
    steps: [
      { name: 'lose', kind: 'play', at: 'parity/play?piles=10&take=1,3&p2.player=strong' },
      { name: 'win', kind: 'play', at: 'parity/play?piles=11&take=1,3&p2.player=strong' },
      { name: 'guess', kind: 'guess', at: ONE_OR_THREE },
      { name: 'result', kind: 'result', at: ONE_OR_THREE },
      ...ENDING,
    ],
    baseline: ONE_OR_THREE,
    changes: {
      two: 'parity/explore?rules=2&last=wins&upTo=11',
      loses: 'parity/explore?rules=3&last=loses&upTo=11',
      piles: 'parity/explore/piles?take=1,3&piles=2,4,5',
    },
  },
  othello: {
    steps: [
      { name: 'play', kind: 'play', at: 'othello/play?size=6&p2.player=easy&regions=no' },
      { name: 'guess', kind: 'guess', at: OPENING_DOUBLE },
      { name: 'try', kind: 'play', at: 'othello/play?double=black&turn=1&p2.player=easy&regions=no' },
      { name: 'thousands', kind: 'result', at: OPENING_DOUBLE },
      ...ENDING,
    ],
    baseline: OPENING_DOUBLE,
    changes: {
      later: 'othello/explore?rows=1-3',
      white: 'othello/explore?rows=1-3&rows.3.double=white&rows.3.turn=1',
      corner: 'othello/explore?rows=1-3&rows.3.double=none&rows.3.corners=1',
    },
  },
  dice: {
    steps: [
      { name: 'guess', kind: 'guess', at: TWO_DICE },
      { name: 'roll', kind: 'roll', at: TWO_DICE },
      { name: 'thousands', kind: 'result', at: TWO_DICE, section: 0 },
      { name: 'why', kind: 'result', at: TWO_DICE, section: 1 },
      ...ENDING,
    ],
    baseline: TWO_DICE,
    changes: {
      three: 'dice/explore/odds?roll=3D6',
      twelve: 'dice/explore/odds?roll=1D12',
      four: 'dice/explore/odds?roll=2D4',
    },
  },
};
