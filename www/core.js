// Starts the Rust core and carries calls to it.
import instantiate from '#built/glue.js';
import { CORES, NoWorkers, onWorker, warmUp } from './pool.js';
import { advance, perform } from './task.js';
import { compileCore } from './unpack.js';

/** @typedef {{share: number, partial?: any}} Progress */
/** @typedef {{workers?: number, signal?: AbortSignal, onProgress?: (progress: Progress) => void}} Options */

const BATCH_MS = 50;
const SLICE_MS = 12;
const PROGRESS_MS = 150;

/** @type {WebAssembly.Module} */
let module;
/** @type {import('./task.js').Core} */
let core;
let orders = 0;
let shelf = '';
/** What the browser's storage refused. It lives here so that it survives a crashed instance. */
const unkept = new Map();
export let language = navigator.language;

async function load() {
  module = await compileCore();
  restart();
  setTimeout(warmUp, 300, module);
}

function restart() {
  core = instantiate(module);
  speak(language);
  if (shelf) core.keepNotebook(shelf, unkept);
}

/** Chooses where the notebook is kept. Until then nothing is read or stored. @param {string} prefix */
export function keepNotebook(prefix) {
  shelf = prefix;
  core.keepNotebook(shelf, unkept);
}

export const ready = load();

/** Switches the language of every later message. @param {string} tag */
export function speak(tag) {
  language = core.speak(tag);
}

/** A message of the catalogue. @param {string} id */
export const t = (id) => core.say(id);

/** Text in runs, each with its reading if it needs one. @param {string} text @returns {[string, string | null][]} */
export const readings = (text) => JSON.parse(core.readings(text.toWellFormed()));

/** @param {string} code */
const refusal = (code) => Object.assign(new Error(t(`problem-${code}`)), { code });

/**
 * A refusal passes through. Anything else may have been a panic, so the instance is replaced; it holds no state.
 * @param {any} error
 */
function explain(error) {
  if (typeof error?.code === 'string') return error;
  console.error(error);
  restart();
  return refusal('crashed');
}

/** JSON would turn NaN into a field left out, and a broken emoji into text that is not Unicode. @param {unknown} request */
function encode(request) {
  try {
    return JSON.stringify(request ?? null, (_, value) => {
      if (typeof value === 'string') return value.toWellFormed();
      return typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value)) ? `${value}` : value;
    }).toString();
  } catch {
    throw refusal('not-an-object');
  }
}

/**
 * Answers at once, for requests that take no felt time.
 * @param {string} name
 * @param {object} request
 */
export function ask(name, request) {
  try {
    const job = new core.Job(name, encode(request), core.entropy());
    const reply = advance(perform(job, {}), Infinity).value;
    job.free();
    return JSON.parse(reply);
  } catch (error) {
    throw explain(error);
  }
}

/** Lets the page draw and take input. Unlike a timer, a message is not slowed in a hidden tab. */
export const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/**
 * Does a task on a worker or, where the host refuses workers, here in short slices.
 * @param {import('./task.js').Task} task
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onShare
 */
async function carryOut(task, signal, onShare) {
  try {
    return await onWorker(module, task, signal, onShare);
  } catch (error) {
    if (!(error instanceof NoWorkers)) throw error;
  }
  const job = new core.Job(task.order.name, task.order.request, task.order.entropy);
  for (const work = perform(job, task); ; ) {
    await breathe();
    const { done, value } = signal.aborted ? work.return(undefined) : advance(work, SLICE_MS);
    if (done) {
      job.free();
      signal.throwIfAborted();
      return value;
    }
    onShare(value);
  }
}

/**
 * Hands out the job's blocks in batches sized to the machine, and merges what comes back.
 * @param {wasm_bindgen.Job} job
 * @param {import('./task.js').Order} order
 * @param {AbortSignal} signal
 * @param {Options} options
 */
async function sample(job, order, signal, { workers = CORES, onProgress }) {
  const total = job.blocks();
  const inHand = Array.from({ length: Math.min(workers >= 1 ? workers : CORES, 64, total) }, () => 0);
  let [next, merged, told] = [0, 0, performance.now()];
  const tell = () => {
    if (!onProgress || performance.now() - told < PROGRESS_MS) return;
    const share = inHand.reduce((sum, part) => sum + part, merged) / total;
    if (job.isSlow()) onProgress({ share: share / 2 });
    else onProgress({ share, partial: merged ? JSON.parse(job.answer() ?? 'null') : undefined });
    told = performance.now();
  };
  const lanes = inHand.map(async (_, lane) => {
    for (let size = 1; next < total; ) {
      const [from, began] = [next, performance.now()];
      const count = Math.min(size, Math.ceil((total - next) / inHand.length));
      next += count;
      const tallies = await carryOut({ order, blocks: [from, next] }, signal, (share) => {
        inHand[lane] = share;
        tell();
      });
      signal.throwIfAborted();
      job.merge(tallies);
      [merged, inHand[lane]] = [merged + count, 0];
      size = Math.ceil(count * Math.min(8, BATCH_MS / (performance.now() - began)));
      tell();
    }
  });
  await Promise.all(lanes);
}

/**
 * Calls a function of the core, on workers if it is long.
 * @param {string} name
 * @param {unknown} request
 * @param {Options} [options]
 */
export async function call(name, request, options) {
  await ready;
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, options?.signal ?? ended.signal]);
  /** @type {wasm_bindgen.Job | undefined} */
  let job;
  try {
    signal.throwIfAborted();
    const order = { id: orders++, name, request: encode(request), language, entropy: core.entropy() };
    job = new core.Job(name, order.request, order.entropy);
    await sample(job, order, signal, options ?? {});
    if (!job.isSlow()) return JSON.parse(job.answer() ?? 'null');
    // A job that has sampled first is taken to be half done.
    const done = job.blocks() ? 0.5 : 0;
    const onShare = (/** @type {number} */ share) => options?.onProgress?.({ share: done + (1 - done) * share });
    return JSON.parse(await carryOut({ order, tallies: job.takeTallies() }, signal, onShare));
  } catch (/** @type {any} */ error) {
    // A trap leaves the job borrowed; it goes with its instance.
    if (error instanceof WebAssembly.RuntimeError) job = undefined;
    throw signal.aborted ? Object.assign(refusal('stopped'), { name: 'AbortError' }) : explain(error);
  } finally {
    ended.abort();
    job?.free();
  }
}
