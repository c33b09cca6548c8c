// The pixel filters of the painting fitness. Every image is 256 x 256 bytes with no padding.

const SIDE = 256;

/** The mirrored border: -1 reads 1, and 256 reads 254. */
function mirror(index: i32): i32 {
  return index < 0 ? -index : index >= SIDE ? 2 * SIDE - 2 - index : index;
}

function at(image: usize, x: i32, y: i32): i32 {
  return load<u8>(image + mirror(y) * SIDE + mirror(x));
}

/** (|right - left| + |below - above|) / 2, halves to even. */
export function writeEdges(ink: usize, edges: usize): void {
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const across = abs(inline.always(at(ink, x + 1, y)) - inline.always(at(ink, x - 1, y)));
      const down = abs(inline.always(at(ink, x, y + 1)) - inline.always(at(ink, x, y - 1)));
      store<u8>(edges + y * SIDE + x, <u8>nearest(<f32>(across + down) * 0.5));
    }
  }
}

function columnSum(ink: usize, x: i32, y: i32): i32 {
  return inline.always(at(ink, x, y - 1)) + inline.always(at(ink, x, y)) + inline.always(at(ink, x, y + 1));
}

/** The rounded 3 x 3 mean, then 0.9 v + 20 with halves to even. */
export function writeSoftened(ink: usize, soft: usize): void {
  for (let y = 0; y < SIDE; y++) {
    let left = columnSum(ink, -1, y);
    let middle = columnSum(ink, 0, y);
    for (let x = 0; x < SIDE; x++) {
      const right = inline.always(columnSum(ink, x + 1, y));
      const mean = (left + middle + right + 4) / 9;
      store<u8>(soft + y * SIDE + x, <u8>nearest(<f64>(9 * mean + 200) / 10));
      left = middle;
      middle = right;
    }
  }
}

export function sumOfLevels(image: usize): i32 {
  let sum = 0;
  for (let i = 0; i < SIDE * SIDE; i++) sum += load<u8>(image + i);
  return sum;
}

export function rootMeanSquareError(a: usize, b: usize): f64 {
  let sum: u32 = 0;
  for (let i = 0; i < SIDE * SIDE; i++) {
    const error = <i32>load<u8>(a + i) - <i32>load<u8>(b + i);
    sum += error * error;
  }
  return sqrt(<f64>sum / (SIDE * SIDE));
}
