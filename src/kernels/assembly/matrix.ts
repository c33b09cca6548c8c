// Products of f32 matrices, which is where training spends its time. Matrices are row-major; strides count floats.

function addProduct(sums: v128, a: v128, b: v128): v128 {
  return f32x4.add(sums, f32x4.mul(a, b));
}

/** Four rows by eight columns of the product. Steps are in bytes. */
function multiplyTile(c: usize, a: usize, aRow: i32, aColumn: i32, b: usize, rowBytes: i32, depth: i32): void {
  let left0 = v128.load(c);
  let right0 = v128.load(c, 16);
  let left1 = v128.load(c + rowBytes);
  let right1 = v128.load(c + rowBytes, 16);
  let left2 = v128.load(c + 2 * rowBytes);
  let right2 = v128.load(c + 2 * rowBytes, 16);
  let left3 = v128.load(c + 3 * rowBytes);
  let right3 = v128.load(c + 3 * rowBytes, 16);
  do {
    const left = v128.load(b);
    const right = v128.load(b, 16);
    let factor = v128.load32_splat(a);
    left0 = addProduct(left0, factor, left);
    right0 = addProduct(right0, factor, right);
    factor = v128.load32_splat(a + aRow);
    left1 = addProduct(left1, factor, left);
    right1 = addProduct(right1, factor, right);
    factor = v128.load32_splat(a + 2 * aRow);
    left2 = addProduct(left2, factor, left);
    right2 = addProduct(right2, factor, right);
    factor = v128.load32_splat(a + 3 * aRow);
    left3 = addProduct(left3, factor, left);
    right3 = addProduct(right3, factor, right);
    a += aColumn;
    b += rowBytes;
  } while (--depth);
  v128.store(c, left0);
  v128.store(c, right0, 16);
  v128.store(c + rowBytes, left1);
  v128.store(c + rowBytes, right1, 16);
  v128.store(c + 2 * rowBytes, left2);
  v128.store(c + 2 * rowBytes, right2, 16);
  v128.store(c + 3 * rowBytes, left3);
  v128.store(c + 3 * rowBytes, right3, 16);
}

/**
 * C += A B, where C has a multiple of 4 rows and of 8 columns, and B has `depth` rows.
 * With `aTransposed`, A is stored column by column.
 */
export function addMatrixProduct(
  c: usize,
  a: usize,
  b: usize,
  rows: i32,
  depth: i32,
  columns: i32,
  aTransposed: bool,
): void {
  const aRow = aTransposed ? 4 : depth * 4;
  const aColumn = aTransposed ? rows * 4 : 4;
  for (let row = 0; row < rows; row += 4) {
    for (let column = 0; column < columns; column += 8) {
      multiplyTile(c + (row * columns + column) * 4, a + row * aRow, aRow, aColumn, b + column * 4, columns * 4, depth);
    }
  }
}

export function transpose(from: usize, to: usize, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      store<f32>(to + (column * rows + row) * 4, load<f32>(from + (row * columns + column) * 4));
    }
  }
}
