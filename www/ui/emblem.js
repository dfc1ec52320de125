// A small picture of a lab, drawn by the style sheet.
import { html } from 'lit-html';

/** @param {string} lab */
export const emblem = (lab) => html`<span class="emblem ${lab}" aria-hidden="true"><i></i><i></i><i></i><i></i></span>`;
