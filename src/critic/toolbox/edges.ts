// Edge density and the entropies of edge orientation (Redies, Brachmann and Wagemans, 2017), as the Toolbox computes them.
import { quickselect } from 'd3-array';
import { mean } from '../../math/functions.js';
import { Random } from '../../math/random.js';
import { entropyOf } from '../entropy.js';
import { type Evidence, inkImage, sharesChart } from '../evidence.js';
import type { Picture } from '../picture.js';
import { type Edge, entropyByDistance } from './edge-pairs.js';
import { family } from './family.js';
import { ORIENTATIONS, PARTS, type Responses, gaborResponses } from './gabor.js';
import { greyOf, scaledBy } from './grey.js';

/** The picture is scaled, up or down, to this many pixels. */
const AREA = 300 * 400;
/** So many of the strongest pixels are edges, and any that tie with the last. */
const EDGES = 10000;
/** In a regular pattern most pixels may tie, and the pairs would take many seconds. So many edges then stand for all. */
const MOST_PAIRED = 2 * EDGES;

function responsesOf(picture: Picture): Responses | undefined {
  const scaled = scaledBy(greyOf(picture), Math.sqrt(AREA / picture.area));
  return scaled && gaborResponses(scaled);
}

function meanStrength({ strengths }: Responses): number {
  let total = 0;
  for (let at = 0; at < strengths.length; at++) total += strengths[at];
  return total / PARTS / strengths.length;
}

function strongEdges({ width, strengths, orientations }: Responses): Edge[] {
  const rank = Math.max(strengths.length - EDGES, 0);
  const weakest = Math.max(quickselect(strengths.slice(), rank)[rank], 1);
  const edges: Edge[] = [];
  for (let at = 0; at < strengths.length; at++) {
    if (strengths[at] < weakest) continue;
    edges.push({
      x: at % width,
      y: Math.floor(at / width),
      orientation: orientations[at],
      weight: strengths[at] / PARTS,
    });
  }
  return edges;
}

function fewEnoughToPair(edges: Edge[]): Edge[] {
  if (edges.length <= MOST_PAIRED) return edges;
  const random = Random.of('edges');
  return edges.filter(() => random.uniform(0, edges.length) < MOST_PAIRED);
}

function weightByOrientation(edges: Edge[]): Float64Array {
  const weights = new Float64Array(ORIENTATIONS);
  for (const { orientation, weight } of edges) weights[orientation] += weight;
  return weights;
}

export const toolboxEdges = family({
  columns: {
    eoe_1st: ["the entropy of the strong edges' 24 orientations, in bits", '0 to 4.585'],
    eoe_2nd: ['the entropy of the turn between two edges 20 to 239 px apart, in bits', '0 to 4.585'],
    edge_density: ["the mean of each pixel's strongest Gabor response", '0 or more'],
  },
  undefinedIf: 'the picture has too few edges, or is too thin',
  judge(picture) {
    const responses = responsesOf(picture);
    if (!responses) return {};
    const edges = strongEdges(responses);
    const entropies = entropyByDistance(fewEnoughToPair(edges), responses, picture.workspace);
    return {
      eoe_1st: entropyOf(weightByOrientation(edges)),
      eoe_2nd: mean(entropies.map(([, entropy]) => entropy)),
      edge_density: meanStrength(responses),
    };
  },
  explain(picture): Evidence {
    const responses = responsesOf(picture);
    const edges = responses ? strongEdges(responses) : [];
    if (!responses || edges.length === 0) return {};
    const ink = new Uint8Array(responses.strengths.length);
    for (const { x, y } of edges) ink[y * responses.width + x] = 255;
    return {
      strongest: inkImage(responses, ink),
      orientations: sharesChart(
        { title: 'Orientations of the strong edges', x: 'steps of 15° from level', y: 'share of their strength' },
        weightByOrientation(edges),
      ),
    };
  },
});
