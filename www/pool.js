// Lends workers to tasks, and replaces one that is stopped, crashes or falls silent.
import workerSource from '#built/worker-source.js';

export const CORES = Math.min(navigator.hardwareConcurrency || 2, 16);
/** Spare workers let a computer's move or a report through while a long run holds every core. */
const MOST_WORKERS = CORES + 2;
const ATTEMPTS = 3;
const SILENCE_MS = 5000;

/** @type {Worker[]} */
const idle = [];
/** @type {(() => void)[]} */
const waiting = [];
let lent = 0;
let refused = false;
let source = '';

/** Thrown where the host allows no workers. */
export class NoWorkers extends Error {}

/** @param {WebAssembly.Module} module */
async function spawn(module) {
  try {
    source ||= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
    const worker = new Worker(source);
    worker.postMessage(module);
    await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
    return worker;
  } catch {
    refused = true;
    throw new NoWorkers();
  }
}

/**
 * The worker's last message about a task, or nothing if it died or the task was stopped.
 * @param {Worker} worker
 * @param {import('./task.js').Task} task
 * @param {{signal: AbortSignal, onShare: (share: number) => void, patience: number}} options
 * @returns {Promise<{result?: any, failure?: {code?: string}} | undefined>}
 */
function exchange(worker, task, { signal, onShare, patience }) {
  return new Promise((resolve) => {
    const abandon = () => settle(undefined);
    let watchdog = setTimeout(abandon, patience);
    const settle = (/** @type {any} */ message) => {
      clearTimeout(watchdog);
      signal.removeEventListener('abort', abandon);
      resolve(message);
    };
    signal.addEventListener('abort', abandon);
    worker.onerror = abandon;
    worker.onmessage = ({ data }) => {
      if (!('share' in data)) return settle(data);
      clearTimeout(watchdog);
      watchdog = setTimeout(abandon, patience);
      onShare(data.share);
    };
    if (signal.aborted) abandon();
    else worker.postMessage(task);
  });
}

/**
 * Does a task on a worker. Tasks are repeatable, so one that is lost with its worker is simply done again.
 * @param {WebAssembly.Module} module
 * @param {import('./task.js').Task} task
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onShare
 */
export async function onWorker(module, task, signal, onShare) {
  if (refused) throw new NoWorkers();
  if (lent >= MOST_WORKERS) await new Promise((resolve) => waiting.push(() => resolve(undefined)));
  else lent++;
  try {
    for (let attempt = 0; attempt < ATTEMPTS && !signal.aborted; attempt++) {
      const worker = idle.pop() ?? (await spawn(module));
      const message = await exchange(worker, task, { signal, onShare, patience: SILENCE_MS * 4 ** attempt });
      if (message && !message.failure) {
        idle.push(worker);
        return message.result;
      }
      worker.terminate();
      if (message?.failure?.code) throw Object.assign(new Error(), message.failure);
    }
    throw new Error('The task was stopped, or its workers kept failing.');
  } finally {
    const next = waiting.shift();
    if (next) next();
    else lent--;
  }
}

/** Starts a worker ahead of need. @param {WebAssembly.Module} module */
export async function warmUp(module) {
  await spawn(module).then(
    (worker) => idle.push(worker),
    () => {},
  );
}
