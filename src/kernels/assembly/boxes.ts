// Box counting. Layout: a grid has one byte a box, 255 where it holds ink and 0 elsewhere, in rows with no padding.

/** Ones in the first `count` bytes. */
function firstBytes(count: i32): v128 {
  return i8x16.lt_u(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>min(count, 16)));
}

/** Makes the grid of single pixels: those at or below `threshold`, or with `light` those above. It returns how many. */
export function markInk(levels: usize, length: i32, threshold: i32, light: bool, grid: usize): i32 {
  let count = 0;
  for (let i = 0; i < length; i += 16) {
    const ink = v128.xor(i8x16.le_u(v128.load(levels + i), i8x16.splat(<i8>threshold)), i8x16.splat(light ? -1 : 0));
    v128.store(grid + i, ink);
    count += popcnt(i8x16.bitmask(v128.and(ink, inline.always(firstBytes(length - i)))));
  }
  return count;
}

/** Makes the grid of boxes twice as large, partial ones included. It returns how many hold ink. */
export function mergeBoxes(grid: usize, width: i32, height: i32, merged: usize): i32 {
  let count = 0;
  for (let y = 0; y < height; y += 2) {
    const upper = grid + y * width;
    const lower = y + 1 < height ? upper + width : upper;
    for (let x = 0; x < width; x += 16) {
      const columns = v128.and(
        v128.or(v128.load(upper + x), v128.load(lower + x)),
        inline.always(firstBytes(width - x)),
      );
      const boxes = i16x8.ne(columns, i16x8.splat(0));
      v128.store64_lane(merged + (y >> 1) * ((width + 1) >> 1) + (x >> 1), i8x16.narrow_i16x8_s(boxes, boxes), 0);
      count += popcnt(i16x8.bitmask(boxes));
    }
  }
  return count;
}
