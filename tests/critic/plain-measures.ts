// RRZ and box counting as plain loops: the kernels' oracles.

const total = (values) => values.reduce((a, b) => a + b, 0);

export function plainRrz({ width, height, data }) {
  const at = (x, y, channel) => data[(y * width + x) * 4 + channel];
  const gradients = [];
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      const gradient = total(
        [0, 1, 2].map((c) => (at(x, y, c) - at(x + 1, y + 1, c)) ** 2 + (at(x + 1, y, c) - at(x, y + 1, c)) ** 2),
      );
      if (gradient > 0) gradients.push(gradient);
    }
  }
  if (new Set(gradients).size < 2) return 0;
  const greatest = Math.max(...gradients);
  const responses = gradients.map((gradient) => Math.sqrt((10000 * gradient) / greatest));
  const weight = total(responses);
  const mean = total(responses.map((r) => r * r)) / weight;
  const variance = total(responses.map((r) => r * (r - mean) ** 2)) / weight;
  const shares = new Array(100).fill(0);
  for (const r of responses) shares[Math.min(99, Math.floor(r))] += r / weight;
  const exponents = shares.map((_, bin) => -((bin + 0.5 - mean) ** 2) / (2 * variance));
  const peak = Math.max(...exponents);
  const logTotal = peak + Math.log(total(exponents.map((exponent) => Math.exp(exponent - peak))));
  return total(shares.map((p, bin) => (p > 0 ? p * (Math.log(p) - exponents[bin] + logTotal) : 0)));
}

/** `isInk` is given a pixel's red level. */
export function plainDimension({ width, height, data }, isInk) {
  const ink = [...Array(width * height).keys()].filter((i) => isInk(data[i * 4]));
  if (Math.min(width, height) < 4 || ink.length % (width * height) === 0) return 0;
  // A pixel lies in the box that holds its centre.
  const boxOf = (pixel, boxes, length) => Math.floor(((2 * pixel + 1) * boxes) / (2 * length));
  const inked = (columns, rows) =>
    new Set(ink.map((i) => `${boxOf(i % width, columns, width)} ${boxOf(Math.floor(i / width), rows, height)}`)).size;
  const shorter = Math.min(width, height);
  const [xs, ys] = [[], []];
  for (let side = 1; side <= shorter / 2; side *= 2) {
    const across = Math.round(shorter / side);
    const [columns, rows] = [(width * across) / shorter, (height * across) / shorter];
    const [fewer, more] = [Math.floor, Math.ceil].map((round) => [round(columns), round(rows)]);
    const area = ([a, b]) => Math.log(a * b);
    const share = (area([columns, rows]) - area(fewer)) / (area(more) - area(fewer) || 1);
    xs.push(Math.log(across));
    ys.push((1 - share) * Math.log(inked(...fewer)) + share * Math.log(inked(...more)));
  }
  const offsets = xs.map((x) => x - total(xs) / xs.length);
  return Math.abs(total(offsets.map((offset, i) => offset * ys[i])) / total(offsets.map((offset) => offset ** 2)));
}
