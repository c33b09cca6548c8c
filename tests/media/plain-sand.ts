// The sand's kernels, one pixel at a time and with no bounds. A pixel is an object with a value for each field.
const SUN = [-0.6, -0.52, 0.608];

export const FIELDS =
  'height scrape dryness relief tone lumps shadow shade ridge ridgeCover ridge0 ridge1 ridge2 top cover colour0 colour1 colour2 normalX normalY topShadow topShade'.split(
    ' ',
  );

const clamp = (value, least = 0, most = 1) => Math.min(Math.max(value, least), most);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const upward = (x, y) => [x, y, Math.sqrt(Math.max(1 - x * x - y * y, 0))];
const bell = (distance, radius) => Math.max(1 - (distance / radius) ** 2, 0) ** 2;
const lumpOf = ({ lumps, relief }, radius) => clamp(lumps + relief / 2, -0.22 * radius, 0.22 * radius);

function blend(pixel, values, share) {
  for (const name in values) pixel[name] += (values[name] - pixel[name]) * share;
}

function nearest(across, down, dx, dy) {
  const share = clamp((across * dx + down * dy) / (dx * dx + dy * dy));
  return { share, distance: Math.hypot(across - share * dx, down - share * dy) };
}

function scramble(value) {
  let bits = Math.imul(value ^ (value >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const bytesOf = (bits) => [0, 8, 16, 24].map((shift) => ((bits >>> shift) & 255) / 255);

/** The phases are the pixel's tone, and the heights its lumps. */
export function addRipples(pixel, first, stepX, stepY, height) {
  const phase = pixel.tone + first + pixel.x * stepX + pixel.y * stepY;
  const share = phase - Math.floor(phase);
  const skewed = (share * (1 + share)) / 2;
  const arch = 4 * skewed * (1 - skewed);
  const wave = (0.55 - arch * arch * (2 - arch)) * Math.max(pixel.lumps + height, 0);
  pixel.height += wave;
  pixel.dryness += (0.09 * wave) / height;
}

export function strewGrains(pixel, left, top, cell, radius, contrast, seed) {
  const [ownColumn, ownRow] = [Math.floor((pixel.x - left) / cell), Math.floor((pixel.y - top) / cell)];
  for (let row = ownRow - 2; row <= ownRow + 2; row++) {
    for (let column = ownColumn - 2; column <= ownColumn + 2; column++) {
      const bits = scramble(Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ seed);
      const [u, v, size, skew] = bytesOf(bits);
      const tone = 2 * bytesOf(scramble(bits))[0] - 1;
      const reach = (radius * (1 + size * size)) / 2 + 0.5;
      const down = pixel.y - top - (row + v) * cell;
      const across = pixel.x - left - (column + u) * cell - (skew - 0.5) * down;
      const relief = (reach ** 2 - across ** 2 - down ** 2) / (2 * reach);
      blend(pixel, { relief, tone: contrast * tone * (0.3 + 0.7 * tone ** 6) }, clamp(relief));
    }
  }
}

export function scrapeLane(pixel, x, y, dx, dy, radius) {
  pixel.scrape = Math.max(pixel.scrape, bell(nearest(pixel.x - x, pixel.y - y, dx, dy).distance, radius));
}

export function pourRidge(pixel, x, y, dx, dy, firstRadius, lastRadius, red, green, blue) {
  const { share, distance } = nearest(pixel.x - x, pixel.y - y, dx, dy);
  const radius = firstRadius + share * (lastRadius - firstRadius);
  const [foot, shift] = [1.5 * radius + 0.5, 0.4 * firstRadius];
  const cover = clamp(radius * clamp(1 + 1.7 * pixel.tone, 0.75, 1.5) + 0.5 - distance);
  const covered = (pixel.ridgeCover = Math.max(pixel.ridgeCover, cover));
  blend(pixel, { ridge0: red * covered, ridge1: green * covered, ridge2: blue * covered }, cover && cover / covered);
  pixel.ridge = Math.max(pixel.ridge, 0.85 * radius * bell(distance, foot));
  const cast = bell(nearest(pixel.x - x - shift, pixel.y - y - shift, dx, dy).distance, foot);
  pixel.shadow = Math.max(pixel.shadow, 0.8 * clamp(1.5 * cast));
}

export function layPellet(pixel, x, y, z, radius, colour0, colour1, colour2) {
  const [across, down] = [pixel.x - x, pixel.y - y];
  const [distance, edge] = [Math.hypot(across, down), radius + lumpOf(pixel, radius) + 0.5];
  const span = Math.max(edge - 0.25, distance);
  const [normalX, normalY, normalZ] = upward(across / span, down / span);
  const top = z + radius * normalZ;
  const hidden = pixel.cover * (1 - clamp(top * pixel.cover - pixel.top + 0.5));
  blend(pixel, { cover: 1, top, normalX, normalY, colour0, colour1, colour2 }, clamp(edge - distance) * (1 - hidden));
}

export function shadeByPellet(pixel, x, y, z, radius) {
  const darken = (shadow, shade, height, normal) => {
    const way = [x - pixel.x, y - pixel.y, z - height];
    const [along, squared] = [dot(way, SUN), dot(way, way)];
    const inside = 0.96 * radius + 0.6 * lumpOf(pixel, radius) - Math.sqrt(Math.max(squared - along ** 2, 0));
    const hidden = clamp(inside / (0.14 * Math.abs(along) + 0.8) + 0.5) * clamp((3 * along) / radius);
    const near = Math.min(radius ** 2 / squared, 1);
    pixel[shadow] = Math.max(pixel[shadow], hidden);
    pixel[shade] += Math.max(near - 2.4 ** -2, 0) * Math.sqrt(near) * Math.max(dot(way, normal) / radius, 0);
  };
  const { cover, top, normalX, normalY } = pixel;
  darken('shadow', 'shade', 0, [0, 0, 1]);
  if (cover > 0) darken('topShadow', 'topShade', top / cover, upward(normalX / cover, normalY / cover));
}

export function settleGround(pixel, depth) {
  pixel.height += clamp(1.5 * pixel.scrape) * (pixel.lumps - depth) + pixel.ridge;
}

/** A pixel's red, green and blue. `slopeOf` gives a field's slopes across and down. */
export function lightSand(pixel, slopeOf, ground) {
  const { cover, ridgeCover } = pixel;
  const [grain, lump, slope] = ['relief', 'lumps', 'height'].map(slopeOf);
  const sunOn = (normal) => Math.max(dot(normal, SUN) / Math.hypot(...normal) / SUN[2], 0);
  const groundSun =
    sunOn([...slope.map((value, i) => -value - 0.42 * grain[i]), 1]) * (1 - pixel.shadow * (1 - ridgeCover));
  const round = cover > 0 ? upward(pixel.normalX / cover, pixel.normalY / cover) : [0, 0, 1];
  const topSun =
    sunOn(round.map((value, i) => (i < 2 ? value - 0.63 * grain[i] - 0.9 * lump[i] : value))) * (1 - pixel.topShadow);
  const tone = Math.max(1 + pixel.tone, 0);
  const bare = tone * (1 + pixel.dryness - 0.17 * pixel.scrape) * (1 - ridgeCover);
  return ground.map((own, channel) => {
    const [sky, loss] = [[0.34, 0.335, 0.35][channel], [1.1, 1.55, 2.3][channel]];
    const light = (sun, shade) => sun * (1 - sky) + sky / (1 + shade * loss);
    const below = own * bare + 0.048 * Math.max(pixel.tone, 0) + pixel[`ridge${channel}`] * tone;
    const above =
      pixel[`colour${channel}`] * tone * light(topSun, pixel.topShade + 0.3 * (round[0] ** 2 + round[1] ** 2));
    return 255 * Math.sqrt(clamp(below * (1 - cover) * light(groundSun, pixel.shade) + above));
  });
}
