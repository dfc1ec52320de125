// Imported only when wanted, since fflate builds its tables as it loads.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { breathe } from './core.js';

const SLICE_BYTES = 200_000;

/** A ZIP that holds a page as index.html. @param {string} page */
export async function zipOf(page) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  const [zip, file] = [new Zip((_, part) => parts.push(part)), new ZipDeflate('index.html', { level: 1 })];
  zip.add(file);
  const bytes = strToU8(page);
  for (let end = SLICE_BYTES; end - SLICE_BYTES < bytes.length; end += SLICE_BYTES) {
    await breathe();
    file.push(bytes.subarray(end - SLICE_BYTES, end), end >= bytes.length);
  }
  zip.end();
  return new Blob(parts);
}
