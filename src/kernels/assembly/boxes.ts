// Box counting. Layout: a grid has one byte a pixel, 255 where it holds ink and 0 elsewhere, in rows with no padding.
// `lastColumns` and `lastRows` have one byte a column or row: 255 where it is the last of a box, and 0 elsewhere.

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

/** How many boxes hold ink. It takes a row of boxes 16 columns at a time, as one bit a column. */
export function countBoxes(grid: usize, width: i32, height: i32, lastColumns: usize, lastRows: usize): i32 {
  let count = 0;
  for (let top = 0, bottom = 0; bottom < height; bottom++) {
    if (!load<u8>(lastRows + bottom)) continue;
    for (let x = 0, carry = 0; x < width; x += 16) {
      let columns = i8x16.splat(0);
      for (let y = top; y <= bottom; y++) columns = v128.or(columns, v128.load(grid + y * width + x));
      const ink = i8x16.bitmask(columns);
      const last = i8x16.bitmask(v128.and(v128.load(lastColumns + x), inline.always(firstBytes(width - x))));
      const inner = last ^ 0xffff;
      // Added to a run of ones, ink in any of a box's inner columns carries into its last.
      const sum = (ink & inner) + inner + carry;
      count += popcnt((sum | ink) & last);
      carry = sum >> 16;
    }
    top = bottom + 1;
  }
  return count;
}

/** Writes the grid of the ink that has bare canvas beside, above or below it, and returns how much. The frame is no boundary. */
export function markBoundary(grid: usize, width: i32, height: i32, boundary: usize): i32 {
  let count = 0;
  for (let y = 0; y < height; y++) {
    const up = y > 0 ? width : 0;
    const down = y < height - 1 ? width : 0;
    for (let x = 0; x < width; x += 16) {
      const at = grid + y * width + x;
      const left = v128.or(v128.load(at - 1), inline.always(firstBytes(x == 0 ? 1 : 0)));
      const right = v128.or(v128.load(at + 1), v128.not(inline.always(firstBytes(width - 1 - x))));
      const inner = v128.and(v128.and(left, right), v128.and(v128.load(at - up), v128.load(at + down)));
      const edge = v128.andnot(v128.load(at), inner);
      v128.store(boundary + y * width + x, edge);
      count += popcnt(i8x16.bitmask(v128.and(edge, inline.always(firstBytes(width - x)))));
    }
  }
  return count;
}

/** Writes the least and the greatest level in each of `count` columns, rounded up to 16, over `rows` rows. */
export function writeColumnRanges(levels: usize, stride: i32, rows: i32, count: i32, least: usize, most: usize): void {
  for (let x = 0; x < count; x += 16) {
    let low = i8x16.splat(-1);
    let high = i8x16.splat(0);
    for (let y = 0; y < rows; y++) {
      const sixteen = v128.load(levels + y * stride + x);
      low = i8x16.min_u(low, sixteen);
      high = i8x16.max_u(high, sixteen);
    }
    v128.store(least + x, low);
    v128.store(most + x, high);
  }
}
