// Short sounds, made on the spot with Web Audio, and the button that mutes them.
import { html } from 'lit-html';
import { t } from '../core.js';
import { stored } from '../preferences.js';
import { redraw } from '../screen.js';

const MUTE_KEY = 'asobi-muted';

/** Each sound's wave, the seconds between its notes, how long each rings, and their pitches in hertz.
 * @type {Record<import('#types').Sound, [OscillatorType, number, number, number[]]>} */
const TUNES = {
  take: ['sine', 0.05, 0.12, [660, 880]],
  place: ['triangle', 0.02, 0.09, [520, 260]],
  roll: ['triangle', 0.07, 0.04, [900, 620, 1040, 700, 820, 560]],
  setback: ['sine', 0.14, 0.22, [440, 330]],
  win: ['triangle', 0.11, 0.5, [523, 659, 784, 1047, 784, 1047]],
  loss: ['triangle', 0.22, 0.45, [392, 349, 311, 262]],
  draw: ['triangle', 0.18, 0.35, [440, 523, 440]],
};

/** @type {AudioContext | undefined} */
let audio;
const isMuted = () => stored(MUTE_KEY) === 'yes';

/** @param {import('#types').Sound} sound @param {number} [delay] in seconds */
export function playSound(sound, delay = 0) {
  // A browser keeps sounds from before the first tap, and plays them all at once after it.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  const [type, gap, ring, pitches] = TUNES[sound];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + delay + index * gap;
    const [note, volume] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + ring);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + ring);
  }
}

function toggleMute() {
  stored(MUTE_KEY, isMuted() ? 'no' : 'yes');
  playSound('take');
  redraw();
}

export const muteButton = () =>
  html`<button type="button" class="quiet icon" aria-label=${t('play-mute')} title=${t('play-mute')} aria-pressed=${isMuted()} @click=${toggleMute}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 9v6h4l5 4V5L8 9Z" /><path d=${isMuted() ? 'M17 9l5 6m0-6-5 6' : 'M16.5 9q2 3 0 6M19 6q4.5 6 0 12'} /></svg>
  </button>`;
