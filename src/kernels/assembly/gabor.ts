// The strongest response of a bank of odd filters, in whole numbers.
// Layout: `levels` is a row of 8-bit levels with a border all round. An odd filter weighs the difference between the pixels
// at -offset and +offset, so `offsets` has an i32 for one of each such pair, `taps` in all, which is even. For each filter,
// `weights` has an i16 for each offset. `differences` is room for 16 bytes a tap. Results are i32, rounded up to 8 a row.

function differenceAt(centre: usize, offset: i32): v128 {
  return i16x8.sub(v128.load8x8_u(centre - offset), v128.load8x8_u(centre + offset));
}

/** Writes the differences around eight pixels, with two taps side by side as a dot product takes them. */
function gatherDifferences(centre: usize, offsets: usize, taps: i32, differences: usize): void {
  for (const end = offsets + (taps << 2); offsets < end; offsets += 8, differences += 32) {
    const first = inline.always(differenceAt(centre, load<i32>(offsets)));
    const second = inline.always(differenceAt(centre, load<i32>(offsets, 4)));
    v128.store(differences, i16x8.shuffle(first, second, 0, 8, 1, 9, 2, 10, 3, 11));
    v128.store(differences, i16x8.shuffle(first, second, 4, 12, 5, 13, 6, 14, 7, 15), 16);
  }
}

/** Keeps four responses where they are the strongest so far. A negative one belongs to the opposite filter. */
function keepStrongest(responses: v128, filter: i32, filters: i32, strengths: usize, orientations: usize): void {
  const strength = i32x4.abs(responses);
  const isStronger = i32x4.gt_s(strength, v128.load(strengths));
  const orientation = i32x4.add(i32x4.splat(filter), v128.and(i32x4.shr_s(responses, 31), i32x4.splat(filters)));
  v128.store(strengths, i32x4.max_s(strength, v128.load(strengths)));
  v128.store(orientations, v128.bitselect(orientation, v128.load(orientations), isStronger));
}

/** For each pixel of a row, raises `strengths` to the strongest response, and writes which of 2 x `filters` gave it. */
export function filterOddly(
  levels: usize,
  width: i32,
  offsets: usize,
  taps: i32,
  weights: usize,
  filters: i32,
  differences: usize,
  strengths: usize,
  orientations: usize,
): void {
  for (let x = 0; x < width; x += 8, strengths += 32, orientations += 32) {
    gatherDifferences(levels + x, offsets, taps, differences);
    for (let filter = 0, weight = weights; filter < filters; filter++) {
      let low = i32x4.splat(0);
      let high = low;
      for (let at = differences; at < differences + (taps << 4); at += 32, weight += 4) {
        const two = v128.load32_splat(weight);
        low = i32x4.add(low, i32x4.dot_i16x8_s(v128.load(at), two));
        high = i32x4.add(high, i32x4.dot_i16x8_s(v128.load(at, 16), two));
      }
      inline.always(keepStrongest(low, filter, filters, strengths, orientations));
      inline.always(keepStrongest(high, filter, filters, strengths + 16, orientations + 16));
    }
  }
}
