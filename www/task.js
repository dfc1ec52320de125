// One piece of a job, done the same way on a worker and on the page's own thread.

/** @typedef {typeof wasm_bindgen} Core */
/** @typedef {{name: string, request: string, language: string, entropy: Uint8Array, id: number}} Order */
/** @typedef {{order: Order, blocks?: [from: number, to: number], tallies?: unknown}} Task Without blocks, the task is the answer, from the tallies of all of them. */

/**
 * Yields the share of the block or answer in hand after each slice, and returns tallies or the reply's JSON.
 * @param {wasm_bindgen.Job} job
 * @param {Omit<Task, 'order'>} task
 * @returns {Generator<number, any>}
 */
export function* perform(job, { blocks, tallies }) {
  if (!blocks) {
    if (tallies) job.merge(tallies);
    for (;;) {
      const reply = job.answer();
      if (reply) return reply;
      yield job.share;
    }
  }
  for (let block = blocks[0]; block < blocks[1]; ) {
    if (job.sample(block)) block++;
    yield job.share;
  }
  return job.takeTallies();
}

/**
 * Runs slices for about `ms`, and returns the last one's result.
 * @param {ReturnType<typeof perform>} work
 * @param {number} ms
 */
export function advance(work, ms) {
  const deadline = performance.now() + ms;
  for (;;) {
    const step = work.next();
    if (step.done || performance.now() > deadline) return step;
  }
}
