// A worker: receives the compiled core once, then tasks.
import instantiate from '#built/glue.js';
import { advance, perform } from './task.js';

/** @type {import('./task.js').Core} */
let core;
/** The job is kept between tasks, since preparing one can cost more than a block. @type {{id: number, job: wasm_bindgen.Job} | undefined} */
let kept;

/** @param {import('./task.js').Task} task */
function run({ order, ...task }) {
  core.speak(order.language);
  if (kept?.id !== order.id) {
    kept?.job.free();
    kept = { id: order.id, job: new core.Job(order.name, order.request, order.entropy) };
  }
  const work = perform(kept.job, task);
  for (;;) {
    const { done, value } = advance(work, 100);
    if (done) return value;
    postMessage({ share: value });
  }
}

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    core = instantiate(data);
    return postMessage({ ready: true });
  }
  try {
    postMessage({ result: run(data) });
  } catch (/** @type {any} */ error) {
    // Cloning an Error drops its own properties.
    postMessage({ failure: { ...error, message: error.message } });
  }
};
