import { join } from 'node:path';
import { examine } from '../critic/critic.js';
import { MEASURES, type MeasureName } from '../critic/measures.js';
import type { Ink } from '../critic/picture.js';
import type { Pixels } from '../drawing/raster.js';
import { evidenceFrame } from '../figures/evidence.js';
import { chartSvg } from '../exports/charts.js';
import { writeWhole } from '../files/files.js';
import { inkToPng, toSharp } from '../files/images.js';

/** Saves the pixels that were measured, and each measure's evidence: images as PNG and charts as SVG. */
export async function writeExplanation(
  folder: string,
  pixels: Pixels,
  measures: readonly MeasureName[],
  ink: Ink,
): Promise<void> {
  const { side, ownSize } = MEASURES[measures[0]];
  const input = side ? `${measures[0]}-input` : ownSize ? 'own-size' : 'measured';
  await writeWhole(join(folder, `${input}.png`), await toSharp(pixels).png().toBuffer());
  for (const measure of measures) {
    const evidence = examine(pixels, ink, (picture) => MEASURES[measure].explain?.(picture) ?? {});
    for (const [name, item] of Object.entries(evidence)) {
      const path = join(folder, `${measure}-${name}`);
      if ('ink' in item) {
        await writeWhole(`${path}.png`, await inkToPng(item.ink, { width: item.width, height: item.height }));
      } else await writeWhole(`${path}.svg`, chartSvg(evidenceFrame(item)));
    }
  }
}
