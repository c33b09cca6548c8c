/** The old pixels under a new one, each with the length that they share. An old pixel is `to` long, and a new one `from`. */
function overlaps(index, from, to) {
  const found = [];
  for (let old = Math.floor((index * from) / to); old * to < (index + 1) * from; old++) {
    found.push([old, Math.min((old + 1) * to, (index + 1) * from) - Math.max(old * to, index * from)]);
  }
  return found;
}

/** Resizing by area, straight from its definition. */
export function plainResize(image, { width, height }, ground) {
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let i = 0; i < width * height; i++) {
    const sums = [0, 0, 0];
    for (const [y, high] of overlaps(Math.floor(i / width), image.height, height)) {
      for (const [x, wide] of overlaps(i % width, image.width, width)) {
        const at = (y * image.width + x) * image.channels;
        const alpha = image.channels === 4 ? image.data[at + 3] : 255;
        for (const c of [0, 1, 2]) {
          sums[c] += high * wide * Math.floor((image.data[at + c] * alpha + ground * (255 - alpha)) / 255);
        }
      }
    }
    data.set(
      sums.map((sum) => Math.round(sum / (image.width * image.height))),
      i * 4,
    );
  }
  return data;
}
