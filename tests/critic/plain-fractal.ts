// The fractal search with no pruning, straight from its definition: the kernel's oracle and the benchmark's baseline.

const ISOMETRIES = [
  (r, c) => [r, c],
  (r, c) => [r, 7 - c],
  (r, c) => [7 - r, c],
  (r, c) => [c, r],
  (r, c) => [7 - c, 7 - r],
  (r, c) => [7 - c, r],
  (r, c) => [7 - r, 7 - c],
  (r, c) => [c, 7 - r],
];

function centredBlock(valueAt) {
  const cells = Array.from({ length: 64 }, (_, cell) => valueAt(cell >> 3, cell & 7));
  const mean = Math.trunc(cells.reduce((a, b) => a + b) / 64);
  return { mean, cells: Int16Array.from(cells, (value) => value - mean) };
}

function allCandidates(image) {
  const candidates = new Int16Array(57600 * 64);
  let at = 0;
  for (let y = 0; y <= 232; y += 8) {
    for (let x = 0; x <= 232; x += 8) {
      const { cells } = centredBlock((r, c) => {
        const corner = (y + 2 * r) * 256 + x + 2 * c;
        return Math.trunc((image[corner] + image[corner + 1] + image[corner + 256] + image[corner + 257]) / 4);
      });
      for (const isometry of ISOMETRIES) {
        const turned = cells.map((_, cell) => cells[isometry(cell >> 3, cell & 7).reduce((r, c) => r * 8 + c)]);
        for (let a = 0.3; a <= 1; a += 0.1) for (const value of turned) candidates[at++] = Math.trunc(a * value + 0.5);
      }
    }
  }
  return candidates;
}

function nearest(cells, candidates) {
  let best = 0;
  let least = 1e9;
  for (let candidate = 0; candidate < 57600; candidate++) {
    let error = 0;
    for (let cell = 0, at = candidate * 64; cell < 64; cell++) error += Math.abs(cells[cell] - candidates[at++]);
    if (error >= least) continue;
    best = candidate;
    least = error;
  }
  return best;
}

/** The mean and the choice for each of `ranges`, in one list. */
export function plainFractalCode(image, ranges = Array.from({ length: 1024 }, (_, range) => range)) {
  const candidates = allCandidates(image);
  return ranges.flatMap((range) => {
    const { mean, cells } = centredBlock((r, c) => image[((range >> 5) * 8 + r) * 256 + (range & 31) * 8 + c]);
    return [mean, nearest(cells, candidates)];
  });
}
