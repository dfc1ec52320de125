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

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: 'utf8',
    legalComments: 'none',
    target: ['chrome123', 'firefox124', 'safari17.5'],
  });
  return outputFiles[0].text;
}

// The bindings keep their instance in a variable. Inside a function, each call gives a fresh one.
writeFileSync(
  `${BUILT}/glue.js`,
  `export default function instantiate(module) {\n${read(`${BUILT}/asobi.js`)}\nwasm_bindgen.initSync({ module });\nreturn wasm_bindgen;\n}\n`,
);
writeFileSync(
  `${BUILT}/glue.d.ts`,
  '/// <reference path="asobi.d.ts" />\nexport default function instantiate(module: WebAssembly.Module): typeof wasm_bindgen;\n',
);
textModule('wasm', readFileSync(`${BUILT}/asobi.wasm.zst`, 'base64'));
textModule('worker-source', await bundle('www/worker.js'));
textModule('style', await bundle('www/style.css'));
textModule('notices', notices());

// As one named function the program can read its own text, which is how the page publishes copies of itself.
const program = `(function asobiProgram(){${await bundle('www/main.js')}})()`.replaceAll('<!--', '\\x3c!--');
if (/<\/script/i.test(program)) throw new Error('The program would end its own script element.');
/** @type {Record<string, string>} */
const parts = { title: 'あそびラボ Asobi Lab', work: 'null', program };
const page = read('www/page.html').replace(/\{(title|work|program)\}/g, (_, name) => parts[name]);

mkdirSync('dist', { recursive: true });
writeFileSync('dist/app.js', program);
writeFileSync('dist/index.html', page);
