// The editor's table: choose a brush, then tap squares.
import { html } from 'lit-html';
import { t } from '../core.js';
import { redraw } from '../screen.js';
import { pieceView } from './piece.js';
import { editorView, surfaceView } from './surface.js';

/** @import { Edit, Editor, Tool } from '#types' */

/** @param {(edit: Edit) => void} edit */
export function canvas(edit) {
  let chosen = 0;
  /** The first square of an arrow that is being drawn. @type {number | undefined} */
  let from;
  let rule = '';

  /** @param {Tool} tool @param {number} square */
  const tap = ({ brush }, square) => {
    if (brush !== 'jump') return edit({ tap: [brush, square] });
    if (from !== undefined && from !== square) return edit({ jump: [from, square] });
    from = from === square ? undefined : square;
    redraw();
  };
  const choose = (/** @type {number} */ index) => {
    [chosen, from] = [index, undefined];
    redraw();
  };

  /** @param {Editor} editor */
  return (editor) => {
    const { brushes, surface, squares } = editor;
    if (editor.rule !== rule) [rule, from] = [editor.rule, undefined];
    if (!brushes.length) return surfaceView(surface);
    const tool = brushes[chosen] ?? brushes[0];
    return html`<div class="shortcuts brushes" role="group" aria-label=${t('make-brushes')}>${brushes.map(
      (one, index) => html`<button type="button" aria-pressed=${one === tool} @click=${() => choose(index)}
        >${one.piece ? pieceView(one.piece) : html`<i class="brush ${one.brush}"></i>`}${one.label}</button>`,
    )}</div>
    <p class="brush-help ${from === undefined ? '' : 'waiting'}" role="status">${from === undefined ? tool.help : t('brush-jump-to')}</p>
    ${editorView(surface, { tap: (square) => tap(tool, square), label: (square) => squares[square], picked: from })}`;
  };
}
