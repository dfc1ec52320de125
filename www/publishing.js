// The page publishes a copy of itself: the core writes the HTML around the program's own text.
import { call } from './core.js';
import { labAddress } from './ui/qr.js';

/** @param {[before: string, after: string]} page */
export const withProgram = ([before, after]) => `${before}(${asobiProgram})("${packedCore}")${after}`;

/** @param {unknown} request @param {import('./core.js').Options} [options] */
export async function publish(request, options) {
  const [before, after, join] = await call('publish', request, options);
  return { html: withProgram([before, after]), ...(join && labAddress && { link: labAddress + join }) };
}
