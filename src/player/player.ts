// Lays the replay over the page's image: the picture as it grows, the creature's scene over that, and last the finished picture.
import { decode } from '@msgpack/msgpack';
import { MathUtils } from 'three';
import { unpackDrawing } from '../drawing/packing.js';
import type { Piece } from '../exports/html/piece.js';
import { MAKING, shareAt } from '../exports/html/timeline.js';
import { Controls } from './controls.js';
import { CreatureScene } from './creature-scene.js';
import { PainterThread } from './painter-thread.js';

/** The picture is painted no larger than this while it grows, to keep up with the clock. */
const GROWING_SIDE = 1024;
/** The progress at which the finished picture begins to show through a creature's scene. The camera is at rest by then. */
const UNVEILING = 0.94;

async function readPiece(): Promise<Piece> {
  const packed = new Blob([Uint8Array.fromBase64(document.getElementById('piece')!.textContent)]);
  const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  return decode(bytes) as Piece;
}

function newCanvas(id: string): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { id, ariaHidden: 'true' });
}

function put(canvas: HTMLCanvasElement, image: ImageData): void {
  if (canvas.width !== image.width || canvas.height !== image.height) {
    Object.assign(canvas, { width: image.width, height: image.height });
  }
  canvas.getContext('2d')!.putImageData(image, 0, 0);
}

/** The finished picture: the page's image at first, and then its exact pixels if a thread is given to paint them. */
async function finish(canvas: HTMLCanvasElement, image: HTMLImageElement, thread?: PainterThread): Promise<void> {
  Object.assign(canvas, { width: image.naturalWidth, height: image.naturalHeight });
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  if (thread) put(canvas, await thread.first(1).finally(() => thread.close()));
  canvas.dataset.exact = '';
}

/** If it fails, the page's image stays as it is. `code` is the text of the player's script. */
export async function play(code: string): Promise<void> {
  const [frame, image] = [document.getElementById('frame')!, document.images[0]];
  const [piece] = await Promise.all([readPiece(), image.decode()]);
  const { style, side, creature } = piece;
  const drawing = unpackDrawing(piece.drawing, 'The page');
  const script = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const thread = new PainterThread(script, drawing, style, Math.min(side, GROWING_SIDE), piece.showsCrab);
  const bare = await thread.first(0);

  const [growing, finished, stage] = ['growing', 'finished', 'scene'].map(newCanvas);
  const hasWebGl = creature && stage.getContext('webgl2', { antialias: true });
  const scene = hasWebGl ? new CreatureScene(stage, frame, creature) : undefined;
  const onImage = (picture: ImageData): void => (scene ? scene.paint(picture) : put(growing, picture));
  onImage(bare);
  frame.append(growing, finished);
  if (scene) document.body.append(stage);
  document.body.classList.add('live');

  const controls = new Controls(piece.duration, (progress) => {
    const unveiled = MathUtils.smoothstep(progress, scene ? UNVEILING : MAKING, 1);
    finished.style.opacity = String(scene ? 1 : unveiled);
    stage.style.opacity = String(1 - unveiled);
    // A transparent picture would show what lies under it.
    growing.hidden = progress === 1;
    if (progress === 1) return;
    scene?.show(progress);
    void thread.request(shareAt(progress, piece.opening), onImage);
  });
  controls.go(matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : 0, true);
  await finish(
    finished,
    image,
    piece.isImageExact ? undefined : new PainterThread(script, drawing, style, side, false),
  );
}
