// The Toolbox's statistics of L*a*b* and HSV.
import { atan2, cos, log, roundHalfEven, sin } from '../../math/functions.js';
import { hueSteps } from '../colour-entropy.js';
import { entropyOf } from '../entropy.js';
import type { Picture } from '../picture.js';
import { family } from './family.js';
import { labReader } from './lab.js';

const TURN = 2 * Math.PI;
/** A hue is a whole number of steps of 1 / (6 chroma), so no chroma has more hues than this. */
const MOST_HUES = 6 * 255;

/** A running mean and deviation. The sums are taken about the first value, so that a flat picture has no deviation at all. */
class Moments {
  private origin = 0;
  private count = 0;
  private total = 0;
  private squares = 0;

  add(value: number, times: number): void {
    if (this.count === 0) this.origin = value;
    this.count += times;
    this.total += times * (value - this.origin);
    this.squares += times * (value - this.origin) * (value - this.origin);
  }

  addAll(values: Float64Array): void {
    this.add(values[0], 1);
    const { origin } = this;
    let total = 0;
    let squares = 0;
    for (let i = 1; i < values.length; i++) {
      total += values[i] - origin;
      squares += (values[i] - origin) * (values[i] - origin);
    }
    this.count += values.length - 1;
    this.total += total;
    this.squares += squares;
  }

  get mean(): number {
    return this.origin + this.total / this.count;
  }

  get deviation(): number {
    const offset = this.total / this.count;
    return Math.sqrt(Math.max(this.squares / this.count - offset * offset, 0));
  }
}

/** The entropy of 256 bins, with the values stretched so that the greatest is 255. Each may stand for several pixels. */
function stretchedEntropy(values: Float32Array | Float64Array, times?: Int32Array): number {
  let greatest = 0;
  for (let i = 0; i < values.length; i++) if (values[i] > greatest) greatest = values[i];
  const bins = new Int32Array(256);
  const scale = greatest > 0 ? 255 / greatest : 0;
  for (let i = 0; i < values.length; i++) bins[roundHalfEven(values[i] * scale)] += times ? times[i] : 1;
  return entropyOf(bins);
}

function labStatistics(picture: Picture): { channels: Moments[]; entropy: number } {
  const { width, height, area, workspace } = picture;
  const readRow = labReader(picture, width);
  const lightness = workspace.take(Float32Array, area);
  const channels = [new Moments(), new Moments(), new Moments()];
  for (let y = 0; y < height; y++) {
    const row = readRow(0, y);
    channels.forEach((channel, i) => channel.addAll(row[i]));
    lightness.set(row[0], y * width);
  }
  return { channels, entropy: stretchedEntropy(lightness) };
}

/** How many pixels of each chroma have each hue, and each value. HSV depends on nothing else. */
function countByChroma({ data, workspace }: Picture): { byHue: Int32Array; byValue: Int32Array } {
  const [byHue, byValue] = [MOST_HUES, 256].map((length) => workspace.take(Int32Array, 256 * length));
  for (let at = 0; at < data.length; at += 4) {
    const value = Math.max(data[at], data[at + 1], data[at + 2]);
    const chroma = value - Math.min(data[at], data[at + 1], data[at + 2]);
    byHue[chroma * MOST_HUES + hueSteps(data[at], data[at + 1], data[at + 2], value, chroma)]++;
    byValue[chroma * 256 + value]++;
  }
  return { byHue, byValue };
}

/** In turns, with greys counted as red. The mean and the deviation are circular. */
function hueStatistics(
  byHue: Int32Array,
  { area, workspace }: Picture,
): Record<'mean' | 'deviation' | 'entropy', number> {
  const most = Math.min(area, byHue.length);
  const [hues, times] = [workspace.take(Float64Array, most), workspace.take(Int32Array, most)];
  let [count, across, up] = [0, 0, 0];
  for (let at = 0; at < byHue.length; at++) {
    if (byHue[at] === 0) continue;
    const hue = at === 0 ? 0 : (at % MOST_HUES) / (6 * Math.floor(at / MOST_HUES));
    across += byHue[at] * cos(TURN * hue);
    up += byHue[at] * sin(TURN * hue);
    hues[count] = hue;
    times[count++] = byHue[at];
  }
  const resultant = Math.min(Math.sqrt(across * across + up * up) / area, 1);
  return {
    mean: (atan2(up, across) / TURN + 1) % 1,
    deviation: Math.sqrt(2 * log(1 / resultant)) / TURN,
    entropy: stretchedEntropy(hues.subarray(0, count), times),
  };
}

function saturationAndValue(byValue: Int32Array): Moments[] {
  const [saturation, value] = [new Moments(), new Moments()];
  byValue.forEach((times, at) => {
    if (times === 0) return;
    saturation.add(at === 0 ? 0 : (at >> 8) / (at & 255), times);
    value.add((at & 255) / 255, times);
  });
  return [saturation, value];
}

export const toolboxColour = family({
  columns: {
    rms_contrast: ['the standard deviation of L*', '0 to 50'],
    lightness_entropy: ['the entropy of 256 levels of L*, in bits', '0 to 8'],
    colour_entropy: ['the entropy of 256 hues, with greys as red, in bits', '0 to 8'],
    L_mean: ['the mean of L*, from black to white', '0 to 100'],
    a_mean: ['the mean of a*, from green to red', '-87 to 99'],
    b_mean: ['the mean of b*, from blue to yellow', '-108 to 95'],
    L_sd: ['the standard deviation of L*', '0 to 50'],
    a_sd: ['the standard deviation of a*', '0 to 93'],
    b_sd: ['the standard deviation of b*', '0 to 102'],
    H_mean: ['the circular mean of hue, in turns from red', '0 to 1'],
    H_sd: ['the circular standard deviation of hue, in turns', '0 or more'],
    S_mean: ['the mean saturation', '0 to 1'],
    V_mean: ["the mean of HSV's value", '0 to 1'],
    S_sd: ['the standard deviation of saturation', '0 to 0.5'],
    V_sd: ["the standard deviation of HSV's value", '0 to 0.5'],
  },
  undefinedIf: 'the hues cancel out',
  judge(picture) {
    const { channels, entropy } = labStatistics(picture);
    const [lightness, a, b] = channels;
    const { byHue, byValue } = countByChroma(picture);
    const hue = hueStatistics(byHue, picture);
    const [saturation, value] = saturationAndValue(byValue);
    return {
      rms_contrast: lightness.deviation,
      lightness_entropy: entropy,
      colour_entropy: hue.entropy,
      L_mean: lightness.mean,
      a_mean: a.mean,
      b_mean: b.mean,
      L_sd: lightness.deviation,
      a_sd: a.deviation,
      b_sd: b.deviation,
      H_mean: hue.mean,
      H_sd: hue.deviation,
      S_mean: saturation.mean,
      V_mean: value.mean,
      S_sd: saturation.deviation,
      V_sd: value.deviation,
    };
  },
});
