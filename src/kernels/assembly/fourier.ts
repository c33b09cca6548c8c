// The fast Fourier transform, in place. Layout: a complex number is two f64, and lengths are powers of two.

/** Writes exp(-2 pi i k / length) for the first `length` / 2 values of k. */
export function writeTwiddles(twiddles: usize, length: i32): void {
  for (let k = 0; k < length / 2; k++) {
    const angle = (-2 * Math.PI * k) / length;
    v128.store(twiddles + (k << 4), f64x2(NativeMath.cos(angle), NativeMath.sin(angle)));
  }
}

function reverseIndexBits(values: usize, length: i32): void {
  for (let i = 1, mirror = 0; i < length; i++) {
    let bit = length >> 1;
    for (; mirror & bit; bit >>= 1) mirror ^= bit;
    mirror ^= bit;
    if (i >= mirror) continue;
    const kept = v128.load(values + (i << 4));
    v128.store(values + (i << 4), v128.load(values + (mirror << 4)));
    v128.store(values + (mirror << 4), kept);
  }
}

function turned(value: v128, twiddle: usize): v128 {
  const imaginary = f64x2.mul(v128.load64_splat(twiddle, 8), f64x2(-1, 1));
  return f64x2.add(
    f64x2.mul(value, v128.load64_splat(twiddle)),
    f64x2.mul(f64x2.shuffle(value, value, 1, 0), imaginary),
  );
}

/** Joins each four transforms of `quarter` values into one. These are two steps of radix 2, with one pass over memory. */
function joinFours(values: usize, length: i32, twiddles: usize, quarter: i32): void {
  const gap = quarter << 4;
  const step = (length / quarter / 4) << 4;
  for (let block = values; block < values + (length << 4); block += 4 * gap) {
    for (let at = block, offset = 0; at < block + gap; at += 16, offset += step) {
      const first = v128.load(at);
      const second = inline.always(turned(v128.load(at + gap), twiddles + 2 * offset));
      const third = v128.load(at + 2 * gap);
      const fourth = inline.always(turned(v128.load(at + 3 * gap), twiddles + 2 * offset));
      const oddSum = inline.always(turned(f64x2.add(third, fourth), twiddles + offset));
      const oddDifference = inline.always(turned(f64x2.sub(third, fourth), twiddles + offset + (length << 2)));
      v128.store(at, f64x2.add(f64x2.add(first, second), oddSum));
      v128.store(at + gap, f64x2.add(f64x2.sub(first, second), oddDifference));
      v128.store(at + 2 * gap, f64x2.sub(f64x2.add(first, second), oddSum));
      v128.store(at + 3 * gap, f64x2.sub(f64x2.sub(first, second), oddDifference));
    }
  }
}

function joinHalves(values: usize, length: i32, twiddles: usize): void {
  const gap = length << 3;
  for (let offset = 0; offset < gap; offset += 16) {
    const even = v128.load(values + offset);
    const odd = inline.always(turned(v128.load(values + gap + offset), twiddles + offset));
    v128.store(values + offset, f64x2.add(even, odd));
    v128.store(values + gap + offset, f64x2.sub(even, odd));
  }
}

export function transformFourier(values: usize, length: i32, twiddles: usize): void {
  reverseIndexBits(values, length);
  let done = 1;
  for (; 4 * done <= length; done *= 4) joinFours(values, length, twiddles, done);
  if (done < length) joinHalves(values, length, twiddles);
}
