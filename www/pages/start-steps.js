// Each lab's guided path: a list of steps, each of which shows an activity at an ordinary address.

/**
 * A step's words are the messages `start-<lab>-<name>` and `start-<lab>-<name>-text`; with no address, without the lab.
 * `play` shows a game or dice, `guess` an experiment's question, and `result` its answer; steps at one address share
 * one notebook entry. `choose` offers the path's `changes`, and a step with no address shows the chosen one.
 * @typedef {{name: string, kind: 'play' | 'guess' | 'result' | 'choose' | 'write', at?: string}} Step
 * @typedef {{steps: Step[], changes: Record<string, string>}} Path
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
      { name: 'lose', kind: 'play', at: 'nim/play?stones=13&seatCount=2&p2.seat2=mod4' },
      { name: 'trick', kind: 'result', at: 'parity/explore?rules=1&rules.1.take=1-3&last=loses&upTo=13' },
      { name: 'win', kind: 'play', at: 'nim/play?stones=13&seatCount=2&p1.seat1=mod4' },
      { name: 'three', kind: 'play', at: 'nim/play?stones=21&p2.seat2=random&p3.seat3=random' },
      { name: 'guess', kind: 'guess', at: THREE_RANDOM },
      { name: 'watch', kind: 'play', at: 'nim/play?stones=21&p1.seat1=random&p2.seat2=random&p3.seat3=random' },
      { name: 'thousands', kind: 'result', at: THREE_RANDOM },
      ...ENDING,
    ],
    changes: {
      trick: 'nim/explore?rows=3',
      fewer: 'nim/explore?rows=2&rows.2.stones=9',
      four: 'nim/explore?rows=2&rows.2.seatCount=4',
    },
  },
  parity: {
    steps: [
      { name: 'lose', kind: 'play', at: 'parity/play?piles=10&take=1,3&p2.player=perfect' },
      { name: 'win', kind: 'play', at: 'parity/play?piles=11&take=1,3&p2.player=perfect' },
      { name: 'guess', kind: 'guess', at: ONE_OR_THREE },
      { name: 'result', kind: 'result', at: ONE_OR_THREE },
      ...ENDING,
    ],
    changes: {
      two: 'parity/explore?rules=2&last=wins&upTo=11',
      loses: 'parity/explore?rules=3&last=loses&upTo=11',
      piles: 'parity/explore/piles?take=1,3&piles=2,4,5',
    },
  },
  othello: {
    steps: [
      { name: 'play', kind: 'play', at: 'othello/play?size=6&p2.player=1&regions=no' },
      { name: 'guess', kind: 'guess', at: OPENING_DOUBLE },
      { name: 'try', kind: 'play', at: 'othello/play?double=black&turn=1&p2.player=1&regions=no' },
      { name: 'thousands', kind: 'result', at: OPENING_DOUBLE },
      ...ENDING,
    ],
    changes: {
      later: 'othello/explore?rows=1-3',
      white: 'othello/explore?rows=1-3&rows.3.double=white',
      corner: 'othello/explore?rows=1-3&rows.3.double=none&rows.3.corners=1',
    },
  },
  dice: {
    steps: [
      { name: 'roll', kind: 'play', at: 'dice/play?roll=2D6' },
      { name: 'thousands', kind: 'result', at: 'dice/explore/many?roll=2D6&games=10000' },
      { name: 'why', kind: 'result', at: TWO_DICE },
      ...ENDING,
    ],
    changes: {
      three: 'dice/explore/odds?roll=3D6',
      twelve: 'dice/explore/odds?roll=1D12',
      four: 'dice/explore/odds?roll=2D4',
    },
  },
};
