// Gathers the licence texts of everything that ships inside the page.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** @typedef {{name: string, licence: string, folder: string, authors?: string[]}} Library */

/** The terms of the MIT licence, which follow its copyright lines. */
const MIT = readFileSync('LICENSE', 'utf8')
  .replace(/^[\s\S]*?(?=Permission)/, '')
  .trim();

/** @param {string} command */
const cargo = (command) =>
  execFileSync(process.env.CARGO ?? 'cargo', command.split(' '), { encoding: 'utf8', maxBuffer: 1e8 });

/** @returns {Library[]} */
function crates() {
  const target = 'wasm32-unknown-unknown';
  const linked = cargo(`tree -p asobi -p asobi-unpack --target ${target} --edges normal,no-proc-macro --prefix none`);
  /** @type {{name: string, version: string, license: string, authors: string[], manifest_path: string}[]} */
  const packages = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`)).packages;
  return packages
    .filter(({ name }) => !name.startsWith('asobi'))
    .filter(({ name, version }) => `\n${linked}`.includes(`\n${name} v${version}`))
    .map(({ name, license, authors, manifest_path }) => ({
      name,
      licence: license,
      authors,
      folder: path.dirname(manifest_path),
    }));
}

/** @returns {Library[]} */
function npmPackages() {
  /** @type {Record<string, {dev?: boolean, license: string}>} */
  const packages = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev && !folder.includes('@types'))
    .map(([folder, { license }]) => ({ name: folder.replace(/.*node_modules\//, ''), licence: license, folder }));
}

/** @param {string[]} holders */
const mit = (holders) => [...holders.map((holder) => `Copyright (c) ${holder}`), MIT].join('\n\n');

/**
 * Where a library offers a choice of licences, the MIT one is taken. A Unicode licence applies besides.
 * @param {Library} library
 */
function licenceTexts({ name, folder, licence, authors = [] }) {
  const files = readdirSync(folder)
    .filter((file) => /^(licen[sc]e|copying)/i.test(file))
    .sort();
  if (!files.length) {
    if (!licence.includes('MIT') || !authors.length) throw new Error(`${name} has no licence text.`);
    return [mit(authors.map((author) => author.replace(/ <.*/, '')))];
  }
  const chosen = [
    files.find((file) => /mit/i.test(file)) ?? files[0],
    ...files.filter((file) => /unicode/i.test(file)),
  ];
  return chosen.map((file) => readFileSync(path.join(folder, file), 'utf8').trim());
}

/** What the toolchain links in, with the holders that its COPYRIGHT-library.html names. */
function standardLibrary() {
  const sysroot = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();
  const unicode = readFileSync(path.join(sysroot, 'share/doc/rust/licenses/Unicode-3.0.txt'), 'utf8').trim();
  return [
    { name: "Rust's standard library", texts: [mit(['The Rust Project Developers']), unicode] },
    { name: 'dlmalloc', texts: [mit(['2014 Alex Crichton'])] },
    { name: 'hashbrown', texts: [mit(["2016 Amanieu d'Antras"])] },
  ];
}

/** Each licence text once, under the names of the libraries that use it. */
export function notices() {
  const libraries = [...crates(), ...npmPackages()].map((library) => ({ ...library, texts: licenceTexts(library) }));
  const own = { name: 'Asobi Lab', texts: [readFileSync('LICENSE', 'utf8').trim()] };
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const { name, texts } of [own, ...standardLibrary(), ...libraries]) {
    for (const text of texts) {
      const unwrapped = text.replace(/\r/g, '').replace(/(?<!\n)\n *(?!\n)/g, ' ');
      users.set(unwrapped, [...(users.get(unwrapped) ?? []), name]);
    }
  }
  return [...users].map(([text, names]) => `== ${names.join(', ')} ==\n\n${text}`).join('\n\n');
}
