// The workshop's editor.
import { html } from 'lit-html';
import { t } from '../core.js';

/** @returns {import('../main.js').Page} */
export const editorPage = () => ({ view: () => html`<h1>${t('make')}</h1>`, title: () => t('make') });
