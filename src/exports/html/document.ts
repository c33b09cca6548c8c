// A web page's text. `html` escapes every value that is not itself markup.
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { crc32, gzipSync } from 'node:zlib';
import { encode } from '@msgpack/msgpack';
import { html, raw } from 'hono/html';
import type { Size } from '../../drawing/page.js';
import { dataUrl } from '../../files/data-url.js';
import { readBytes } from '../../files/files.js';
import { packageFile } from '../../files/package.js';
import { type Stamped, readStamp, stampedText } from '../stamp.js';
import type { Piece } from './piece.js';
import { STYLE } from './style.js';

/** All that an export has from its stamp on. */
const ENDING = /^<[^<]*<\/bowerbird:stamp>\s*<\/template>\s*<\/body>\s*<\/html>\s*$/;

const CONTROLS = `<div id="controls">
<button id="toggle" aria-label="Play"><svg viewBox="0 0 20 20" aria-hidden="true"><path class="play" d="M5 3l12 7-12 7z"/><path class="pause" d="M5 3h3.5v14H5zM11.5 3H15v14h-3.5z"/></svg></button>
<input id="scrubber" type="range" aria-label="Time" max="1000">
<button id="replay" aria-label="Replay"><svg viewBox="0 0 20 20" aria-hidden="true"><path d="M10 1v3a7 7 0 1 1-7 7h2a5 5 0 1 0 5-5v3L5 5z"/></svg></button>
</div>`;

interface Content {
  piece: Piece;
  /** The finished picture, for where the player cannot run. */
  image: Size & { webp: Buffer };
  title?: string;
  description: string;
  /** Gives the stamp that vouches for the text before it. */
  stampFor: (content: number) => string;
}

/** A browser drops carriage returns before it checks a hash, and so does the reader of a stamp. */
async function packagedText(path: string): Promise<string> {
  return (await readFile(packageFile(path), 'utf8')).replaceAll('\r', '');
}

/** Nothing can be fetched, and only this script and this style apply. */
function policyFor(script: string, style: string): string {
  const source = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`;
  return [
    "default-src 'none'",
    `script-src ${source(script)} 'wasm-unsafe-eval'`,
    `style-src ${source(style)}`,
    'worker-src blob:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export async function htmlDocument({ piece, image, title, description, stampFor }: Content): Promise<string> {
  const [script, ...licences] = await Promise.all(
    ['dist/player/player.js', 'LICENSE', 'dist/player/licences.md'].map(packagedText),
  );
  const style = `:root { --aspect: calc(${image.width} / ${image.height}) }${STYLE}`;
  // prettier-ignore
  const markup = await html`<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${raw(policyFor(script, style))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${description}">
<link rel="icon" href="data:,">
<title>${title ?? description}</title>
<style>${raw(style)}</style>
</head>
<body>
<main><div id="frame" role="img" aria-label="${title ?? description}"><img alt="" src="${dataUrl('image/webp', image.webp)}"></div></main>
<footer>${title && html`<h1 dir="auto">${title}</h1>`}${raw(CONTROLS)}</footer>
<script id="piece" type="application/octet-stream">${gzipSync(encode(piece, { ignoreUndefined: true })).toBase64()}</script>
<script>${raw(script)}</script>
<pre id="licences" hidden>The player in this page is part of Bowerbird. These licences cover its code, and not the artwork.\n\n${licences.join('\n')}</pre>
<template>`;
  const text = String(markup);
  return `<!doctype html>\n${text}${stampFor(crc32(text))}</template>\n</body>\n</html>\n`;
}

/** A web page's stamp, and the CRC-32 of its text as it now is. */
export async function readHtmlStamp(path: string): Promise<Stamped> {
  const bytes = await readBytes(path);
  return { stamp: readStamp(bytes, path), content: crc32(stampedText(bytes, '<html', ENDING)) };
}
