// The page publishes a copy of itself: the core writes the HTML around the program's own text.
import { call } from './core.js';

/** @param {[before: string, after: string]} page */
export const withProgram = ([before, after]) => `${before}(${asobiProgram})()${after}`;

/** @param {unknown} request @param {import('./core.js').Options} [options] */
export const publish = async (request, options) => ({ html: withProgram(await call('publish', request, options)) });
