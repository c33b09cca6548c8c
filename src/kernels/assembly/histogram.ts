// Counts of 8-bit levels. Layout: `counts` is 256 i32.

/** Adds `length` levels to `counts`. Runs of 16 equal levels, which fill most drawings, are counted at once. */
export function countLevels(levels: usize, length: i32, counts: usize): void {
  for (let start = 0; start < length; start += 16) {
    const isRun =
      start + 16 <= length && i8x16.all_true(i8x16.eq(v128.load(levels + start), v128.load8_splat(levels + start)));
    const end = isRun ? start + 1 : min(start + 16, length);
    for (let i = start; i < end; i++) {
      const count = counts + ((<i32>load<u8>(levels + i)) << 2);
      store<i32>(count, load<i32>(count) + (isRun ? 16 : 1));
    }
  }
}
