// What baseline JPEG (ITU-T T.81) at quality 75 does to a 256 x 256 grey image: the decoded levels and the file's size.
// The transforms round where libjpeg's accurate integer DCT does, since the published fitness was measured with it.
// Layout: images are bytes with no padding, and blocks 8 x 8 i32.

const SIDE = 256;
/** The JFIF header, one quantisation table, two Huffman tables, and the frame, scan and end markers. */
const MARKER_BYTES = 330;
const COSINE_BITS = 13;
const END_OF_BLOCK = 0x00;
const SIXTEEN_ZEROS = 0xf0;

// Tables K.1, K.3 and K.5. Huffman tables give the number of codes of each length, then the symbols in order of code.
// prettier-ignore
const QUANTISERS = memory.data<u8>([
  16, 11, 10, 16, 24, 40, 51, 61,      12, 12, 14, 19, 26, 58, 60, 55,
  14, 13, 16, 24, 40, 57, 69, 56,      14, 17, 22, 29, 51, 87, 80, 62,
  18, 22, 37, 56, 68, 109, 103, 77,    24, 35, 55, 64, 81, 104, 113, 92,
  49, 64, 78, 87, 103, 121, 120, 101,  72, 92, 95, 98, 112, 100, 103, 99,
]);
const DC_COUNTS = memory.data<u8>([0, 1, 5, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
const DC_SYMBOLS = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
/** The 125 codes of 16 bits are left out: they go to the remaining symbols in rising order. */
const AC_COUNTS = memory.data<u8>([0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 0]);
// prettier-ignore
const AC_SYMBOLS = memory.data<u8>([
  0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41, 0x06, 0x13, 0x51, 0x61, 0x07, 0x22, 0x71, 0x14,
  0x32, 0x81, 0x91, 0xa1, 0x08, 0x23, 0x42, 0xb1, 0xc1, 0x15, 0x52, 0xd1, 0xf0, 0x24, 0x33, 0x62, 0x72, 0x82,
]);

/**
 * [frequency][position]: sqrt(8) times the orthonormal DCT, in fixed point. Some entries are one off the nearest
 * integer, as libjpeg's factorisation makes them. On a repeating pattern, the nearest integers move IC by 5%.
 */
// prettier-ignore
const COSINES = memory.data<i32>([
   8192,   8192,   8192,   8192,   8192,   8192,   8192,   8192,
  11363,   9633,   6437,   2260,  -2260,  -6437,  -9633, -11363,
  10703,   4433,  -4433, -10703, -10703,  -4433,   4433,  10703,
   9633,  -2259, -11362,  -6436,   6436,  11362,   2259,  -9633,
   8192,  -8192,  -8192,   8192,   8192,  -8192,  -8192,   8192,
   6437, -11362,   2261,   9633,  -9633,  -2261,  11362,  -6437,
   4433, -10704,  10704,  -4433,  -4433,  10704, -10704,   4433,
   2260,  -6436,   9633, -11363,  11363,  -9633,   6436,  -2260,
]);

/** [symbol] i32: the code's length in the high half and its bits in the low. */
const dcCodes = memory.data(256 * 4, 16);
const acCodes = memory.data(256 * 4, 16);
/** [place in the scan] u8: the cell. */
const zigzag = memory.data(64);
const cosinesTransposed = memory.data(64 * 4, 16);
const block = memory.data(64 * 4, 16);
const halfway = memory.data(64 * 4, 16);

let pending: u64 = 0;
let pendingBits = 0;
let bytes = 0;

/** Annex C: codes count up, and double with each added bit. It returns the next free code of 16 bits. */
function assignCodes(counts: usize, symbols: usize, codes: usize): i32 {
  let code = 0;
  memory.fill(codes, 0, 256 * 4);
  for (let length = 1; length <= 16; length++) {
    code <<= 1;
    for (let n = load<u8>(counts + length - 1); n > 0; n--) {
      store<i32>(codes + <i32>load<u8>(symbols++) * 4, (length << 16) | code++);
    }
  }
  return code;
}

function buildTables(): void {
  assignCodes(DC_COUNTS, DC_SYMBOLS, dcCodes);
  let code = assignCodes(AC_COUNTS, AC_SYMBOLS, acCodes);
  for (let symbol = 0; symbol < 256; symbol++) {
    const size = symbol & 15;
    if (size >= 1 && size <= 10 && load<i32>(acCodes + symbol * 4) == 0) {
      store<i32>(acCodes + symbol * 4, (16 << 16) | code++);
    }
  }
  for (let diagonal = 0, place = 0; diagonal < 15; diagonal++) {
    for (let i = max(0, diagonal - 7); i <= min(diagonal, 7); i++) {
      const row = diagonal & 1 ? i : diagonal - i;
      store<u8>(zigzag + place++, row * 8 + diagonal - row);
    }
  }
  for (let cell = 0; cell < 64; cell++) {
    store<i32>(cosinesTransposed + ((cell & 7) * 8 + (cell >> 3)) * 4, load<i32>(COSINES + cell * 4));
  }
}

/** out = a b / 2^shift, rounded. */
function multiplyBlocks(out: usize, a: usize, b: usize, shift: i32): void {
  for (let row = 0; row < 8; row++) {
    let left = i32x4.splat(1 << (shift - 1));
    let right = left;
    for (let k = 0; k < 8; k++) {
      const factor = v128.load32_splat(a + (row * 8 + k) * 4);
      left = i32x4.add(left, i32x4.mul(factor, v128.load(b + k * 32)));
      right = i32x4.add(right, i32x4.mul(factor, v128.load(b + k * 32, 16)));
    }
    v128.store(out + row * 32, i32x4.shr_s(left, shift));
    v128.store(out + row * 32, i32x4.shr_s(right, shift), 16);
  }
}

/** Counts the bytes of the scan. A byte of all ones is followed by a stuffed zero. */
function emit(bits: i32, length: i32): void {
  pending = (pending << length) | (<u64>(bits & ((1 << length) - 1)));
  for (pendingBits += length; pendingBits >= 8; pendingBits -= 8) {
    bytes += ((pending >> (pendingBits - 8)) & 0xff) == 0xff ? 2 : 1;
  }
}

/** The symbol for `run` (the zeros before a value, times 16) and the value's size, then the value itself. */
function emitValue(codes: usize, run: i32, value: i32): void {
  const size = 32 - clz(abs(value));
  const code = load<i32>(codes + (run | size) * 4);
  emit(code, code >> 16);
  emit(value < 0 ? value - 1 : value, size);
}

/** Codes the coefficients in `block`, which are 8 times too large, and leaves what a decoder reads. Returns its DC. */
function codeBlock(previousDc: i32): i32 {
  let dc = 0;
  let zeros = 0;
  for (let place = 0; place < 64; place++) {
    const cell = <i32>load<u8>(zigzag + place);
    const quantiser = (<i32>load<u8>(QUANTISERS + cell) + 1) >> 1; // Quality 75 halves the table.
    const coefficient = load<i32>(block + cell * 4);
    const value = (coefficient + (coefficient < 0 ? -4 : 4) * quantiser) / (8 * quantiser);
    store<i32>(block + cell * 4, value * quantiser);
    if (place == 0) emitValue(dcCodes, 0, (dc = value) - previousDc);
    else if (value == 0) zeros++;
    else {
      for (; zeros > 15; zeros -= 16) emitValue(acCodes, SIXTEEN_ZEROS, 0);
      emitValue(acCodes, zeros << 4, value);
      zeros = 0;
    }
  }
  if (zeros > 0) emitValue(acCodes, END_OF_BLOCK, 0);
  return dc;
}

/** Writes what `image` decodes to, and returns the size of its JPEG file in bytes. */
export function jpegRoundTrip(image: usize, decoded: usize): i32 {
  buildTables();
  bytes = MARKER_BYTES;
  let dc = 0;
  for (let index = 0; index < (SIDE * SIDE) / 64; index++) {
    const corner = (index >> 5) * 8 * SIDE + (index & 31) * 8;
    for (let cell = 0; cell < 64; cell++) {
      store<i32>(block + cell * 4, <i32>load<u8>(image + corner + (cell >> 3) * SIDE + (cell & 7)) - 128);
    }
    // Two bits of fraction are carried from the first pass of each transform to the second.
    multiplyBlocks(halfway, block, cosinesTransposed, COSINE_BITS - 2);
    multiplyBlocks(block, COSINES, halfway, COSINE_BITS + 2);
    dc = codeBlock(dc);
    multiplyBlocks(halfway, cosinesTransposed, block, COSINE_BITS - 2);
    multiplyBlocks(block, halfway, COSINES, COSINE_BITS + 2 + 3);
    for (let cell = 0; cell < 64; cell++) {
      store<u8>(
        decoded + corner + (cell >> 3) * SIDE + (cell & 7),
        min(max(load<i32>(block + cell * 4) + 128, 0), 255),
      );
    }
  }
  emit(0xff, (8 - pendingBits) & 7);
  return bytes;
}
