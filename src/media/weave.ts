import type { Surface } from './medium.js';

/** The distance between threads, as a share of the drawing's side. */
const PITCH = 1 / 760;

/** Raw canvas. It returns a function that gives, where the tile then is, how much lighter each pixel is than the ground. */
export function weave({ tile, side, seed, isPlain }: Surface): () => Float32Array {
  const pitch = PITCH * side;
  const [shade, wobble] = [tile.field(), tile.field()];
  const threads = 0.04 * tile.sharpness(0.8 * pitch);
  const slubs = [
    { size: 1.3 * pitch, strength: 0.011, stretch: 14 },
    { size: 18 * pitch, strength: 0.011, stretch: 1 / 14 },
    { size: side / 7, strength: 0.007 },
    { size: 0.7 * pitch, strength: 0.012 },
  ];
  const step = 1 / (pitch * tile.placement.scale);
  return () => {
    if (isPlain) return shade;
    tile.texture(
      shade,
      slubs.filter(({ size, stretch = 1 }) => tile.sharpness(size * Math.min(stretch, 1)) > 0),
      seed,
    );
    if (threads === 0) return shade;
    tile.texture(wobble, [{ size: 9 * pitch, strength: 0.22 }], seed + 1);
    const [left, top] = [(-tile.columnOf(0) * step) % 2, (-tile.rowOf(0) * step) % 2];
    tile.kernels.weaveCanvas(shade.byteOffset, wobble.byteOffset, left, top, step, threads);
    return shade;
  };
}
