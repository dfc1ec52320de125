// Files in and out.
import style from '#built/style.js';

/** @type {Record<string, string>} */
const MIME_TYPES = {
  csv: 'text/csv;charset=utf-8',
  html: 'text/html;charset=utf-8',
  json: 'application/json',
  png: 'image/png',
  svg: 'image/svg+xml',
  txt: 'text/plain;charset=utf-8',
  zip: 'application/zip',
};

/** Saves a file. A sandboxed frame ignores this without a sign. @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const type = MIME_TYPES[name.slice(name.lastIndexOf('.') + 1)];
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte order mark. The core refuses what else comes out damaged.
 * @param {File} file
 * @param {string} [encoding] one that the user chose
 * @returns {Promise<string>}
 */
export function readText(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/** Copies text, and tells whether it did. Unlike the clipboard API, this works in a sandboxed frame. @param {string} text */
export function copy(text) {
  let written = false;
  const write = (/** @type {ClipboardEvent} */ event) => {
    written = !!event.clipboardData;
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', write);
  const allowed = document.execCommand('copy');
  document.removeEventListener('copy', write);
  return allowed && written;
}

/** An element as it stands, without its buttons, in the light palette. @param {Element} element @param {string} title */
function standalone(element, title) {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = document.documentElement.lang;
  page.documentElement.className = 'saved';
  page.head.insertAdjacentHTML(
    'afterbegin',
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  );
  page.head.appendChild(page.createElement('style')).textContent = style;
  page.body.append(element.cloneNode(true));
  for (const control of page.querySelectorAll('.on-screen')) control.remove();
  return page.documentElement;
}

/** @param {Element} element @param {string} title */
export const asHtml = (element, title) => `<!doctype html>\n${standalone(element, title).outerHTML}`;

/**
 * Saves a picture of an element as PNG, or as SVG where the host's policy forbids loading images.
 * @param {Element} element
 * @param {string} name
 * @param {number} [scale]
 */
export async function saveImage(element, name, scale = 2) {
  const { width, height } = element.getBoundingClientRect();
  const content = new XMLSerializer().serializeToString(standalone(element, name));
  const size = `width="${width}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${content}</foreignObject></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(width * scale, height * scale);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    download(`${name}.png`, await canvas.convertToBlob());
  } catch {
    download(`${name}.svg`, svg);
  }
}
