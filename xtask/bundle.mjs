// Turns www/ and the compiled core in target/web into dist/. `cargo xtask build` calls it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { notices } from './notices.mjs';

const BUILT = 'target/web';
/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8');
/** @param {string} name @param {string} text */
const textModule = (name, text) => {
  writeFileSync(`${BUILT}/${name}.js`, `export default ${JSON.stringify(text)};\n`);
  writeFileSync(`${BUILT}/${name}.d.ts`, 'declare const text: string;\nexport default text;\n');
};

/**
 * One Japanese letter would make the browser hold the whole page in two bytes a letter, which opens more slowly.
 * @param {string} text @param {(code: number) => string} spell
 */
const inAscii = (text, spell) => text.replace(/\P{ASCII}/gu, (letter) => spell(letter.codePointAt(0) ?? 0));

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    // Without a wrapper of its own, the script is parsed sooner.
    format: 'esm',
    legalComments: 'none',
    target: ['chrome123', 'firefox128', 'safari17.5'],
  });
  return outputFiles[0].text;
}

/**
 * The bindings keep their instance in a variable. Inside a function, each call gives a fresh one.
 * @param {string} name @param {string} bindings @param {string} type
 */
function glueModule(name, bindings, type) {
  const head = 'export default function instantiate(module';
  const body = `${read(`${BUILT}/${bindings}.js`)}\nwasm_bindgen.initSync({ module });\nreturn wasm_bindgen;`;
  writeFileSync(`${BUILT}/${name}.js`, `${head}) {\n${body}\n}\n`);
  writeFileSync(
    `${BUILT}/${name}.d.ts`,
    `/// <reference path="asobi.d.ts" />\n${head}: WebAssembly.Module): ${type};\n`,
  );
}

glueModule('glue', 'asobi', 'typeof wasm_bindgen');
glueModule('unpacker-glue', 'asobi_unpack', '{ unpack(text: Uint8Array): BufferSource }');
textModule('unpacker', readFileSync(`${BUILT}/asobi_unpack_bg.wasm`, 'base64'));
textModule('worker-source', await bundle('www/worker.js'));
textModule('style', await bundle('www/style.css'));
textModule('notices', notices());

// As one named function the program can read its own text, which is how the page publishes copies of itself.
// The core is its argument, so that it is not scanned again whenever the function is.
const body = inAscii(await bundle('www/main.js'), (code) => `\\u{${code.toString(16)}}`).replaceAll('<!--', '\\x3c!--');
const core = readFileSync(`${BUILT}/asobi.wasm.zst`, 'base64');
const program = `(function asobiProgram(packedCore){'use strict';${body}})("${core}")`;
if (/<\/script/i.test(program)) throw new Error('The program would end its own script element.');
/** @type {Record<string, string>} */
const parts = { title: 'あそびラボ Asobi Lab', work: 'null', program };
const page = read('www/page.html').replace(/\{(title|work|program)\}/g, (_, name) => parts[name]);

mkdirSync('dist', { recursive: true });
writeFileSync('dist/app.js', program);
// A byte order mark spares the browser a search for the encoding.
writeFileSync('dist/index.html', `\ufeff${inAscii(page, (code) => `&#${code};`)}`);
