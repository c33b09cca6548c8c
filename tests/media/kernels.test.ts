import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stencil } from '../../src/media/stencil.js';
import { STRIDE, TILE_AREA, Tile } from '../../src/media/tile.js';
import { pointsOf } from '../../src/media/traces.js';

const tile = new Tile({ scale: 1, originX: 0.5, originY: 0.5 });

/** Perlin's noise at a point. */
function plainNoise(x, y, seed) {
  const fade = (t) => t * t * t * (t * (t * 6 - 15) + 10);
  const corner = (column, row) => {
    let h = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ Math.imul(seed, 0x1b873593);
    h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
    h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
    h ^= h >>> 16;
    return (((h << 16) >> 16) * (x - column) + (h >> 16) * (y - row)) / 32768;
  };
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const along = (at) => corner(column, at) + (corner(column + 1, at) - corner(column, at)) * fade(x - column);
  return 4 * (along(row) + (along(row + 1) - along(row)) * fade(y - row));
}

test("a tile's texture is Perlin's noise, wherever the tile is", async () => {
  const field = tile.field();
  await fc.assert(
    fc.property(fc.integer({ min: -999, max: 999 }), fc.integer({ min: 3, max: 90 }), fc.nat(), (left, size, seed) => {
      Object.assign(tile, { left, top: 7 });
      tile.texture(field, [{ size, strength: 1 }], seed);
      for (let at = 0; at < TILE_AREA; at += 997) {
        expect(field[at]).toBeCloseTo(
          plainNoise((left + (at % STRIDE)) / size, (7 + Math.floor(at / STRIDE)) / size, seed),
          3,
        );
      }
    }),
  );
});

test("a stencil's depth is that in the deepest circle along its trace", async () => {
  const step = fc.tuple(
    ...[4, 4, 1].map((most) => fc.integer({ min: -100 * most, max: 100 * most }).map((each) => each / 100)),
  );
  await fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 8 }), (steps) => {
      const path = [[30, 60, 14]];
      for (const [dx, dy, growth] of steps) {
        path.push(path.at(-1).map((value, i) => value + [dx + 8, dy, 2 * growth - 0.1][i]));
      }
      const [x, y, radius] = [0, 1, 2].map((i) => Float32Array.from(path, (point) => Math.max(point[i], 1)));
      const points = pointsOf({ x, y, radius, colour: new Uint32Array(x.length) }, [[...x.keys()]], 0);
      const own = new Tile({ scale: 1, originX: 0.5, originY: 0.5 });
      const stencil = new Stencil(own, points);
      stencil.cut(Int32Array.from(points.keys()), 3);
      const depths = new Float32Array(own.pixels.buffer, stencil.pointer, TILE_AREA);
      const circles = points
        .slice(1)
        .flatMap((to, i) =>
          Array.from({ length: 41 }, (_, t) =>
            ['x', 'y', 'radius'].map((key) => points[i][key] + ((to[key] - points[i][key]) * t) / 40),
          ),
        );
      for (let at = 0; at < TILE_AREA; at += 53) {
        const depth = Math.max(
          ...circles.map(([cx, cy, r]) => r - Math.hypot((at % STRIDE) - cx, Math.floor(at / STRIDE) - cy)),
        );
        if (depth > -3) expect(Math.abs(depths[at] - depth)).toBeLessThan(0.2);
      }
    }),
    { numRuns: 30 },
  );
});
