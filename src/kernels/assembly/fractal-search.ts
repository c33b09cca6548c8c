// The exact fractal search: for each range, the candidate with the least sum of absolute differences (SAD).
//
// Isometries are undone on the range, which leaves 7,200 candidates, fewer without duplicates. Two lower bounds on the
// SAD then spare almost all full comparisons:
//  1. |norm(range) - norm(candidate)|, in the L1 norm. Candidates are sorted by norm, so this cuts out a window.
//  2. SAD = 2 excess + sum(candidate) - sum(range), where excess is the sum of max(range - candidate, 0). The same sum
//     over the 16 tiles of 2 x 2 cells is no larger. With a tile in a byte, it takes two instructions for 16 candidates.
// Tiles are shifted right to fit a byte: a range's are rounded down and a candidate's up, so the bound still holds.
//
// Layout of the scratch memory:
//   blocks   [candidate][cell] i16, in order of discovery
//   choices  [candidate] i32, its choice under the identity isometry
//   norms    [candidate] i32
//   order    [rank] i32, candidates by rising norm; 16 ranks make a group
//   sketches [shift][group][tile][rank in group] u8; a 17th tile holds half the candidate's sum
//   table    i32, the hash table of blocks and then the counts of the sort
import {
  CELLS,
  CODE_BYTES,
  CONTRASTS,
  DOMAINS,
  ISOMETRIES,
  RANGES,
  applyContrast,
  centre,
  contrastOf,
  get,
  pixelOf,
  put,
  readDomain,
  sourceCell,
} from './fractal-code';

const CANDIDATES = DOMAINS * CONTRASTS;
const BLOCK_BYTES = CELLS * 2;
const TILES = 16;
const LANES = 16;
const SHIFTS = 5;
const SKETCH_BYTES = (TILES + 1) * LANES;
const SHIFT_BYTES = (CANDIDATES / LANES) * SKETCH_BYTES;
/** More than any norm, and a power of two. */
const BUCKETS = 16384;
/** Rounding moves a cell by at most a half downward, so no candidate's sum is lower. */
const LEAST_SUM = -32;

const CHOICES = CANDIDATES * BLOCK_BYTES;
const NORMS = CHOICES + CANDIDATES * 4;
const ORDER = NORMS + CANDIDATES * 4;
const SKETCHES = ORDER + CANDIDATES * 4;
const TABLE = SKETCHES + SHIFTS * SHIFT_BYTES;

const block = memory.data(CELLS * 4, 16);
/** [isometry][cell] i16: the range with each isometry undone. */
const turned = memory.data(ISOMETRIES * BLOCK_BYTES, 16);
/** [tile][isometry]: those blocks' tiles, each repeated to fill a vector. */
const turnedSketch = memory.data(TILES * ISOMETRIES * LANES, 16);
/** [isometry][rank in group] u8: the sketched excesses of the group in hand. */
const excesses = memory.data(ISOMETRIES * LANES, 16);

let scratch: usize = 0;
let count = 0;
// The range in hand.
let rangeSum = 0;
let rangePeak = 0;
let bestError = 0;
let bestChoice = 0;
let shift = 0;
let limit = 0;

export function fractalScratchBytes(): i32 {
  return TABLE + BUCKETS * 4;
}

function differences(a: usize, b: usize): v128 {
  return i16x8.abs(i16x8.sub(v128.load(a), v128.load(b)));
}

function sumOfLanes(values: v128): i32 {
  const pairs = i32x4.extadd_pairwise_i16x8_s(values);
  const halves = i32x4.add(pairs, i32x4.shuffle(pairs, pairs, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

function blockError(a: usize, b: usize): i32 {
  let sums = i16x8.splat(0);
  for (let row = 0; row < BLOCK_BYTES; row += 32) {
    sums = i16x8.add(sums, i16x8.add(differences(a + row, b + row), differences(a + row + 16, b + row + 16)));
  }
  return inline.always(sumOfLanes(sums));
}

function tileSum(cells: usize, tile: i32): i32 {
  const at = cells + (tile >> 2) * 32 + (tile & 3) * 4;
  return <i32>load<i16>(at) + <i32>load<i16>(at, 2) + <i32>load<i16>(at, 16) + <i32>load<i16>(at, 18);
}

function toByte(value: i32): u8 {
  return <u8>min(max(value + 128, 0), 255);
}

/** Adds `block` at one contrast to the candidates, unless an earlier one has the same cells. */
function addCandidate(domain: i32, contrastIndex: i32): void {
  const cells = scratch + count * BLOCK_BYTES;
  const contrast = contrastOf(contrastIndex);
  let norm = 0;
  let hash: u32 = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const value = applyContrast(contrast, get(block, cell));
    store<i16>(cells + cell * 2, value);
    norm += abs(value);
    hash = hash * 31 + value;
  }
  let bucket = <i32>((hash * 0x9e3779b1) >>> 18);
  for (; get(scratch + TABLE, bucket) >= 0; bucket = (bucket + 1) % BUCKETS) {
    if (blockError(cells, scratch + get(scratch + TABLE, bucket) * BLOCK_BYTES) == 0) return;
  }
  put(scratch + TABLE, bucket, count);
  put(scratch + CHOICES, count, domain * ISOMETRIES * CONTRASTS + contrastIndex);
  put(scratch + NORMS, count++, norm);
}

/** A counting sort. It leaves in the table, for each norm, the number of candidates that are no larger. */
function sortByNorm(): void {
  const table = scratch + TABLE;
  memory.fill(table, 0, BUCKETS * 4);
  for (let candidate = 0; candidate < count; candidate++) {
    const above = get(scratch + NORMS, candidate) + 1;
    put(table, above, get(table, above) + 1);
  }
  for (let norm = 1; norm < BUCKETS; norm++) put(table, norm, get(table, norm) + get(table, norm - 1));
  for (let candidate = 0; candidate < count; candidate++) {
    const norm = get(scratch + NORMS, candidate);
    put(scratch + ORDER, get(table, norm), candidate);
    put(table, norm, get(table, norm) + 1);
  }
  for (let rank = count; rank % LANES != 0; rank++) put(scratch + ORDER, rank, get(scratch + ORDER, count - 1));
}

function sketchCandidate(rank: i32): void {
  const cells = scratch + get(scratch + ORDER, rank) * BLOCK_BYTES;
  const sketch = scratch + SKETCHES + (rank / LANES) * SKETCH_BYTES + (rank % LANES);
  let sum = 0;
  for (let tile = 0; tile < TILES; tile++) {
    const value = inline.always(tileSum(cells, tile));
    sum += value;
    for (let by = 0; by < SHIFTS; by++) store<u8>(sketch + by * SHIFT_BYTES + tile * LANES, toByte(-(-value >> by)));
  }
  for (let by = 0; by < SHIFTS; by++) {
    store<u8>(sketch + by * SHIFT_BYTES + TILES * LANES, (sum - LEAST_SUM) >> (by + 1));
  }
}

/** Sets the most that a candidate's sketched excess may be, on the finest scale that holds it and the range. */
function tighten(): void {
  const allowed = (bestError + rangeSum - LEAST_SUM) >> 1;
  let finest = 0;
  while (finest < SHIFTS - 1 && (allowed >> finest >= 255 || rangePeak >> finest > 160)) finest++;
  limit = min(allowed >> finest, 255);
  if (finest == shift) return;
  shift = finest;
  for (let tile = 0; tile < TILES; tile++) {
    for (let isometry = 0; isometry < ISOMETRIES; isometry++) {
      const value = toByte(inline.always(tileSum(turned + isometry * BLOCK_BYTES, tile)) >> shift);
      v128.store(turnedSketch + (tile * ISOMETRIES + isometry) * LANES, i8x16.splat(value));
    }
  }
}

/** Compares in full those candidates of a group whose excess is within the limit. */
function compareSurvivors(group: i32, isometry: i32, excess: v128): void {
  for (let lanes = i8x16.bitmask(i8x16.le_u(excess, i8x16.splat(<i8>limit))); lanes != 0; lanes &= lanes - 1) {
    const candidate = get(scratch + ORDER, group * LANES + ctz(lanes));
    const error = inline.always(blockError(turned + isometry * BLOCK_BYTES, scratch + candidate * BLOCK_BYTES));
    if (error > bestError) continue;
    const choice = get(scratch + CHOICES, candidate) + isometry * CONTRASTS;
    if (error < bestError || choice < bestChoice) bestChoice = choice;
    bestError = error;
  }
}

/** Tries 16 candidates under all 8 isometries. */
function searchGroup(group: i32): void {
  const sketch = scratch + SKETCHES + shift * SHIFT_BYTES + group * SKETCH_BYTES;
  const start = v128.load(sketch, TILES * LANES);
  // prettier-ignore
  let e0 = start, e1 = start, e2 = start, e3 = start, e4 = start, e5 = start, e6 = start, e7 = start;
  for (let tile = 0; tile < TILES; tile++) {
    const tiles = v128.load(sketch + tile * LANES);
    const range = turnedSketch + tile * ISOMETRIES * LANES;
    e0 = i8x16.add_sat_u(e0, i8x16.sub_sat_u(v128.load(range, 0), tiles));
    e1 = i8x16.add_sat_u(e1, i8x16.sub_sat_u(v128.load(range, 16), tiles));
    e2 = i8x16.add_sat_u(e2, i8x16.sub_sat_u(v128.load(range, 32), tiles));
    e3 = i8x16.add_sat_u(e3, i8x16.sub_sat_u(v128.load(range, 48), tiles));
    e4 = i8x16.add_sat_u(e4, i8x16.sub_sat_u(v128.load(range, 64), tiles));
    e5 = i8x16.add_sat_u(e5, i8x16.sub_sat_u(v128.load(range, 80), tiles));
    e6 = i8x16.add_sat_u(e6, i8x16.sub_sat_u(v128.load(range, 96), tiles));
    e7 = i8x16.add_sat_u(e7, i8x16.sub_sat_u(v128.load(range, 112), tiles));
  }
  const least = i8x16.min_u(
    i8x16.min_u(i8x16.min_u(e0, e1), i8x16.min_u(e2, e3)),
    i8x16.min_u(i8x16.min_u(e4, e5), i8x16.min_u(e6, e7)),
  );
  if (!v128.any_true(i8x16.le_u(least, i8x16.splat(<i8>limit)))) return;
  v128.store(excesses, e0, 0);
  v128.store(excesses, e1, 16);
  v128.store(excesses, e2, 32);
  v128.store(excesses, e3, 48);
  v128.store(excesses, e4, 64);
  v128.store(excesses, e5, 80);
  v128.store(excesses, e6, 96);
  v128.store(excesses, e7, 112);
  for (let isometry = 0; isometry < ISOMETRIES; isometry++) {
    compareSurvivors(group, isometry, v128.load(excesses + isometry * LANES));
  }
  tighten();
}

function normAt(rank: i32): i32 {
  return get(scratch + NORMS, get(scratch + ORDER, rank));
}

/** Takes the centred range in `block` in hand, and returns its norm. */
function takeRange(): i32 {
  let norm = 0;
  rangeSum = rangePeak = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const value = get(block, cell);
    rangeSum += value;
    norm += abs(value);
    for (let isometry = 0; isometry < ISOMETRIES; isometry++) {
      store<i16>(turned + isometry * BLOCK_BYTES + inline.always(sourceCell(isometry, cell)) * 2, value);
    }
  }
  for (let tile = 0; tile < TILES; tile++) rangePeak = max(rangePeak, abs(tileSum(turned, tile)));
  // The candidate of least norm is no further away than this, so the search is sure to replace the choice.
  bestError = norm + normAt(0);
  bestChoice = i32.MAX_VALUE;
  shift = -1;
  tighten();
  return norm;
}

/** Searches outward from the candidates a little fainter than the range, which is where the best tend to be. */
function searchRange(): i32 {
  const norm = takeRange();
  const groups = (count + LANES - 1) / LANES;
  const first = min(get(scratch + TABLE, norm - norm / 8) / LANES, groups - 1);
  for (let step = 0, searching = true; searching; step++) {
    const below = first - step;
    const above = first + step + 1;
    const goesDown = below >= 0 && norm - normAt(below * LANES + LANES - 1) <= bestError;
    if (goesDown) searchGroup(below);
    const goesUp = above < groups && normAt(above * LANES) - norm <= bestError;
    if (goesUp) searchGroup(above);
    searching = goesDown || goesUp;
  }
  return bestChoice;
}

/** Writes the fractal code of `image`, whose values are 0 to 255. */
export function encodeFractal(image: usize, code: usize, scratchMemory: usize): void {
  scratch = scratchMemory;
  count = 0;
  memory.fill(scratch + TABLE, 0xff, BUCKETS * 4);
  for (let domain = 0; domain < DOMAINS; domain++) {
    readDomain(image, domain, block);
    for (let contrast = 0; contrast < CONTRASTS; contrast++) addCandidate(domain, contrast);
  }
  sortByNorm();
  for (let rank = 0; rank < count || rank % LANES != 0; rank++) sketchCandidate(rank);
  for (let range = 0; range < RANGES; range++) {
    for (let cell = 0; cell < CELLS; cell++) put(block, cell, get(image, pixelOf(range, cell)));
    store<i32>(code + range * CODE_BYTES, centre(block));
    store<i32>(code + range * CODE_BYTES, searchRange(), 4);
  }
}
