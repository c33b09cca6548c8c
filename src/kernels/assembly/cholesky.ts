// The Cholesky factor of a symmetric matrix, in place.
// Memory: `triangle` holds the lower triangle as f64, row by row. `panel` is room for PANEL rows, column by column.
// A panel's rows are worked on side by side, and every sum still runs from left to right, as in the plain algorithm.

const PANEL = 8;
const F64 = 8;
const COLUMN = PANEL * F64;

function rowAt(triangle: usize, row: i32): usize {
  return triangle + (((row * (row + 1)) / 2) as usize) * F64;
}

/** Writes to the panel's column `k` the product of each of its rows with `row`, over the columns before. */
function multiplyPanel(panel: usize, row: usize, k: i32): void {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let column = panel;
  for (const end = row + k * F64; row < end; row += F64, column += COLUMN) {
    const factor = v128.load64_splat(row);
    a = f64x2.add(a, f64x2.mul(factor, v128.load(column)));
    b = f64x2.add(b, f64x2.mul(factor, v128.load(column, 16)));
    c = f64x2.add(c, f64x2.mul(factor, v128.load(column, 32)));
    d = f64x2.add(d, f64x2.mul(factor, v128.load(column, 48)));
  }
  v128.store(column, a);
  v128.store(column, b, 16);
  v128.store(column, c, 32);
  v128.store(column, d, 48);
}

export function choleskyPanelBytes(n: i32): i32 {
  return n * COLUMN;
}

/** It returns whether the matrix is positive definite. If not, the triangle is spoilt. */
export function factorCholesky(triangle: usize, n: i32, panel: usize): bool {
  for (let first = 0; first < n; first += PANEL) {
    const end = min(first + PANEL, n);
    for (let k = 0; k < end; k++) {
      multiplyPanel(panel, rowAt(triangle, k), k);
      const diagonal = rowAt(triangle, k) + k * F64;
      for (let j = max(first, k); j < end; j++) {
        const entry = rowAt(triangle, j) + k * F64;
        const inPanel = panel + k * COLUMN + (j - first) * F64;
        const rest = load<f64>(entry) - load<f64>(inPanel);
        if (j == k && !(rest > 0)) return false;
        const value = j == k ? sqrt(rest) : rest / load<f64>(diagonal);
        store<f64>(entry, value);
        store<f64>(inPanel, value);
      }
    }
  }
  return true;
}
