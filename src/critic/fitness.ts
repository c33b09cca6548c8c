// The painting fitness of van Hoek, Saunders and de Kleijn. docs/measures.md gives every step.
import { pow, sin } from '../math/functions.js';
import { InputError } from '../settings/errors.js';
import { type Evidence, inkImage } from './evidence.js';
import { decodeFractal, encodeFractal } from './fractal.js';
import type { Judgement, Measure } from './measure.js';
import type { Picture } from './picture.js';

/** The fitness is defined on a square of this many pixels a side. */
export const FITNESS_SIDE = 256;
const AREA = FITNESS_SIDE * FITNESS_SIDE;
const PEAK_COVERAGE = 0.0625;

/** Rises from 0 on a bare canvas to 1 at the peak coverage (Eqs. 5 and 6). */
function coverageReward(coverage: number): number {
  const share = Math.min(coverage / PEAK_COVERAGE, 1);
  return 1 - pow(sin((Math.PI * (share + 1)) / 2), 4);
}

function edgesOf({ workspace, kernels }: Picture, ink: Uint8Array): Uint8Array {
  const edges = workspace.take(Uint8Array, AREA);
  kernels.writeEdges(ink.byteOffset, edges.byteOffset);
  return edges;
}

/** How badly the edges compress: JPEG's error times its share of the raw size (Eq. 4, which is misprinted). */
function imageComplexity({ workspace, kernels }: Picture, edges: Uint8Array): number {
  const compressed = workspace.take(Uint8Array, AREA);
  const bytes = kernels.jpegRoundTrip(edges.byteOffset, compressed.byteOffset);
  return (kernels.rootMeanSquareError(edges.byteOffset, compressed.byteOffset) * bytes) / AREA;
}

/** The softened ink, and what its fractal code has made of it early and late in decoding. */
function reconstruct({ workspace, kernels }: Picture, ink: Uint8Array): Record<'soft' | 'early' | 'late', Uint8Array> {
  const soft = workspace.take(Uint8Array, AREA);
  kernels.writeSoftened(ink.byteOffset, soft.byteOffset);
  const [early, late] = decodeFractal(encodeFractal(soft, workspace), workspace);
  return { soft, early, late };
}

/** One over the error of each reconstruction (Eq. 3). An error of 0 gives `null`. */
function decodingAccuracies(picture: Picture, ink: Uint8Array): (number | null)[] {
  const { soft, early, late } = reconstruct(picture, ink);
  return [early, late].map((decoded) => {
    const error = picture.kernels.rootMeanSquareError(soft.byteOffset, decoded.byteOffset);
    return error === 0 ? null : 1 / error;
  });
}

/** Eq. 2. */
function processingComplexity(t0: number, t1: number): number {
  return pow(t0 * t1, 0.6) * pow(Math.max(t1 - t0, 0.0001) / t1, 0.3);
}

function judge(picture: Picture): Judgement {
  if (picture.width !== FITNESS_SIDE || picture.height !== FITNESS_SIDE) {
    throw new InputError(`The pixels are ${picture.width} x ${picture.height}, but fitness needs 256 x 256.`);
  }
  const ink = picture.inkLevels();
  const coverage = picture.kernels.sumOfLevels(ink.byteOffset) / AREA / 255;
  const reward = coverageReward(coverage);
  const ic = imageComplexity(picture, edgesOf(picture, ink));
  const [t0, t1] = decodingAccuracies(picture, ink);
  const scores = (fitness: number, pc: number | null): Judgement['scores'] => ({ fitness, coverage, ic, pc, t0, t1 });

  if (t0 === null || t1 === null) {
    return { scores: scores(100 * reward, null), note: 'no PC: the fractal code is exact' };
  }
  if (t0 > t1) return { scores: scores(0, null), note: 'no PC, and fitness 0: fractal decoding got worse' };
  const pc = processingComplexity(t0, t1);
  return { scores: scores(reward * (100 + ic / pc), pc) }; // Eq. 7
}

function explain(picture: Picture): Evidence {
  const ink = picture.inkLevels();
  const { soft, early, late } = reconstruct(picture, ink);
  const images = { edges: edgesOf(picture, ink), softened: soft, 'fractal-2-passes': early, 'fractal-4-passes': late };
  return Object.fromEntries(Object.entries(images).map(([name, levels]) => [name, inkImage(picture, levels)]));
}

export const fitness: Measure = {
  scores: {
    fitness: {
      meaning: 'rich in detail yet easy to take in: 100 + IC / PC, less on a nearly bare canvas',
      range: '0 and up',
    },
    coverage: { meaning: 'the mean ink level', range: '0 to 1' },
    ic: { meaning: 'image complexity: how badly JPEG compresses the edges', range: '0 and up' },
    pc: { meaning: 'processing complexity, from how a fractal code decodes', range: 'above 0' },
    t0: { meaning: 'one over the fractal error after 2 decoding passes', range: 'above 0' },
    t1: { meaning: 'one over the fractal error after 4 decoding passes', range: 'above 0' },
  },
  side: FITNESS_SIDE,
  judge,
  explain,
};
