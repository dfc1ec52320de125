// One open activity: passes actions to the core and runs the slow work that its screen asks for.
import { ask, call } from './core.js';
import { announce, notify, redraw } from './screen.js';

/** @import { Action, Fixed, Report, Visit } from '#types' */
/** @typedef {{key: number | null, stop: AbortController, busy: boolean, share?: number, value?: any, refusal?: string}} Job */

export class Session {
  /** @type {Record<string, Job>} */
  #jobs = {};
  #held = false;
  /** A square or take that the computer suggests. @type {string | undefined} */
  hint;
  /** The last game that could be drawn, which stands in while the set-up is refused. @type {Visit['screen']['game']} */
  lastGame = null;
  /** Likewise for dice. @type {Visit['screen']['tray']} */
  lastTray = null;

  /**
   * @param {string} address
   * @param {{scratch?: boolean, fixed?: Fixed, onVisit?: (visit: Visit) => void}} options
   */
  constructor(address, options) {
    this.options = options;
    /** @type {Visit} */
    this.visit = ask('visit', { address, scratch: options.scratch, focus: { fixed: options.fixed } });
    this.#arrive();
  }

  get screen() {
    return this.visit.screen;
  }

  get state() {
    return { entry: this.visit.entry, focus: this.visit.focus };
  }

  /** Does an action, or throws the core's refusal. @param {Action} action */
  act = (action) => {
    this.visit = ask('act', { ...this.state, action, scratch: this.options.scratch });
    this.hint = undefined;
    this.#arrive();
    redraw();
  };

  /** Makes the robots wait while the game is out of sight, or lets them go on. @param {boolean} held */
  hold(held) {
    this.#held = held;
    this.#arrive();
  }

  close() {
    for (const job of Object.values(this.#jobs)) job.stop.abort();
  }

  #arrive() {
    const { work, game, tray, valid } = this.screen;
    this.lastGame = game ?? this.lastGame;
    if (valid) this.lastTray = tray;
    this.options.onVisit?.(this.visit);
    for (const name of Object.keys(this.#jobs)) {
      if (name !== 'partial' && (work[name] ?? null) === null) this.job(name, null);
    }
    if (!this.screen.run?.stopped) this.job('partial', work.sample === null ? null : (this.#jobs.partial?.key ?? null));
    this.job('sample', work.sample, async (options) => {
      const sampled = await call('sample', this.state, options);
      this.act({ sampled });
    });
    this.job('think', this.#held ? null : work.think, async (options) => {
      const pause = new Promise((resolve) => setTimeout(resolve, game?.scene.wait));
      const [play] = await Promise.all([call('think', this.state, options), pause]);
      if (!options.signal.aborted) this.act({ play });
    });
  }

  /**
   * Keeps one job running for each name. A new key stops the job that answered the old one.
   * @param {string} name
   * @param {number | null} key
   * @param {(options: {signal: AbortSignal, onProgress: (progress: import('./core.js').Progress) => void}) => Promise<any>} [start]
   */
  job(name, key, start) {
    const old = this.#jobs[name];
    if (old?.key === key) return old;
    old?.stop.abort();
    /** @type {Job} */
    const job = { key, stop: new AbortController(), busy: key !== null, value: key === null ? undefined : old?.value };
    this.#jobs[name] = job;
    const { signal } = job.stop;
    const settle = (/** @type {Partial<Job>} */ outcome) => {
      if (signal.aborted) return;
      Object.assign(job, { busy: false, value: undefined }, outcome);
      if (name === 'results') announce(job.value?.sections[0]?.finding ?? '');
      if (job.refusal && (name === 'think' || name === 'hint')) notify({ text: job.refusal });
      redraw();
    };
    const onProgress = (/** @type {import('./core.js').Progress} */ { share, partial }) => {
      job.share = share;
      if (partial && !this.#jobs.partial?.busy) this.#reportOn('partial', share, { part: 'results', input: partial });
      redraw();
    };
    if (key !== null)
      start?.({ signal, onProgress }).then(
        (value) => settle({ value }),
        (error) => settle({ refusal: error.message }),
      );
    return job;
  }

  /** @param {string} name @param {number | null} key @param {object} request */
  #reportOn(name, key, request) {
    return this.job(name, key, (options) => call('report', { ...this.state, ...request }, options));
  }

  /**
   * A slow job that the screen offers, which is worked out when first looked at.
   * @param {string} part
   * @param {unknown} [input]
   */
  report(part, input) {
    return this.#reportOn(part, this.screen.work[part] ?? null, { part, input });
  }

  /** How far the run is, and what it shows so far. */
  get progress() {
    const { share = 0, refusal } = this.#jobs.sample;
    return { share, refusal, report: /** @type {Report | undefined} */ (this.#jobs.partial?.value) };
  }

  askForHint = () =>
    this.job('hint', 0, async (options) => {
      this.hint = await call('think', this.state, options);
    });
}
