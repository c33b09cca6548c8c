// Bare sand: its ripples, its damp patches and its grains. Lengths are shares of the drawing's side.
import { cos, sin } from '../math/functions.js';
import { Random } from '../math/random.js';
import type { Surface } from './medium.js';
import type { SandFields } from './sand-fields.js';
import type { Octave } from './tile.js';

const RIPPLE_LENGTH = 0.062;
const RIPPLE_HEIGHT = 0.003;
/** In wavelengths. */
const RIPPLE_BENDS: Octave[] = [
  { size: 0.4, strength: 0.5 },
  { size: 0.11, strength: 0.15, stretch: 1.3 },
  { size: 0.03, strength: 0.026 },
];
const RIPPLE_HEIGHTS: Octave[] = [{ size: 0.22, strength: 0.0012, stretch: 1.6 }];
const UNDULATION: Octave[] = [
  { size: 0.021, strength: 0.0001 },
  { size: 0.007, strength: 0.00007 },
];
const DRYNESS: Octave[] = [
  { size: 0.6, strength: 0.085, stretch: 1.5 },
  { size: 0.016, strength: 0.016 },
];
/** Clumps of grains, which still show where single grains are too small to. */
const CLUMPS: Octave[] = [
  { size: 0.0034, strength: 0.0002 },
  { size: 0.0015, strength: 0.00015 },
];
const MOTTLING: Octave[] = [{ size: 0.0021, strength: 0.06 }];
/** Fine grains, coarse ones, and a few bits of shell and stone. Each kind has one in every cell. */
const GRAINS = [
  { cell: 0.00078, radius: 0.00063, contrast: 0.55 },
  { cell: 0.0032, radius: 0.00075, contrast: 0.9 },
  { cell: 0.033, radius: 0.0014, contrast: 1 },
];
/** Grains with smaller cells than this many pixels are left out. */
const LEAST_CELL = 1.1;
/** The size and the height of lumps, in the radii of a typical pellet. */
const LUMPS: Octave[] = [
  { size: 1.5, strength: 0.07 },
  { size: 0.55, strength: 0.032 },
];

function scaled(octaves: Octave[], size: number, strength: number): Octave[] {
  return octaves.map((octave) => ({ ...octave, size: octave.size * size, strength: octave.strength * strength }));
}

/** Gives a function that fills cleared fields with the bare sand under the tile. */
export function bareSand({ tile, seed, side, isPlain }: Surface, fields: SandFields, pelletRadius: number): () => void {
  const { kernels, placement } = tile;
  const pixels = side * placement.scale;
  const [phases, heights] = [tile.field(), tile.field()];
  // Ripples that ran toward the sun would not show.
  const angle = Random.of(seed, 'ripples').uniform(0.5, 1.75);
  const [stepX, stepY] = [cos(angle), sin(angle)].map((along) => along / (RIPPLE_LENGTH * pixels));

  function shapeGround(): void {
    tile.texture(fields.height, scaled(UNDULATION, side, pixels), seed + 1);
    tile.texture(fields.dryness, scaled(DRYNESS, side, 1), seed + 2);
    tile.texture(phases, scaled(RIPPLE_BENDS, side, 1), seed + 3);
    tile.texture(heights, scaled(RIPPLE_HEIGHTS, side, pixels), seed + 4);
    const first = -(tile.columnOf(0) * stepX + tile.rowOf(0) * stepY) % 1;
    kernels.addRipples(
      fields.all.byteOffset,
      phases.byteOffset,
      heights.byteOffset,
      first,
      stepX,
      stepY,
      RIPPLE_HEIGHT * pixels,
    );
  }

  return () => {
    if (!isPlain) shapeGround();
    tile.texture(fields.lumps, scaled(LUMPS, pelletRadius, pelletRadius * placement.scale), seed + 5);
    tile.texture(fields.relief, scaled(CLUMPS, side, pixels), seed + 6);
    tile.texture(fields.tone, scaled(MOTTLING, side, 1), seed + 7);
    GRAINS.forEach(({ cell, radius, contrast }, i) => {
      if (cell * pixels < LEAST_CELL) return;
      kernels.strewGrains(
        fields.all.byteOffset,
        tile.columnOf(0),
        tile.rowOf(0),
        cell * pixels,
        radius * pixels,
        contrast,
        seed + i,
      );
    });
  };
}
