// A record sheet: its rows, the row being typed, imports, and the way back from each change.
import { html, nothing } from 'lit-html';
import { ask, call, t } from '../core.js';
import { button, closeDialog, fold, openDialog } from '../screen.js';
import { offer, request } from './exchange.js';
import { paperButton } from './experiment.js';
import { form } from './form.js';
import { factList } from './report.js';

/** @import { ImportPreview, ImportWay, SheetEditor, SheetView } from '#types' */
/** @import { Session } from '../session.js' */

/** @param {string} selector */
const typedIn = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(`dialog ${selector}`)).value;

/** @param {string} selector */
function bringIntoView(selector) {
  const element = /** @type {HTMLElement} */ (document.querySelector(selector));
  element.focus({ preventScroll: true });
  element.scrollIntoView();
}

/** @param {Session} session @param {SheetView} sheet @param {SheetEditor | null} editor */
function rowsView({ act }, { table, brief, ids, replayable, first, pageRows, total }, editor) {
  if (!total) return editor ? html`<p class="hint">${t('sheet-empty')}</p>` : nothing;
  const open = (/** @type {Parameters<typeof act>[0]} */ action, /** @type {string} */ place) => () => {
    act(action);
    bringIntoView(place);
  };
  const tools = (/** @type {number} */ row) => html`<td class="row-tools">
    ${replayable[row] ? button(t('replay'), open({ revisit: ids[row] }, '.stage'), 'quiet') : nothing}${button(t('row-edit'), open({ editRow: ids[row] }, '.row-form'), 'quiet')}</td>`;
  const kind = (/** @type {number} */ column) => (brief[column] ? '' : 'minor');
  const last = first + ids.length;
  return html`<div class="table sheet" tabindex="0" role="group" aria-label=${table.title}><table>
      <thead><tr>${table.columns.map((name, column) => html`<th scope="col" class=${kind(column)}>${name}</th>`)}${editor && html`<td class="row-tools"></td>`}</tr></thead>
      <tbody>${table.rows.map(
        ([name, ...cells], row) => html`<tr aria-current=${ids[row] === editor?.correcting}><th scope="row">${name}</th>
          ${cells.map((cell, column) => html`<td class=${kind(column + 1)}><span>${cell}</span></td>`)}${editor && tools(row)}</tr>`,
      )}</tbody>
    </table></div>
    ${
      total > pageRows
        ? html`<p class="tools">${button(t('sheet-earlier'), () => act({ page: first - pageRows }), '', first === 0)}
          <output>${first + 1}–${last} / ${total}</output>${button(t('sheet-later'), () => act({ page: last }), '', last === total)}</p>`
        : nothing
    }`;
}

/** @param {Session} session @param {SheetEditor} editor */
function rowForm({ act, screen }, { fields, correcting, question, clashes }) {
  const buttons = clashes
    ? html`${button(t('row-replace'), () => act({ saveAnyway: 'replace' }))}${button(t('row-add'), () => act({ saveAnyway: 'add' }))}`
    : button(
        t(question ? 'row-keep' : 'row-save'),
        () => act(question ? { saveAnyway: 'add' } : 'saveRow'),
        question ? '' : 'primary',
      );
  const content = () => html`${form('row', fields, (typeRow) => act({ typeRow }))}
    ${question && html`<p class="warning" role="alert">${question}</p>`}
    <p class="tools start">${buttons}
      ${correcting && html`${button(t('row-remove'), () => act({ removeRow: correcting }))}${button(t('cancel'), () => act({ editRow: null }))}`}</p>`;
  return html`<div class="row-form" tabindex="-1">${correcting ? html`<h3>${t('row-editing')}</h3>${content()}` : fold('row', t('row-new'), content, screen.study?.isSheetOnly)}</div>`;
}

/** The latest change is in view, and the rest one disclosure away. @param {Session} session @param {SheetEditor} editor */
function historyView({ act }, { history, aside }) {
  const line = (/** @type {string} */ label, /** @type {string} */ id, /** @type {() => void} */ run) =>
    html`<p class="change"><span>${label}</span>${button(t(id), run, 'quiet')}</p>`;
  const [latest, ...earlier] = [
    ...aside.map(([openAside, label]) => line(label, 'study-aside-open', () => act({ openAside }))),
    ...history.map(({ label, undone }, revert) =>
      line(label, undone ? 'change-redo' : 'entry-restore', () => act({ revert })),
    ),
  ].reverse();
  return html`${latest}${earlier.length ? fold('changes', t('changes'), () => earlier) : nothing}`;
}

/** @param {Session} session @param {string} text @param {ImportPreview} preview */
function confirmImport(session, text, { changes, same, details, warnings, isOwn, group, groups, against }) {
  const { added, changed, missing } = changes;
  const choice = (/** @type {string} */ id, /** @type {() => ImportWay} */ way, primary = false) => {
    const run = () => {
      session.act({ importRows: { text, way: way(), against: against ?? undefined } });
      closeDialog();
    };
    return button(t(id), run, primary ? 'primary' : '');
  };
  const counts = Object.entries({ added, changed, missing, same }).filter(([, count]) => count);
  const mergeLabel = missing ? 'import-merge-keep' : changed ? 'import-merge' : 'import-add';
  // Without ids, a corrected sheet and another group's look alike, so neither way is suggested.
  const isPlain = !missing && (isOwn || !(changed + same));
  const asGroup = html`<label class="field">${t('import-group')}<input type="text" maxlength="40" value=${group} /></label>
    <p>${choice('import-as-group', () => ({ group: typedIn('input') }))}</p>`;
  const compare = async () => (await previewImport(session, text, groups[Number(typedIn('select'))]))();
  const picker = html`<label class="field">${t('import-against')}<select @change=${compare}>
    ${groups.map((name, place) => html`<option value=${place} .selected=${name === against}>${name || t('import-own-group')}</option>`)}</select></label>`;
  openDialog(
    t('import-preview'),
    () => html`${groups.length > 1 ? picker : nothing}
      ${factList(counts.map(([id, count]) => ({ label: t(`import-${id}`), value: `${count}` })))}
      ${details.length ? html`<ul class="hint">${details.map((line) => html`<li>${line}</li>`)}</ul>` : nothing}
      ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
      <p class="tools start">${missing ? choice('import-replace', () => 'replace', isOwn) : nothing}
        ${added + changed ? choice(mergeLabel, () => 'merge', isPlain) : nothing}${button(t('cancel'), closeDialog)}</p>
      ${!isOwn && changed + missing + same ? asGroup : nothing}`,
  );
}

/** Gives what shows the preview. @param {Session} session @param {string} text @param {string} [against] a group */
async function previewImport(session, text, against) {
  const reply = await call('report', { ...session.state, part: 'import', input: { text, against } });
  return () => confirmImport(session, text, reply);
}

/** @param {Session} session */
function importSheet(session) {
  const preview = (/** @type {{text: string}[]} */ [{ text }]) => previewImport(session, text);
  request(t('sheet-import'), t('sheet-import-help'), preview, { accept: '.csv,.tsv,.txt' });
}

/** @param {Session} session @param {SheetEditor['people']} people */
function renamePerson({ act }, people) {
  const save = () => {
    const [source, from] = people[Number(typedIn('select'))];
    act({ rename: { source, from, to: typedIn('input') } });
    closeDialog();
  };
  openDialog(
    t('people-rename'),
    () => html`<label class="field">${t('people-from')}<select>${people.map((person, place) => html`<option value=${place}>${person.join(' ').trim()}</option>`)}</select></label>
      <label class="field">${t('people-to')}<input type="text" maxlength="40" /></label>
      <p>${button(t('save'), save, 'primary')}</p>`,
  );
}

/** @param {Session} session @param {SheetView} sheet @param {SheetEditor | null} editor none for a pool */
export function sheetView(session, sheet, editor) {
  const exportSheet = () => {
    const [file, text] = ask('sheet', session.state);
    offer(t('sheet-export'), `${session.visit.fileName}.csv`, text, file);
  };
  // Pupils hand their sheet in, and have no use for a spreadsheet or a blank one.
  const isOwner = session.visit.focus.fixed === 'nothing';
  const rows = () => rowsView(session, sheet, editor);
  return html`<section class="card" data-area tabindex="-1">
    ${editor ? html`<h2>${sheet.table.title}</h2>${rows()}${historyView(session, editor)}${rowForm(session, editor)}` : fold('sheet', sheet.table.title, rows)}
    ${session.screen.study?.pool?.grid.counted ? html`<p class="hint">${t('totals-apart')}</p>` : nothing}
    <p class="tools start">
      ${editor && isOwner ? button(t('sheet-import'), () => importSheet(session)) : nothing}
      ${sheet.total && isOwner ? button(t('sheet-export'), exportSheet) : nothing}
      ${editor?.people.length ? button(t('people-rename'), () => renamePerson(session, editor.people)) : nothing}
      ${editor && isOwner ? paperButton(session, 'blank') : nothing}
    </p>
  </section>`;
}
