// Gathers the licence texts of everything that ships inside the page.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** @typedef {{name: string, licence: string, folder: string}} Library */

/** @param {string} command */
const cargo = (command) =>
  execFileSync(process.env.CARGO ?? 'cargo', command.split(' '), { encoding: 'utf8', maxBuffer: 1e8 });

/** @returns {Library[]} */
function crates() {
  const target = 'wasm32-unknown-unknown';
  const linked = cargo(`tree --package asobi --target ${target} --edges normal,no-proc-macro --prefix none`);
  /** @type {{name: string, version: string, license: string, manifest_path: string}[]} */
  const packages = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`)).packages;
  return packages
    .filter(({ name }) => !name.startsWith('asobi'))
    .filter(({ name, version }) => `\n${linked}`.includes(`\n${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({ name, licence: license, folder: path.dirname(manifest_path) }));
}

/** @returns {Library[]} */
function npmPackages() {
  /** @type {Record<string, {dev?: boolean, license: string}>} */
  const packages = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev && !folder.includes('@types'))
    .map(([folder, { license }]) => ({ name: folder.replace(/.*node_modules\//, ''), licence: license, folder }));
}

/** Where a library offers a choice of licences, the MIT one is taken. @param {Library} library */
function licenceText({ folder, licence }) {
  const files = readdirSync(folder)
    .filter((file) => /^(licen[sc]e|copying)/i.test(file))
    .sort();
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  return file ? readFileSync(path.join(folder, file), 'utf8').trim() : `Licence: ${licence}`;
}

/** Each licence text once, under the names of the libraries that use it. */
export function notices() {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const library of [...crates(), ...npmPackages()]) {
    const text = licenceText(library)
      .replace(/\r/g, '')
      .replace(/(?<!\n)\n *(?!\n)/g, ' ');
    users.set(text, [...(users.get(text) ?? []), library.name]);
  }
  return [...users].map(([text, names]) => `== ${names.join(', ')} ==\n\n${text}`).join('\n\n');
}
