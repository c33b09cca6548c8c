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

export function transformFourier(values: usize, length: i32, twiddles: usize): void {
  reverseIndexBits(values, length);
  for (let half = 1; half < length; half <<= 1) {
    for (let k = 0; k < half; k++) {
      const twiddle = twiddles + ((k * (length / half / 2)) << 4);
      const real = v128.load64_splat(twiddle);
      const imaginary = f64x2.mul(v128.load64_splat(twiddle, 8), f64x2(-1, 1));
      for (let i = k; i < length; i += 2 * half) {
        const even = v128.load(values + (i << 4));
        const odd = v128.load(values + ((i + half) << 4));
        const turned = f64x2.add(f64x2.mul(odd, real), f64x2.mul(f64x2.shuffle(odd, odd, 1, 0), imaginary));
        v128.store(values + (i << 4), f64x2.add(even, turned));
        v128.store(values + ((i + half) << 4), f64x2.sub(even, turned));
      }
    }
  }
}
