// Sets readings over hard kanji. The core says which; this puts them beside the text nodes that lit-html holds.
import { language, readings } from './core.js';

/** What cannot hold a `<ruby>`, or must stay exactly as it is. */
const PLAIN = 'select, textarea, svg, code, pre, script, style, .unseen, ruby-text';
/** @type {WeakMap<Text, {text: string, twin: Element}>} */
const annotated = new WeakMap();
/** Only its records are read, straight after each redraw. */
const changes = new MutationObserver(() => {});
let wanted = false;
let shown = false;

/** @param {boolean} on takes effect with the next redraw */
export function setFurigana(on) {
  wanted = on;
}

/** @param {Node} root @returns {Text[]} */
function textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = root instanceof Text ? [root] : [];
  while (walker.nextNode()) found.push(/** @type {Text} */ (walker.currentNode));
  return found;
}

/** A reading is drawn by CSS from an attribute, which keeps it out of copied text. @param {[string, string | null]} run */
function runNode([text, reading]) {
  if (!reading) return text;
  const [ruby, rt] = [document.createElement('ruby'), document.createElement('rt')];
  rt.dataset.reading = reading;
  rt.ariaHidden = 'true';
  ruby.append(text, rt);
  return ruby;
}

/** The node stays, emptied, since lit-html writes the next value into it. @param {Text} node */
function addTwin(node) {
  annotated.get(node)?.twin.remove();
  annotated.delete(node);
  if (!/\p{Script=Han}/u.test(node.data) || node.parentElement?.closest(PLAIN) !== null) return;
  const runs = readings(node.data);
  if (!runs.some(([, reading]) => reading)) return;
  const twin = document.createElement('ruby-text');
  twin.append(...runs.map(runNode));
  annotated.set(node, { text: node.data, twin });
  node.data = '';
  node.after(twin);
}

/** @param {Text} node */
function removeTwin(node) {
  const { text, twin } = annotated.get(node) ?? {};
  node.data = text ?? node.data;
  twin?.remove();
  annotated.delete(node);
}

/** Brings the readings in line with what was just drawn. */
export function annotate() {
  const on = wanted && language === 'ja';
  const records = changes.takeRecords();
  changes.disconnect();
  const rewritten = records.flatMap(({ target }) => (target instanceof Text ? [target] : []));
  const added = on && !shown ? [document.body] : records.flatMap(({ addedNodes }) => [...addedNodes]);
  // A node that only moved keeps its twin, which moved with it.
  const fresh = added.flatMap(textsIn).filter((node) => !annotated.has(node));
  new Set([...rewritten, ...fresh]).forEach(addTwin);
  if (shown && !on) textsIn(document.body).forEach(removeTwin);
  if (on) changes.observe(document.body, { subtree: true, childList: true, characterData: true });
  document.documentElement.classList.toggle('furigana', on);
  shown = on;
}
