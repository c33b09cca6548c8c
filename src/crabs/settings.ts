import * as z from 'zod';
import { GOAL_FORMS, goalSchema, isTasteGoal } from '../critic/goal.js';
import { tasteSchema } from '../critic/taste.js';
import { colourSchema } from '../drawing/colour.js';
import { ANY_HUE, PALETTE_DESCRIPTION, paletteSchema } from '../drawing/palettes.js';
import { group, number, oneOf, seed, wholeNumber } from '../settings/fields.js';
import { photoSchema } from '../drawing/photo.js';
import { TEMPLATE_NAMES } from './templates.js';

/** A guide measures the whole picture after each burrow, so its work grows with the square of their number. */
const MOST_GUIDED_BURROWS = 64;

/** Every setting of a colony. The defaults are the paper's (its Table 1), and lengths are in its units. */
export const crabSettings = group({
  template: oneOf([...TEMPLATE_NAMES, 'mixed'])
    .default('rtl')
    .describe('how crabs feed: random or growing trench length, rings, a gap at the burrow, or any of them'),
  burrows: wholeNumber(1, 100_000).default(3).describe('the number of burrows'),
  layout: oneOf(['cluster', 'beach'])
    .default('cluster')
    .describe('burrows lie normally about the centre, or evenly over the frame'),
  spread: number(0, 10_000)
    .default(Math.sqrt(7))
    .describe("in a cluster, the standard deviation of a burrow's coordinates"),
  spacing: number(0, 1000)
    .default(0)
    .describe('the least distance between burrows; on a beach, 0 means one trench length'),
  relaxation: wholeNumber(0, 20)
    .default(0)
    .describe('on a beach, how many times each burrow moves to the middle of its own ground'),
  territorial: z.boolean().default(false).describe("crabs stop at a neighbour's ground"),
  scaleVariety: number(1, 10).default(1).describe('a burrow is up to this many times larger or smaller'),

  trenches: wholeNumber(1, 2000).default(50).describe('the most trenches that a burrow has'),
  leastTrenches: wholeNumber(1, 2000).default(1).describe('the fewest trenches that a burrow has'),
  leastSweep: number(0, 360).default(0).describe('the least angle between its first and last trench, in degrees'),
  trenchLength: number(0.1, 1000).default(25).describe('the mean length of a trench'),
  lengthVariance: number(0, 10_000).default(1).describe('the variance of that length'),
  pelletDistance: number(0.01, 100).default(0.25).describe('the distance between pellets in a trench'),
  noise: number(0, 100).default(0.3).describe("the variance of a pellet's random shift"),
  drift: number(0, 100).default(1).describe("that shift's mean is this, 0 or minus this, by burrow"),
  growth: number(0, 100).default(2).describe('gtl: how much longer each trench is than the last'),
  gaps: wholeNumber(0, 100).default(3).describe('ccr: the number of gaps'),
  gapWidth: number(0, 1000).default(4).describe('ccr: the width of a gap'),
  burrowGap: number(0, 1000).default(8).describe('btg: the bare ground around the burrow'),

  curl: number(0, 720)
    .default(0)
    .describe("the most that a burrow's trenches wind about it in one trench length, in degrees"),
  meander: number(0, 100).default(0).describe('about how far trenches wander to either side'),
  unevenness: number(0, 1).default(0).describe('how unevenly trenches are spaced'),
  ragged: number(0, 1).default(0).describe("how lobed and frayed a burrow's outline is"),
  heaping: number(0, 0.9)
    .default(0)
    .describe('the share of the ground between two trenches that pellets are strewn over'),
  clearing: number(0, 1000).default(0).describe('the bare ground around every hole'),
  solid: z.boolean().default(false).describe('a pellet rolls off others, and is left out if it finds no room'),
  lane: number(0, 100)
    .default(0)
    .describe('the bare ground between rows of pellets, which begin only where there is room for it'),

  pelletRadius: number(0.01, 20).default(1.25).describe('the radius of a pellet'),
  pelletUnit: oneOf(['pixel', 'sand'])
    .default('pixel')
    .describe("that radius's unit: a pixel of a 512 px picture, or that of the other lengths"),
  pelletVariety: number(1, 10).default(1).describe('a pellet is up to this many times larger or smaller'),
  pelletTaper: number(-1, 1)
    .default(0)
    .describe('pellets shrink toward the end of a trench or, if negative, toward the burrow'),

  palette: paletteSchema.prefault(ANY_HUE).describe(PALETTE_DESCRIPTION),
  background: colourSchema.prefault('#ffffff').describe('the colour of the sand'),
  colouring: oneOf(['order', 'burrow', 'template'])
    .default('order')
    .describe('the palette runs by order of placement, gives each burrow a colour, or each template related ones'),
  shading: number(0, 1).default(0).describe("how much a burrow's pellets go from light to dark in their order"),
  speckle: number(0, 1)
    .default(0)
    .describe('the share of pellets that take any colour of the palette or, with a picture, a tinge of it'),
  opacity: number(0.01, 1).default(1).describe('the opacity of a pellet'),
  picture: photoSchema.optional().describe('a photo that the pellets take their colours from'),
  halftone: z
    .boolean()
    .default(false)
    .describe("with a picture, its tone sets each pellet's size, so that one ink shows it"),

  aspect: number(0.1, 10).default(1).describe("the frame's width over its height"),
  fill: number(0.1, 10).default(0.9).describe('the share of the frame that the colony fills; above 1, it overruns'),

  guide: goalSchema.optional().describe(`steer by a measure: ${GOAL_FORMS}`),
  taste: tasteSchema
    .optional()
    .describe('a file from the command taste, which scores the picture, ranks the sheet, or is the guide'),
  lookahead: wholeNumber(1, 64)
    .default(1)
    .describe("with a guide, try this many next burrows and keep the best; 1 is the paper's Algorithm 2"),
  seed,
}).superRefine(
  (settings, context) => {
    const expect = (holds: boolean, key: keyof typeof settings, message: string): void => {
      if (!holds) context.addIssue({ code: 'custom', input: settings[key], path: [key], message });
    };
    const { template, trenchLength, gaps, gapWidth, burrowGap, guide } = settings;
    const uses = (name: string): boolean => template === name || template === 'mixed';
    expect(
      !uses('ccr') || trenchLength > gaps * gapWidth,
      'trenchLength',
      `more than ${gaps * gapWidth}, the width of ccr's ${gaps} gaps`,
    );
    expect(
      !uses('btg') || trenchLength > burrowGap,
      'trenchLength',
      `more than ${burrowGap}, the width of btg's burrow gap`,
    );
    expect(!settings.solid || settings.pelletUnit === 'sand', 'pelletUnit', 'sand for solid pellets');
    expect(!isTasteGoal(guide) || settings.taste !== undefined, 'taste', 'given for a guide by taste');
    expect(guide !== undefined || settings.lookahead === 1, 'lookahead', '1 unless there is a guide');
    expect(
      guide === undefined || settings.burrows <= MOST_GUIDED_BURROWS,
      'burrows',
      `at most ${MOST_GUIDED_BURROWS} with a guide`,
    );
  },
  { when: ({ issues }) => issues.length === 0 },
);

export type CrabSettings = z.output<typeof crabSettings>;
