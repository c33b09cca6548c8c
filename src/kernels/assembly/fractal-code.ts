// What the fractal search and the decoder share.
// Layout: an image is 256 x 256 i32, and a block 8 x 8 i32. A code is two i32 for each of the 1,024 ranges: its mean
// and its choice, (domain * 8 + isometry) * 8 + contrast. Of two equally good choices the lower wins.

export const SIDE = 256;
export const CELLS = 64;
export const RANGES = 1024;
export const DOMAINS = 900;
export const ISOMETRIES = 8;
export const CONTRASTS = 8;
export const CODE_BYTES = 8;
const DOMAINS_ACROSS = 30;
const ROW_BYTES = SIDE * 4;

export function get(array: usize, index: i32): i32 {
  return load<i32>(array + (index << 2));
}

export function put(array: usize, index: i32, value: i32): void {
  store<i32>(array + (index << 2), value);
}

/** Where a cell of a range lies in the image. */
export function pixelOf(range: i32, cell: i32): i32 {
  return ((range >> 5) * 8 + (cell >> 3)) * SIDE + (range & 31) * 8 + (cell & 7);
}

/** The cell that `cell` reads under an isometry. Each is a swap of row and column, then a flip of either or both. */
export function sourceCell(isometry: i32, cell: i32): i32 {
  const swaps = (0b10111000 >> isometry) & 1;
  const flipsRow = (0b01110100 >> isometry) & 1;
  const flipsColumn = (0b11010010 >> isometry) & 1;
  return (swaps ? ((cell & 7) << 3) | (cell >> 3) : cell) ^ (flipsRow * 56) ^ (flipsColumn * 7);
}

/** Contrasts are built by repeated addition, as the authors' are: exact tenths give another PC. */
export function contrastOf(index: i32): f64 {
  let contrast = 0.3;
  for (let i = 0; i < index; i++) contrast += 0.1;
  return contrast;
}

export function applyContrast(contrast: f64, value: i32): i32 {
  return <i32>(contrast * value + 0.5);
}

/** Takes a block's mean from each of its cells, and returns the mean. */
export function centre(block: usize): i32 {
  let sum = 0;
  for (let cell = 0; cell < CELLS; cell++) sum += get(block, cell);
  const mean = sum / CELLS;
  for (let cell = 0; cell < CELLS; cell++) put(block, cell, get(block, cell) - mean);
  return mean;
}

/** Shrinks a 16 x 16 domain into `block`, and centres it. */
export function readDomain(image: usize, domain: i32, block: usize): void {
  const corner = image + (domain / DOMAINS_ACROSS) * 8 * ROW_BYTES + (domain % DOMAINS_ACROSS) * 8 * 4;
  for (let cell = 0; cell < CELLS; cell++) {
    const at = corner + (cell >> 3) * 2 * ROW_BYTES + (cell & 7) * 2 * 4;
    put(block, cell, (load<i32>(at) + load<i32>(at, 4) + load<i32>(at, ROW_BYTES) + load<i32>(at, ROW_BYTES + 4)) / 4);
  }
  centre(block);
}
