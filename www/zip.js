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
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    await breathe();
    const end = start + SLICE_BYTES;
    file.push(bytes.subarray(start, end), end >= bytes.length);
  }
  zip.end();
  return new Blob(parts);
}
